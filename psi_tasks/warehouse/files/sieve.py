"""Applies a selection to rows as they stream past, and notes what they show of each month's load."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache, partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from psi_tasks import limits
from psi_tasks.stability.columns import Batch, Integers, decoded, distinct_values, holds_text
from psi_tasks.stability.names import spell
from psi_tasks.stability.problems import LoadFacts
from psi_tasks.warehouse.dates import no_usable_dates, parse_day
from psi_tasks.warehouse.source import Selection

_NO_DAY = 0
_NO_PERIOD = -1
_TIME_WITHOUT_ZONE = r"[ T]\d\d?:\d\d(:\d\d(\.\d+)?)?$"


class Sieve:
    """Days are ordinals. `only_days` has the one day to take from each month."""

    def __init__(self, selection: Selection, only_days: Integers | None = None) -> None:
        self._selection = selection
        self._only_days = only_days
        self._periods = {str(month): index for index, month in enumerate(selection.months)}
        dated_by = [selection.date_column, selection.origination_column] if selection.months else []
        self.date_columns = [name for name in dated_by if name]
        self.columns = [*self.date_columns, *filter(None, [selection.id_column])]
        self._day_of = lru_cache(limits.TEXT_DATES)(
            partial(parse_day, date_format=selection.date_format, zone=selection.zone)
        )
        self.latest_days = np.full(len(selection.months), _NO_DAY)
        self._undated = 0
        self._with_values: set[str] = set()
        self._with_dates: set[str] = set()
        self._loans: list[list[Integers]] = [[] for _ in range(len(selection.months) or 1)]

    def excludes(self, first: object, last: object) -> bool:
        """Whether rows whose dates lie between these two can be passed over unread."""
        if len(self.date_columns) != 1 or not (isinstance(first, date) and isinstance(last, date)):
            return False
        start, end = self._day_of(first), self._day_of(last)
        if not (start and end):
            return False
        self._with_dates.update(self.date_columns)
        return not any(start <= month.last_day and month.first_day <= end for month in self._selection.months)

    def take(self, arrays: Mapping[str, pa.Array], rows: int, columns: Sequence[str]) -> Batch:
        periods = self._place(arrays) if self.date_columns else np.zeros(rows, dtype=np.int16)
        if not (taken := periods != _NO_PERIOD).all():
            indices = np.flatnonzero(taken)
            arrays, periods = {name: array.take(indices) for name, array in arrays.items()}, periods[indices]
        if self._selection.id_column:
            self._note_loans(arrays[self._selection.id_column], periods)
        return Batch({name: arrays[name] for name in columns}, periods)

    def require_usable_dates(self) -> None:
        for name in self._with_values - self._with_dates:
            raise no_usable_dates(name)

    def facts(self) -> list[LoadFacts]:
        short = [
            month.last_day.toordinal() - day if day != _NO_DAY else None
            for month, day in zip(self._selection.months, self.latest_days.tolist(), strict=True)
        ]
        return [
            LoadFacts(days, self._undated, _repeats(loans))
            for days, loans in zip(short or [None], self._loans, strict=True)
        ]

    def _place(self, arrays: Mapping[str, pa.Array]) -> Integers:
        (days, periods), *origination = (self._read_days(name, arrays[name]) for name in self.date_columns)
        undated = days == _NO_DAY
        in_months = periods != _NO_PERIOD
        np.maximum.at(self.latest_days, periods[in_months], days[in_months])
        if self._only_days is not None:
            periods[days != self._only_days[periods]] = _NO_PERIOD
        for booked_on, booked_in in origination:
            undated |= booked_on == _NO_DAY
            periods[booked_in != periods] = _NO_PERIOD
        self._undated += int(np.count_nonzero(undated))
        return periods

    def _read_days(self, name: str, column: pa.Array) -> tuple[Integers, Integers]:
        """Each row's day and period."""
        codes, values = distinct_values(self._without_times(decoded(column)))
        days = [None if value is None else self._day_of(value) for value in values]
        if any(days):
            self._with_dates.add(name)
        elif any(map(spell, values)):
            self._with_values.add(name)
        ordinals = np.array([day.toordinal() if day else _NO_DAY for day in days])
        periods = np.array([self._periods.get(str(day)[:7], _NO_PERIOD) for day in days], dtype=np.int16)
        return ordinals[codes], periods[codes]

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

        known = ids.is_valid().to_numpy(zero_copy_only=False)
        text = decoded(ids).drop_null().cast(pa.string()).to_numpy(zero_copy_only=False)
        hashes, periods = hash_array(text, categorize=False), periods[known]
        for period in np.unique(periods).tolist():
            self._loans[period].append(hashes[periods == period])


def _repeats(parts: list[Integers]) -> int:
    hashes = np.sort(np.concatenate(parts)) if parts else np.zeros(0)
    return int(np.count_nonzero(hashes[1:] == hashes[:-1]))
