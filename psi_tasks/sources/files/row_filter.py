"""Applies a selection to rows as they stream past, and notes what they show of each month's load."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache, partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from psi_tasks import limits
from psi_tasks.months import Period, place_of
from psi_tasks.sources.dates import no_usable_dates, parse_day
from psi_tasks.sources.source import Selection
from psi_tasks.stability.loads.census import Census, DayCounter, snapshots
from psi_tasks.stability.values.arrays import (
    Categorical,
    Integers,
    decoded,
    distinct_values,
    holds_text,
    read_categorical,
)
from psi_tasks.stability.values.batch import Batch
from psi_tasks.stability.values.names import ALL, NULL_WORDS, match_key, product_key, spell

_NO_DAY = 0
_NO_PERIOD = -1
_TIME_WITHOUT_ZONE = r"[ T]\d\d?:\d\d(:\d\d(\.\d+)?)?$"


class FileRowFilter:
    """Days are ordinals. Given the census of a snapshot table, it takes each product's last snapshot."""

    def __init__(self, selection: Selection, census: Census | None = None) -> None:
        self._selection = selection
        self._snapshot_days = None if census is None else _snapshot_days(selection, census)
        self._census_periods = selection.census_periods
        periods = {span: index for index, span in enumerate(selection.periods)}
        # The last entry answers for index -1, a month outside the census.
        self._period_of = np.array(
            [*(periods.get(span, _NO_PERIOD) for span in self._census_periods), _NO_PERIOD], dtype=np.int16
        )
        self.date_columns = selection.date_columns
        keys = [selection.product_column, selection.id_column] if selection.periods else []
        self.columns = [*self.date_columns, *filter(None, keys)]
        self._day_of = lru_cache(limits.TEXT_DATES)(
            partial(parse_day, date_format=selection.date_format, zone=selection.zone)
        )
        self._days = DayCounter(self._census_periods)
        self._undated = 0
        self._with_values: set[str] = set()
        self._with_dates: set[str] = set()
        self._loans: list[list[Integers]] = [[] for _ in selection.periods]

    def excludes(self, first: object, last: object) -> bool:
        """Whether rows whose dates lie between these two can be passed over unread."""
        if len(self.date_columns) != 1 or not (isinstance(first, date) and isinstance(last, date)):
            return False
        start, end = self._day_of(first), self._day_of(last)
        if not (start and end):
            return False
        self._with_dates.update(self.date_columns)
        return not any(start <= span.last_day and span.first_day <= end for span in self._census_periods)

    def take(self, arrays: Mapping[str, pa.Array], rows: int, columns: Sequence[str]) -> Batch:
        periods = self._place(arrays) if self.date_columns else np.zeros(rows, dtype=np.int16)
        if not (taken := periods != _NO_PERIOD).all():
            indices = np.flatnonzero(taken)
            arrays, periods = {name: array.take(indices) for name, array in arrays.items()}, periods[indices]
        if self._selection.id_column and self.date_columns:
            self._note_loans(arrays[self._selection.id_column], periods)
        return Batch({name: arrays[name] for name in columns}, periods)

    def require_usable_dates(self) -> None:
        for name in self._with_values - self._with_dates:
            raise no_usable_dates(name)

    def census(self) -> Census:
        repeated = dict(zip(self._selection.periods, map(_repeats, self._loans), strict=True))
        return Census(self._days.totals(), self._selection.last_day_only, self._undated, repeated)

    def _place(self, arrays: Mapping[str, pa.Array]) -> Integers:
        dates, *originations = self.date_columns
        days, places = self._read_days(dates, arrays[dates], self._census_periods)
        undated = days == _NO_DAY
        for name in originations:
            booking_periods = self._selection.booked_in(self._census_periods)
            booked_on, booked_in = self._read_days(name, arrays[name], booking_periods)
            undated |= booked_on == _NO_DAY
            places[booked_in != places] = _NO_PERIOD
        self._undated += int(np.count_nonzero(undated))

        column = self._selection.product_column
        products = read_categorical(arrays[column]) if column else None
        in_census = places != _NO_PERIOD
        self._days.add(days[in_census], products.take(np.flatnonzero(in_census)) if products else None)
        periods = self._period_of[places]
        if self._snapshot_days is not None:
            periods[days != self._snapshot_day_of_each(self._snapshot_days, periods, products)] = _NO_PERIOD
        return periods

    def _snapshot_day_of_each(
        self, days: Mapping[str, Integers], periods: Integers, products: Categorical | None
    ) -> Integers:
        never = np.full(len(self._selection.periods), _NO_DAY)
        if products is None:
            return days.get(ALL, never)[periods]
        by_code = np.array([days.get(product_key(name), never) for name in products.raw_values])
        day_of_each: Integers = by_code[products.codes, periods]
        return day_of_each

    def _read_days(self, name: str, column: pa.Array, periods: Sequence[Period]) -> tuple[Integers, Integers]:
        """Each row's day, and the place of its period."""
        codes, values = distinct_values(self._without_times(decoded(column)))
        days = [None if value is None else self._day_of(value) for value in values]
        if any(days):
            self._with_dates.add(name)
        elif any(map(spell, values)):
            self._with_values.add(name)
        ordinals = np.array([day.toordinal() if day else _NO_DAY for day in days])
        found = [place_of(day, periods) if day else None for day in days]
        places = np.array([_NO_PERIOD if place is None else place for place in found], dtype=np.int16)
        return ordinals[codes], places[codes]

    def _without_times(self, column: pa.Array) -> pa.Array:
        """So that Python parses each day once, rather than each moment."""
        if pa.types.is_timestamp(column.type):
            if column.type.tz:
                local = pa.timestamp(column.type.unit, str(self._selection.zone))
                column = pc.local_timestamp(column.cast(local))
            return column.cast(pa.date32())
        if holds_text(column) and not self._selection.date_format:
            return pc.replace_substring_regex(column.cast(pa.large_string()), _TIME_WITHOUT_ZONE, "")
        return column

    def _note_loans(self, ids: pa.Array, periods: Integers) -> None:
        """Eight bytes a loan, whatever its ID looks like."""
        from pandas.util import hash_array

        text = decoded(ids).cast(pa.string())
        known = pc.invert(pc.is_in(text, pa.array([None, *NULL_WORDS])))
        hashes = hash_array(text.filter(known).to_numpy(zero_copy_only=False), categorize=False)
        periods = periods[known.to_numpy(zero_copy_only=False)]
        for period in np.unique(periods).tolist():
            self._loans[period].append(hashes[periods == period])


def _snapshot_days(selection: Selection, census: Census) -> dict[str, Integers]:
    """By product's key, the day to take in each period."""
    days: dict[str, Integers] = {}
    for period, span in enumerate(selection.periods):
        for name, snapshot in snapshots(census.rows_by_day.get(span, {})).items():
            of_product = days.setdefault(match_key(name), np.full(len(selection.periods), _NO_DAY))
            of_product[period] = span.first_day.toordinal() + snapshot.day
    return days


def _repeats(parts: list[Integers]) -> int:
    hashes = np.sort(np.concatenate(parts)) if parts else np.zeros(0)
    return int(np.count_nonzero(hashes[1:] == hashes[:-1]))
