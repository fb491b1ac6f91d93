"""What every source of rows offers, be it a table, a query or files."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, tzinfo
from typing import NamedTuple, Protocol

from psi_tasks.months import Month, Period
from psi_tasks.stability.counting.accumulator import CountAccumulator, Shape
from psi_tasks.stability.counting.counts import PeriodCounts
from psi_tasks.stability.loads.census import Census
from psi_tasks.stability.values.batch import Batch
from psi_tasks.stability.values.columns import ColumnNames


@dataclass(frozen=True)
class Selection:
    """Which rows to take. With no periods, every row is taken, as one period."""

    periods: Sequence[Period] = ()
    """Months or other spans of days, in rising order. There may be gaps."""
    zone: tzinfo = UTC
    date_column: str | None = None
    date_format: str | None = None
    last_day_only: bool = False
    origination_column: str | None = None
    id_column: str | None = None
    product_column: str | None = None
    earlier_periods: Sequence[Period] = ()
    """More periods for the census. Their rows are not taken."""
    needs_census: bool = True
    """Without it, a database is spared some queries, and may give an empty one."""
    counts_undated: bool = True
    """A database has to read every month for that."""
    months_on_book: int = 0
    """How long before each period, which must then be a month, its loans were booked."""

    def booked_in(self, periods: Sequence[Period]) -> Sequence[Period]:
        """What `origination_column` must lie in, for each of these."""
        if not self.months_on_book:
            return periods
        return [Month(period.first_day).shift(-self.months_on_book) for period in periods]

    def without_ids(self) -> Selection:
        """The same rows, without the cost of looking for repeated loans."""
        return replace(self, id_column=None)

    def without_products(self) -> Selection:
        """The same rows, as one population.

        Snapshots keep the column, since each product has its own last.
        """
        return self if self.last_day_only else replace(self, product_column=None)

    @property
    def date_columns(self) -> list[str]:
        """Those that decide which rows are taken."""
        return list(filter(None, [self.date_column, self.origination_column])) if self.periods else []

    @property
    def census_periods(self) -> list[Period]:
        return sorted({*self.earlier_periods, *self.periods}, key=lambda period: period.first_day)

    def accumulator(self, shapes: Mapping[str, Shape]) -> CountAccumulator:
        return CountAccumulator(shapes, len(self.periods) or 1, self.product_column)


class Counted(NamedTuple):
    """What a source held."""

    periods: list[PeriodCounts]
    census: Census


class Source(Protocol):
    """Where loans are read and counted."""

    description: str
    """Names the source in reports and history, so it holds no secret and no query text."""
    names: ColumnNames
    text_may_be_numeric: bool
    """True for files whose numbers arrive as text."""

    def read(
        self, selection: Selection, columns: Sequence[str], wanted_rows: int | None = None
    ) -> Iterator[Batch]:
        """The rows themselves, in batches of bounded size, keyed by the names as they were asked for.

        A caller that will stop after about `wanted_rows` may say so, to spare a server.
        """

    def census(self, selection: Selection) -> Census:
        """The rows by day and product. It reads no feature."""

    def count(self, selection: Selection, shapes: Mapping[str, Shape]) -> Counted:
        """Each period's counts for these populations, and the census of the same rows."""

    def queries(self, selection: Selection, shapes: Mapping[str, Shape]) -> list[str]:
        """The SQL that `count` runs. Those that count the rows are run, since they shape the rest."""

    def streamed(self, selection: Selection, shapes: Mapping[str, Shape]) -> list[str]:
        """The features that a server would be expected to count, but whose values have to be fetched."""

    def prove(
        self, selection: Selection, census: Census, shapes_of: Callable[[Selection], Mapping[str, Shape]]
    ) -> int | None:
        """Counts some of these rows both in the engine and in Python, and raises if the two differ.

        Returns how many, or None if no engine counts.
        """
