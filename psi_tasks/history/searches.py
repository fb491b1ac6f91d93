"""What monthly runs found of their alerts' causes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import sqlalchemy as sa
from pydantic import TypeAdapter

from psi_tasks.history import schema
from psi_tasks.history.connection import HistoryDatabase
from psi_tasks.stability.causes.explanation import Search


@dataclass(frozen=True)
class SearchStore:
    """A search belongs to the measurement whose shift it explains."""

    database: HistoryDatabase

    def of(self, measurement_id: int) -> dict[tuple[str, str], Search]:
        """By product and feature."""
        rows = self.database.execute(sa.select(schema.searches).filter_by(measurement_id=measurement_id))
        return {(row.product, row.feature): _adapter().validate_python(row.found) for row in rows}

    def add(self, measurement_id: int, searches: Iterable[Search]) -> None:
        with self.database.writing():
            stored = self.of(measurement_id)
            for search in searches:
                if (search.product, search.feature) not in stored:
                    row = {
                        "measurement_id": measurement_id,
                        "product": search.product,
                        "feature": search.feature,
                    }
                    found = _adapter().dump_python(search, mode="json")
                    self.database.execute(schema.searches.insert(), row | {"found": found})


@cache
def _adapter() -> TypeAdapter[Search]:
    return TypeAdapter(Search)
