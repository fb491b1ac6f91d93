"""What every source of rows offers, be it a table, a query or files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, tzinfo
from typing import Protocol

from psi_tasks.months import Month
from psi_tasks.stability.census import Census
from psi_tasks.stability.columns import Batch
from psi_tasks.stability.ledger import Ledger
from psi_tasks.stability.names import ColumnNames


@dataclass(frozen=True)
class Selection:
    """Which rows to take. Period i is `months[i]`; with no months, every row is in period 0."""

    months: Sequence[Month] = ()
    """In rising order, but there may be gaps."""
    zone: tzinfo = UTC
    date_column: str | None = None
    date_format: str | None = None
    last_day_only: bool = False
    origination_column: str | None = None
    id_column: str | None = None
    product_column: str | None = None
    earlier_months: Sequence[Month] = ()
    """More months for the census. Their rows are not taken."""

    def without_ids(self) -> "Selection":
        """The same rows, without the cost of looking for repeated loans."""
        return replace(self, id_column=None)

    @property
    def census_months(self) -> list[Month]:
        return sorted({*self.earlier_months, *self.months})


class Source(Protocol):
    description: str
    """Names the source in reports and history, so it holds no secret and no query text."""
    names: ColumnNames
    text_may_be_numeric: bool
    """True for files whose numbers arrive as text."""

    def read(self, selection: Selection, columns: Sequence[str]) -> Iterator[Batch]:
        """The rows themselves, in batches of bounded size, keyed by the names as they were asked for."""

    def census(self, selection: Selection) -> Census:
        """The rows by day and product. It reads no feature."""

    def count(self, selection: Selection, ledger: Ledger) -> Census:
        """Fill the ledger, and take the census of the same rows."""

    def queries(self, selection: Selection, ledger: Ledger) -> list[str]:
        """The SQL that `count` runs. Only the small look-ups that shape it are executed."""
