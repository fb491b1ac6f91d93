"""Rows by day and product: what a source shows of each month's load, apart from its features."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from psi_tasks import limits
from psi_tasks.months import Period, length_of, place_of
from psi_tasks.stability.values.arrays import Categorical, Integers
from psi_tasks.stability.values.names import ALL, OTHER, merge_spellings, product_name

DailyRows = dict[str, list[int]]
"""By population, the rows dated on each day of one period."""

_SHARE_OF_A_MISDATED_DAY = 0.1
_SHARE_OF_A_WHOLE_SNAPSHOT = 0.85
_DAILY_CHANGE = 0.03


@dataclass(frozen=True)
class LoadFacts:
    """What the source showed about one month."""

    days_short: int | None = None
    """From the month's latest date to its last day."""
    undated_rows: int = 0
    """In the whole source."""
    repeated_rows: int = 0
    rows_by_day: DailyRows = field(default_factory=dict)
    is_snapshot: bool = False
    newly_undated_rows: int = 0
    """Those that no other month has reported."""
    copies_last_month: bool = False


class Snapshot(NamedTuple):
    """One population's last whole snapshot of a month."""

    day: int
    """The 1st is 0."""
    unfinished_day: int | None = None
    """A later snapshot that is only partly loaded."""


def last_snapshot(rows_by_day: Sequence[int]) -> Snapshot:
    """A few misdated rows are no snapshot, and a day far short of the one before is unfinished."""
    fullest = max(rows_by_day)
    least = max(_SHARE_OF_A_MISDATED_DAY * fullest, min(math.sqrt(fullest), fullest / 2))
    days = [day for day, rows in enumerate(rows_by_day) if rows >= least]
    latest = days[-1]
    while _is_unfinished([rows_by_day[day] for day in days[-3:]]):
        days.pop()
    return Snapshot(days[-1], None if days[-1] == latest else latest)


def _is_unfinished(last_days: list[int]) -> bool:
    if len(last_days) < 2:
        return False
    *earlier, before, rows = last_days
    # Then it is the day before that is at fault, having been loaded twice.
    is_back_to_usual = any(abs(rows - usual) <= _DAILY_CHANGE * usual for usual in earlier)
    is_short = rows < _SHARE_OF_A_WHOLE_SNAPSHOT * before and before - rows > 2 * math.sqrt(before)
    return is_short and not is_back_to_usual


def snapshots(rows_by_day: DailyRows) -> dict[str, Snapshot]:
    """Each product has its own last snapshot. Only a book without products has one as a whole."""
    products = [name for name in rows_by_day if name != ALL] or list(rows_by_day)
    return {name: last_snapshot(rows_by_day[name]) for name in products}


@dataclass(frozen=True)
class Census:
    """A source's rows by period, day and product."""

    rows_by_day: Mapping[Period, DailyRows]
    """A period without rows is left out."""
    is_snapshot: bool = False
    undated_rows: int = 0
    repeated_rows: Mapping[Period, int] = field(default_factory=dict)

    def rows(self, period: Period) -> dict[str, int]:
        """By population, the rows that a count of the month takes."""
        daily = self.rows_by_day.get(period, {})
        if not self.is_snapshot:
            return {ALL: 0} | {name: sum(rows) for name, rows in daily.items()}
        taken = {name: daily[name][snapshot.day] for name, snapshot in snapshots(daily).items()}
        return {ALL: sum(taken.values())} | taken

    def facts(self, period: Period) -> LoadFacts:
        daily = self.rows_by_day.get(period, {})
        if self.is_snapshot:
            days = [snapshot.day for snapshot in snapshots(daily).values()]
        else:
            days = np.flatnonzero(daily.get(ALL, [])).tolist()
        days_short = length_of(period) - 1 - max(days) if days else None
        return LoadFacts(
            days_short, self.undated_rows, self.repeated_rows.get(period, 0), daily, self.is_snapshot
        )


class DayCounter:
    """Adds up rows by day and product."""

    def __init__(self, periods: Sequence[Period]) -> None:
        """The periods come in order, and do not overlap."""
        self._periods = periods
        self._rows: dict[Period, DailyRows] = {}

    def add(self, days: Integers, products: Categorical | None, weights: Integers | None = None) -> None:
        """`days` are ordinals."""
        names = [ALL] if products is None else [product_name(raw_value) for raw_value in products.raw_values]
        pairs = days.astype(np.int64) * len(names) + (0 if products is None else products.codes)
        if weights is None:
            distinct = pc.value_counts(pa.array(pairs))
            pairs, weights = (distinct.field(name).to_numpy() for name in ("values", "counts"))
        by_day: dict[int, list[tuple[str, int]]] = {}
        for pair, rows in zip(pairs.tolist(), weights.tolist(), strict=True):
            ordinal, code = divmod(pair, len(names))
            by_day.setdefault(ordinal, []).append((names[code], rows))
        for ordinal, rows_by_product in by_day.items():
            self._add_day(date.fromordinal(ordinal), rows_by_product)

    def _add_day(self, day: date, rows_by_product: list[tuple[str, int]]) -> None:
        if (place := place_of(day, self._periods)) is None:
            return
        period = self._periods[place]
        of_period, length = self._rows.setdefault(period, {}), length_of(period)
        for name, rows in rows_by_product:
            # Counting such a month is refused, but it must not exhaust memory as a neighbour of others.
            if name not in of_period and len(of_period) >= limits.CATEGORIES:
                name = OTHER
            of_period.setdefault(name, [0] * length)[(day - period.first_day).days] += rows

    def totals(self) -> dict[Period, DailyRows]:
        return {period: _merged(self._rows[period]) for period in self._periods if period in self._rows}


def _merged(by_spelling: DailyRows) -> DailyRows:
    merged = {ALL: np.sum(list(by_spelling.values()), axis=0).tolist()}
    for raw_values in merge_spellings({name: sum(rows) for name, rows in by_spelling.items()}):
        merged[next(iter(raw_values))] = np.sum([by_spelling[name] for name in raw_values], axis=0).tolist()
    return merged
