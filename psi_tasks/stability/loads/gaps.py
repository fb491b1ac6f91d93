"""Runs of days that should have held rows, and hold none."""

from collections.abc import Collection, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

import numpy as np

from psi_tasks.months import Month, days_of
from psi_tasks.stability.values.arrays import Floats

_SHARE_OF_A_GAP = 0.2
# Low, since there are many runs to choose from, and loans come in clusters.
_CHANCE_OF_A_GAP = 1e-6
_SHARE_OF_AN_EMPTY_DAY = 0.15
# Holidays leave a few short runs in any month.
_SHARE_OF_HOLIDAYS = 0.08
_MOST_DATES_OF_A_MONTHLY_TABLE = 3
_MONTHS_TO_SHOW_A_HABIT = 3

MonthOfDays = tuple[Month, Sequence[int]]


class Gap(NamedTuple):
    """Both days are included."""

    first: date
    last: date
    share: float
    """Of the month's rows, what these days would usually hold, or all its empty runs if that is far more."""


def find_gap(current: MonthOfDays, earlier: Sequence[MonthOfDays], closed: Collection[date]) -> Gap | None:
    """`earlier` are the same population's recent months, which show the days on which it does business."""
    rows = sum(current[1])
    could_be_chance = (1 - _SHARE_OF_A_GAP) ** rows > 0.5
    if could_be_chance or all(is_dated_by_month(days) for _, days in earlier or [current]):
        return None
    weekdays = _rows_by_weekday([*earlier, current], closed)
    gap = _widest_gap(current, weekdays, closed)
    if not gap or gap.share < _SHARE_OF_A_GAP - 1e-9 or (1 - gap.share) ** rows > _CHANCE_OF_A_GAP:
        return None
    if len(earlier) >= _MONTHS_TO_SHOW_A_HABIT:
        # Some lenders never book in the month's last week.
        habits = [_widest_gap(month, weekdays, closed) for month in earlier]
        usual = min(habit.share if habit else 0 for habit in habits)
        if usual > _SHARE_OF_A_GAP / 2 and gap.share < usual + _SHARE_OF_A_GAP:
            return None
    return gap


def is_dated_by_month(rows_by_day: Sequence[int]) -> bool:
    return sum(sorted(rows_by_day)[-_MOST_DATES_OF_A_MONTHLY_TABLE:]) >= 0.95 * sum(rows_by_day)


def _rows_by_weekday(months: Sequence[MonthOfDays], closed: Collection[date]) -> Floats:
    """The mean share of its month that a day holds, from Monday to Sunday."""
    shares, days = np.zeros(7), np.zeros(7)
    for month, rows_by_day in months:
        total = sum(rows_by_day)
        for day, rows in zip(days_of(month), rows_by_day, strict=True):
            if day not in closed:
                shares[day.weekday()] += rows / total
                days[day.weekday()] += 1
    return shares / np.maximum(days, 1)


def _widest_gap(current: MonthOfDays, weekdays: Floats, closed: Collection[date]) -> Gap | None:
    month, rows_by_day = current
    days = days_of(month)
    shares = np.array([0 if day in closed else weekdays[day.weekday()] for day in days])
    if not shares.any():
        return None
    shares /= shares.sum()
    # A few misdated rows do not fill a gap, and a closed day does not end one.
    is_empty = (np.array(rows_by_day) <= _SHARE_OF_AN_EMPTY_DAY * shares * sum(rows_by_day)) | (shares == 0)
    gaps = []
    for empty, indices in groupby(range(len(days)), lambda index: bool(is_empty[index])):
        if empty:
            run = list(indices)
            gaps.append(Gap(days[run[0]], days[run[-1]], float(shares[run].sum())))
    if not gaps:
        return None
    widest, rows = max(gaps, key=lambda gap: gap.share), sum(rows_by_day)
    together = sum(gap.share for gap in gaps if (1 - min(gap.share, 1)) ** rows < _CHANCE_OF_A_GAP)
    return widest._replace(share=min(max(widest.share, together - _SHARE_OF_HOLIDAYS), 1))
