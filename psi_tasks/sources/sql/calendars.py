"""Local days as SQL conditions on a date column, however the column holds them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import groupby
from typing import NamedTuple

from psi_tasks.months import EARLIEST_YEAR, LATEST_YEAR, DaySpan, Period, place_of
from psi_tasks.sources.dialects import Dialect
from psi_tasks.sources.dialects.expressions import Column, SqlType, among, any_of, first_true

_ONE_DAY = timedelta(days=1)
_AS_PARTITIONS = re.compile(r"\d{4}-\d\d(-\d\d.*)?|\d{6}|\d{8}(\D.*|\d{6})?")


class Stretch(NamedTuple):
    """Raw values that are neighbours in the engine's order and mean the same day, or no day."""

    first: object
    last: object
    day: date | None


@dataclass(frozen=True)
class OrderedCalendar:
    """Dates, timestamps and ISO text. Plain ranges on the bare column keep indexes and partitions in use."""

    column: Column
    dialect: Dialect
    zone: tzinfo

    def within(self, spans: Sequence[Period]) -> str:
        """Whether a row is in any of the spans, which come in rising order."""
        joined: list[DaySpan] = []
        for span in spans:
            follows = bool(joined) and joined[-1].last_day + _ONE_DAY == span.first_day
            joined.append(DaySpan(joined.pop().first_day if follows else span.first_day, span.last_day))
        sql = self.column.sql
        return any_of(
            [
                f"{sql} >= {self._start(first)} AND {sql} < {self._start(last + _ONE_DAY)}"
                for first, last in joined
            ]
        )

    def period(self, spans: Sequence[Period]) -> str:
        """The number of the span, for a row that is in one."""
        before = [f"{self.column.sql} < {self._start(span.first_day)}" for span in spans[1:]]
        return first_true(before, [str(index) for index in range(len(spans))])

    def day(self) -> str | None:
        """An expression whose value tells the day. None if only `period` can tell it, as for an instant."""
        if self.column.kind.is_local:
            return self.dialect.day_of(self.column)
        return (
            f"SUBSTRING({self.column.sql}, 1, 10)"
            if self.column.kind is SqlType.TEXT and self.dialect.has_substring
            else None
        )

    def undated(self) -> str | None:
        first, end = (self._start(date(year, 1, 1)) for year in (EARLIEST_YEAR, LATEST_YEAR + 1))
        return f"{self.column.sql} IS NULL OR {self.column.sql} < {first} OR {self.column.sql} >= {end}"

    def _start(self, day: date) -> str:
        if self.column.kind is SqlType.INSTANT:
            return self.dialect.instant(datetime.combine(day, time(), self.zone))
        return self.dialect.date(day) if self.column.kind.is_local else f"'{day}'"


class ListedCalendar:
    """Any other column. Python has read its values, and the conditions name them."""

    def __init__(
        self, column: Column, dialect: Dialect, zone: tzinfo, stretches: Sequence[Stretch], seen: str | None
    ) -> None:
        """`seen` picks the rows that the stretches are of, if not all."""
        self._seen = seen
        self._column = column
        self._dialect = dialect
        self._stretches = stretches
        self.days = {stretch.day for stretch in stretches if stretch.day}
        self.as_partitions = {
            bool(_AS_PARTITIONS.fullmatch(str(end))) for *ends, day in stretches if day for end in ends
        }
        """Whether its dates are written as partitions are. It holds both answers if only some are."""
        is_iso = bool(self.days) and all(map(_sorts_as_its_day, stretches))
        self._iso = OrderedCalendar(column, dialect, zone) if is_iso else None

    def within(self, spans: Sequence[Period]) -> str:
        if self._iso:
            return self._iso.within(spans)
        return self._on({day for day in self.days if place_of(day, spans) is not None})

    def period(self, spans: Sequence[Period]) -> str:
        if self._iso:
            return self._iso.period(spans)
        cases = [f"WHEN {self.within([span])} THEN {index}" for index, span in enumerate(spans)]
        return f"CASE {' '.join(cases)} END"

    def day(self) -> str | None:
        return self._iso.day() if self._iso else self._column.sql

    def undated(self) -> str | None:
        """None if every row has a usable date."""
        if all(stretch.day for stretch in self._stretches):
            return None
        # Put this way round, the SQL never quotes a value that is no date.
        return f"CASE WHEN {self._on(self.days)} THEN 0 ELSE 1 END = 1"

    def _on(self, days: set[date]) -> str:
        sql, literal = self._column.sql, self._dialect.literal
        ranges, singles = [], []
        for is_wanted, neighbours in groupby(self._stretches, lambda stretch: stretch.day in days):
            if is_wanted:
                run = list(neighbours)
                first, last = literal(run[0].first), literal(run[-1].last)
                if first == last:
                    singles.append(first)
                else:
                    ranges.append(f"{sql} BETWEEN {first} AND {last}")
        return " AND ".join(filter(None, [self._seen, any_of([*ranges, *among(sql, singles)])]))


Calendar = OrderedCalendar | ListedCalendar


def _sorts_as_its_day(stretch: Stretch) -> bool:
    """Whether a range of ISO dates takes the stretch exactly when it should."""
    ends = (stretch.first, stretch.last)
    if stretch.day:
        return all(isinstance(end, str) and end.startswith(stretch.day.isoformat()) for end in ends)
    texts = [end for end in ends if isinstance(end, str)]
    return not texts or max(texts) < "19" or min(texts) >= "22"
