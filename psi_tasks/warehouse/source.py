"""What every source of rows offers, be it a table, a query or files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, tzinfo
from typing import Protocol

from psi_tasks.months import Month
from psi_tasks.stability.columns import Batch
from psi_tasks.stability.ledger import Ledger
from psi_tasks.stability.names import ColumnNames
from psi_tasks.stability.problems import LoadFacts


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


class Source(Protocol):
    description: str
    """Names the source in reports and history, so it holds no secret and no query text."""
    names: ColumnNames
    text_may_be_numeric: bool
    """True for files whose numbers arrive as text."""

    def read(self, selection: Selection, columns: Sequence[str]) -> Iterator[Batch]:
        """The rows themselves, in batches of bounded size, keyed by the names as they were asked for."""

    def count(self, selection: Selection, ledger: Ledger) -> list[LoadFacts]:
        """Fill the ledger, and return the facts of each period."""

    def queries(self, selection: Selection, ledger: Ledger) -> list[str]:
        """The SQL that `count` runs. Only the small look-ups that shape it are executed."""
