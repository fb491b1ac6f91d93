"""The outcomes of mature months. Like a month's counts, they are evidence, and rows are only added."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from psi_tasks.history import schema
from psi_tasks.history.connection import HistoryDatabase
from psi_tasks.history.replacement import SHARE_OF_ROWS_TO_KEEP, without_host
from psi_tasks.months import Month
from psi_tasks.stability.counting.cohorts import Cohort
from psi_tasks.stability.outcomes.performance import Performance

CohortKey = tuple[Month, str]
"""A month of booking and an outcome."""


@dataclass(frozen=True, kw_only=True)
class CohortReading:
    """One outcome of one month, as it was counted and judged."""

    id: int = 0
    month: Month
    outcome: str
    baseline_version: int
    source: str
    started_at: str
    forced: bool = False
    told_with: Month | None = None
    """The month whose scheduled run took it up."""
    failure: str | None = None
    """Why the source could not be read."""
    settings: dict[str, Any] = field(default_factory=dict)
    performances: list[Performance] = field(default_factory=list)

    @property
    def key(self) -> CohortKey:
        return self.month, self.outcome

    @property
    def is_settled(self) -> bool:
        return all(performance.is_settled for performance in self.performances)

    @property
    def known(self) -> int:
        return max((performance.known for performance in self.performances), default=0)


@dataclass(frozen=True)
class CohortStore:
    """One monitor's cohorts. `add` belongs inside the caller's `writing` block."""

    database: HistoryDatabase
    monitor: str

    def add(self, reading: CohortReading, counts: Mapping[str, Cohort]) -> None:
        row = _readings().dump_python(reading, mode="json", exclude={"id"})
        row |= {"monitor": self.monitor, "counts": _counts().dump_python(dict(counts), mode="json")}
        self.database.execute(schema.cohorts.insert(), row)

    def readings(self) -> dict[int, CohortReading]:
        """By id, oldest first, superseded ones too."""
        table = schema.cohorts.c
        query = sa.select(*(table[column.name] for column in fields(CohortReading))).order_by(table.id)
        rows = self.database.execute(query.filter_by(monitor=self.monitor))
        return {row.id: _readings().validate_python(row._asdict()) for row in rows}

    def current(self) -> dict[CohortKey, CohortReading]:
        return current_cohorts(self.readings().values())

    def counts(self, reading_id: int) -> dict[str, Cohort]:
        query = sa.select(schema.cohorts.c.counts).filter_by(id=reading_id)
        return _counts().validate_python(self.database.execute(query).scalar_one())


def current_cohorts(readings: Iterable[CohortReading]) -> dict[CohortKey, CohortReading]:
    return dict(sorted({reading.key: reading for reading in readings}.items()))


def replaces(stored: Sequence[CohortReading], read: CohortReading, *, is_redefined: bool) -> bool:
    """`stored` are the cohort's readings so far. Bad loans are the first to be sold, so they count apart."""
    if not stored or (read.forced and not read.failure):
        return True
    current = stored[-1]
    if read.started_at < current.started_at or (read.failure and not current.failure):
        return False
    if is_redefined:
        return read.is_settled or not current.is_settled
    last_forced = max((place for place, reading in enumerate(stored) if reading.forced), default=0)
    # Held against all since then, a slow purge cannot pass 2% at a time. Each product is evidence by itself.
    evidence = [
        performance
        for reading in stored[last_forced:]
        for performance in reading.performances
        if reading.baseline_version == current.baseline_version and performance.is_settled
    ]
    if not evidence:
        return read.is_settled or read.known >= current.known
    now = {performance.product: performance for performance in read.performances}
    return without_host(read.source) == without_host(current.source) and all(
        was.product in now
        and _keeps(was.known, now[was.product].known)
        and _keeps(was.bads, now[was.product].bads)
        for was in evidence
    )


def _keeps(before: int, now: int) -> bool:
    """One loan may be corrected however few there are."""
    return now >= min(SHARE_OF_ROWS_TO_KEEP * before, before - 1)


@cache
def _readings() -> TypeAdapter[CohortReading]:
    return TypeAdapter(CohortReading)


@cache
def _counts() -> TypeAdapter[dict[str, Cohort]]:
    return TypeAdapter(dict[str, Cohort])
