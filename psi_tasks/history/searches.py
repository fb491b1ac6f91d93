"""What monthly runs found of their alerts' causes."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import date

import sqlalchemy as sa

from psi_tasks.history import schema
from psi_tasks.history.connection import HistoryDatabase
from psi_tasks.stability.causes.explanation import Search
from psi_tasks.stability.causes.what_ifs import Cause


@dataclass(frozen=True)
class SearchStore:
    """A search belongs to the measurement whose shift it explains."""

    database: HistoryDatabase

    def of(self, measurement_id: int) -> dict[tuple[str, str], Search]:
        """By product and feature."""
        rows = self.database.execute(sa.select(schema.searches).filter_by(measurement_id=measurement_id))
        return {
            (row.product, row.feature): Search(
                row.product,
                row.feature,
                row.columns_tried,
                [Cause(**cause) for cause in row.causes],
                date.fromisoformat(row.onset) if row.onset else None,
            )
            for row in rows
        }

    def add(self, measurement_id: int, searches: Iterable[Search]) -> None:
        with self.database.writing():
            stored = self.of(measurement_id)
            for search in searches:
                if (search.product, search.feature) not in stored:
                    row = asdict(search) | {
                        "measurement_id": measurement_id,
                        "onset": search.onset and str(search.onset),
                    }
                    self.database.execute(schema.searches.insert(), row)
