"""The tables that BI tools read. They are a copy, so a month's rows are replaced when its results change."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import sqlalchemy as sa

from psi_tasks.history import schema
from psi_tasks.history.connection import HistoryDatabase
from psi_tasks.months import Month
from psi_tasks.stability.drift.results import Record


@dataclass(frozen=True)
class CurrentTables:
    """One monitor's rows. `replace` belongs inside the caller's `writing` block."""

    database: HistoryDatabase
    monitor: str

    def digests(self) -> dict[str, str]:
        """Of what each month's rows were made from."""
        table = schema.current_months.c
        return dict(
            self.database.execute(sa.select(table.month, table.digest).filter_by(monitor=self.monitor)).all()
        )

    def replace(self, month: Month, digest: str, records: Mapping[str, Iterable[Record]]) -> None:
        """`records` are by the last word of their table's name."""
        place = {"monitor": self.monitor, "month": month}
        for name, some in {**records, "months": [place | {"digest": digest}]}.items():
            table = schema.metadata.tables[f"psi_current_{name}"]
            self.database.execute(table.delete().filter_by(**place))
            if rows := list(some):
                self.database.execute(table.insert(), rows)
