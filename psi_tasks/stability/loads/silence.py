"""Whether rows have stopped arriving."""

from collections.abc import Collection, Sequence
from datetime import date
from itertools import groupby

import numpy as np

# Few holidays close a lender for a whole working week.
_FEWEST_SILENT_DAYS = 5
# Chance leaves this many expected loans unbooked once in a million times.
_FEWEST_MISSED_ROWS = 14
_SHARE_OF_A_DAY_OFF = 0.15
_RECENT_DAYS = 56


def silent_since(days: Sequence[date], rows_by_day: Sequence[int], closed: Collection[date]) -> date | None:
    """The first working day of a silence that lasts until the last day, and is longer than any before."""
    booked = np.flatnonzero(rows_by_day).tolist()
    if not booked:
        return None
    recent = range(max(booked[0], booked[-1] - _RECENT_DAYS), booked[-1] + 1)
    usual = [
        float(np.median([rows_by_day[place] for place in recent if days[place].weekday() == weekday] or [0]))
        for weekday in range(7)
    ]
    working = [
        place
        for place in range(booked[0], len(days))
        if days[place] not in closed and usual[days[place].weekday()] > _SHARE_OF_A_DAY_OFF * max(usual)
    ]
    silences = [
        list(run) for is_silent, run in groupby(working, lambda place: not rows_by_day[place]) if is_silent
    ]
    if not silences or silences[-1][0] < booked[-1]:
        return None
    *earlier, last = silences
    is_long = len(last) >= max(_FEWEST_SILENT_DAYS, max(map(len, earlier), default=0) + 1)
    return (
        days[last[0]]
        if is_long and sum(usual[days[place].weekday()] for place in last) >= _FEWEST_MISSED_ROWS
        else None
    )
