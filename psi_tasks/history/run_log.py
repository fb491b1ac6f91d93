"""What runs were due for, what they handed to the outbox, and which failures people were told of."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import sqlalchemy as sa

from psi_tasks import clock
from psi_tasks.history import schema
from psi_tasks.history.connection import HistoryDatabase
from psi_tasks.months import Month


class RunEvent(NamedTuple):
    """One line of the run log."""

    month: Month
    kind: Literal["due", "delivered", "failed", "summarised", "watched", "ended"]
    """The last two are a watch's: what it told someone, and that this has ended."""
    evaluation_id: int | None = None
    """What was delivered, whether or not anyone was due a message."""
    cause: str | None = None
    recipient: str | None = None
    """Who was told."""


@dataclass(frozen=True)
class RunLog:
    """One monitor's run log."""

    database: HistoryDatabase
    monitor: str

    def events(self) -> list[RunEvent]:
        return [event for _, event in self.timed_events()]

    def timed_events(self) -> list[tuple[str, RunEvent]]:
        table = schema.runs.c
        query = sa.select(table.at, *(table[name] for name in RunEvent._fields)).filter_by(
            monitor=self.monitor
        )
        return [
            (at, RunEvent(Month(month), *rest))
            for at, month, *rest in self.database.execute(query.order_by(table.id))
        ]

    def add(self, events: Iterable[RunEvent]) -> None:
        shared = {"monitor": self.monitor, "at": clock.timestamp()}
        if rows := [shared | event._asdict() for event in events]:
            self.database.execute(schema.runs.insert(), rows)
