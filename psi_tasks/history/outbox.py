"""Who has been told what, and who is still to be."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from datetime import UTC, datetime, timedelta
from typing import Literal

import sqlalchemy as sa

from psi_tasks.history import schema
from psi_tasks.history.connection import writing
from psi_tasks.months import Month

State = Literal["pending", "sending", "sent", "refused", "unknown", "cancelled"]

_MAY_HAVE_ARRIVED = ("sending", "sent", "unknown")
_LONGEST_SEND = timedelta(minutes=10)


class Period(str):
    """What a message is about: `2026-03`, or `2026-01..2026-06` for a digest."""

    @classmethod
    def spanning(cls, months: Sequence[Month]) -> "Period":
        return cls(f"{min(months)}..{max(months)}")

    @property
    def is_digest(self) -> bool:
        return ".." in self

    @property
    def months(self) -> list[Month]:
        return Month(self[:7]).through(Month(self[-7:]))


@dataclass(frozen=True)
class Entry:
    id: int
    period: Period
    recipient: str
    sequence: int
    fingerprint: str
    correction: bool
    state: State
    detail: str
    claimed_at: str | None

    @property
    def outcome(self) -> State:
        """A row that stays claimed belongs to a run that was killed, perhaps after the message had left."""
        overdue = (
            self.claimed_at and datetime.now(UTC) - datetime.fromisoformat(self.claimed_at) > _LONGEST_SEND
        )
        return "unknown" if self.state == "sending" and overdue else self.state


@dataclass(frozen=True)
class Outbox:
    """`offer`, `cancel` and `note_dispatch` belong inside the caller's `writing` block."""

    connection: sa.Connection
    monitor: str

    def entries(self, **matching: str) -> list[Entry]:
        table = schema.outbox.c
        query = sa.select(*(table[field.name] for field in fields(Entry))).order_by(table.id)
        rows = self.connection.execute(query.filter_by(monitor=self.monitor, **matching))
        return [replace(Entry(**row._asdict()), period=Period(row.period)) for row in rows]

    def dispatched(self) -> list[Period]:
        query = sa.select(schema.dispatches.c.period).filter_by(monitor=self.monitor)
        return sorted(map(Period, self.connection.scalars(query)))

    def dispatched_months(self) -> set[Month]:
        return {month for period in self.dispatched() for month in period.months}

    def first_run(self) -> Month | None:
        return next((Month(period) for period in self.dispatched() if not period.is_digest), None)

    def note_dispatch(self, period: Period) -> None:
        if period not in self.dispatched():
            self.connection.execute(schema.dispatches.insert(), {"monitor": self.monitor, "period": period})

    def offer(self, period: Period, recipient: str, fingerprint: str, *, due: bool, force: bool) -> None:
        """Queue a message if it is news to this recipient. A correction is due whatever its severity."""
        entries = self.entries(period=period, recipient=recipient)
        pending = [entry for entry in entries if entry.state == "pending"]
        if pending and pending[-1].fingerprint == fingerprint:
            return
        self.cancel(pending)
        final = [entry for entry in entries if entry.state not in ("pending", "cancelled")]
        heard = [entry for entry in final if entry.state in _MAY_HAVE_ARRIVED]
        is_news = not final or final[-1].fingerprint != fingerprint
        if force or (is_news and (due or heard)):
            row = {
                "monitor": self.monitor,
                "period": period,
                "recipient": recipient,
                "sequence": len(entries) + 1,
                "fingerprint": fingerprint,
                "correction": bool(heard) and heard[-1].fingerprint != fingerprint,
                "state": "pending",
                "detail": "",
            }
            self.connection.execute(schema.outbox.insert(), row)

    def cancel(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self._move(entry, "pending", state="cancelled")

    def claim(self, entries: Iterable[Entry]) -> list[Entry]:
        """Those that no rival run has claimed or cancelled. They are now this run's to send."""
        now = datetime.now(UTC).isoformat(timespec="microseconds")
        with writing(self.connection):
            return [
                entry for entry in entries if self._move(entry, "pending", state="sending", claimed_at=now)
            ]

    def settle(self, outcomes: Mapping[Entry, tuple[State, str]]) -> None:
        with writing(self.connection):
            for entry, (state, detail) in outcomes.items():
                self._move(entry, "sending", state=state, detail=detail)

    def _move(self, entry: Entry, was: State, **values: str) -> bool:
        update = schema.outbox.update().filter_by(id=entry.id, state=was).values(values)
        return self.connection.execute(update).rowcount == 1
