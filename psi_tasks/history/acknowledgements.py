"""Who accepted which alert, and from when. The config says what is accepted now, and this what was."""

from collections.abc import Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from psi_tasks.alerts.acknowledgements import AcknowledgementEvent
from psi_tasks.config.model import Acknowledgement
from psi_tasks.history import schema
from psi_tasks.history.connection import HistoryDatabase
from psi_tasks.months import Month

_TERMS = ("feature", "product", "owner", "reason", "until", "psi")


@dataclass(frozen=True)
class AcknowledgementLog:
    """One monitor's acknowledgements. `add` belongs inside the caller's `writing` block."""

    database: HistoryDatabase
    monitor: str

    def events(self) -> list[AcknowledgementEvent]:
        query = sa.select(schema.acknowledgements).filter_by(monitor=self.monitor).order_by("id")
        return [
            AcknowledgementEvent(
                row["at"],
                row["kind"],
                Month(row["month"]),
                Acknowledgement.model_validate(
                    {name: row[name] for name in _TERMS} | {"from": row["given_from"]}
                ),
            )
            for row in self.database.execute(query).mappings()
        ]

    def add(self, events: Iterable[AcknowledgementEvent]) -> None:
        for at, kind, month, terms in events:
            row = {"monitor": self.monitor, "at": at, "kind": kind, "month": month, "given_from": terms.since}
            self.database.execute(
                schema.acknowledgements.insert(), row | terms.model_dump(include=set(_TERMS))
            )
