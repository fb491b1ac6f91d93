"""Who has been told what, in which words, and who is still to be."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime, timedelta
from typing import Any, Literal, NamedTuple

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
    message_id: int | None
    """Of the copy of what left."""
    evaluations: Mapping[Month, int] = field(hash=False)
    """Its months, each with the evaluation that it told of."""

    @property
    def months(self) -> list[Month]:
        return sorted(self.evaluations)

    @property
    def may_have_arrived(self) -> bool:
        return self.state in ("sending", "sent", "unknown")

    @property
    def delivery_state(self) -> State:
        """A row that stays claimed belongs to a run that was killed just as the message left."""
        overdue = self.claimed_at and clock.now() - datetime.fromisoformat(self.claimed_at) > _LONGEST_SEND
        return "unknown" if self.state == "sending" and overdue else self.state


class MessageCopy(NamedTuple):
    """What is known of a message that left, short of its content."""

    at: str
    period: str
    channel: Literal["mail", "chat"]
    subject: str
    baseline_version: int
    """The latest that there was, so that a renewal is announced once."""
    id: int = 0

    @property
    def name(self) -> str:
        """Of its file."""
        return f"{self.period}-{self.id}.{'eml' if self.channel == 'mail' else 'txt'}"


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

    def claim(
        self, entries: Sequence[Entry], evaluations: Mapping[Month, int], copy: MessageCopy, content: bytes
    ) -> MessageCopy | None:
        """Takes all of them for this run to send, or none if a rival run has claimed or cancelled any.

        The copy is kept in the same step, so that no message can leave without one.
        """
        row = copy._asdict() | {"monitor": self.monitor, "content": zlib.compress(content)}
        del row["id"]
        with self.database.writing():
            if len(self.still_pending(entries)) < len(entries):
                return None
            kept = self.database.execute(
                schema.messages.insert().returning(schema.messages.c.id), row
            ).scalar_one()
            for entry in entries:
                self._move(
                    entry,
                    "pending",
                    state="sending",
                    claimed_at=copy.at,
                    evaluations=evaluations,
                    message_id=kept,
                )
        return copy._replace(id=kept)

    def copies(self) -> dict[int, MessageCopy]:
        """By id, of the messages that may have arrived."""
        arrived = {entry.message_id for entry in self.entries() if entry.may_have_arrived}
        query = sa.select(*(schema.messages.c[name] for name in MessageCopy._fields)).filter_by(
            monitor=self.monitor
        )
        return {row.id: MessageCopy(*row) for row in self.database.execute(query) if row.id in arrived}

    def content(self, copy: MessageCopy) -> bytes:
        query = sa.select(schema.messages.c.content).filter_by(id=copy.id)
        return zlib.decompress(self.database.execute(query).scalar_one())

    def still_pending(self, entries: Iterable[Entry]) -> list[Entry]:
        pending = {entry.id for entry in self.entries(state="pending")}
        return [entry for entry in entries if entry.id in pending]

    def settle(self, entry: Entry, was: State, state: State, detail: str) -> None:
        self._move(entry, was, state=state, detail=detail, claimed_at=clock.timestamp())

    def _move(self, entry: Entry, was: State, **values: Any) -> None:
        self.database.execute(schema.outbox.update().filter_by(id=entry.id, state=was).values(values))
