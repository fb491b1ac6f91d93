"""Who has been told what, and who is still to be."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime, timedelta
from typing import Any, Literal

import sqlalchemy as sa

from psi_tasks import clock
from psi_tasks.history import schema
from psi_tasks.history.connection import HistoryDatabase
from psi_tasks.months import Month

State = Literal["pending", "sending", "sent", "refused", "unknown", "cancelled"]

_LONGEST_SEND = timedelta(minutes=10)


def period_of(months: Sequence[Month]) -> str:
    """`2026-03`, or `2026-01..2026-06` for several months."""
    return months[0] if len(months) == 1 else f"{min(months)}..{max(months)}"


@dataclass(frozen=True)
class Entry:
    """One message to one recipient."""

    id: int
    period: str
    recipient: str
    correction: bool
    requested: bool
    """Someone asked for it, so it goes out whether or not it is news."""
    state: State
    detail: str
    queued_at: str
    claimed_at: str | None
    evaluations: Mapping[Month, int] = field(hash=False)
    """Its months, each with the evaluation that it told of."""

    @property
    def months(self) -> list[Month]:
        return sorted(self.evaluations)

    @property
    def may_have_arrived(self) -> bool:
        return self.state in ("sending", "sent", "unknown")

    @property
    def outcome(self) -> State:
        """A row that stays claimed belongs to a run that was killed just as the message left."""
        overdue = self.claimed_at and clock.now() - datetime.fromisoformat(self.claimed_at) > _LONGEST_SEND
        return "unknown" if self.state == "sending" and overdue else self.state


@dataclass(frozen=True)
class Outbox:
    """`queue` and `cancel` belong inside the caller's `writing` block."""

    database: HistoryDatabase
    monitor: str

    def entries(self, **matching: str) -> list[Entry]:
        table = schema.outbox.c
        query = sa.select(*(table[column.name] for column in fields(Entry))).order_by(table.id)
        rows = [
            row._asdict() for row in self.database.execute(query.filter_by(monitor=self.monitor, **matching))
        ]
        for row in rows:
            row["evaluations"] = {Month(month): told for month, told in row["evaluations"].items()}
        return [Entry(**row) for row in rows]

    def queue(
        self, recipient: str, evaluations: Mapping[Month, int], *, correction: bool, requested: bool
    ) -> None:
        identity = {"recipient": recipient, "period": period_of(sorted(evaluations))}
        row = {
            "monitor": self.monitor,
            "sequence": len(self.entries(**identity)) + 1,
            "evaluations": evaluations,
            "correction": correction,
            "requested": requested,
            "state": "pending",
            "detail": "",
            "queued_at": clock.timestamp(),
        }
        self.database.execute(schema.outbox.insert(), identity | row)

    def cancel(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self._move(entry, "pending", state="cancelled")

    def claim(self, entries: Sequence[Entry], evaluations: Mapping[Month, int]) -> bool:
        """Takes all of them for this run to send, or none if a rival run has claimed or cancelled any."""
        with self.database.writing():
            if len(self.still_pending(entries)) < len(entries):
                return False
            for entry in entries:
                self._move(
                    entry, "pending", state="sending", claimed_at=clock.timestamp(), evaluations=evaluations
                )
        return True

    def still_pending(self, entries: Iterable[Entry]) -> list[Entry]:
        pending = {entry.id for entry in self.entries(state="pending")}
        return [entry for entry in entries if entry.id in pending]

    def settle(self, entry: Entry, was: State, state: State, detail: str) -> None:
        self._move(entry, was, state=state, detail=detail, claimed_at=clock.timestamp())

    def _move(self, entry: Entry, was: State, **values: Any) -> None:
        self.database.execute(schema.outbox.update().filter_by(id=entry.id, state=was).values(values))
