"""What sources share whose rows are filtered and counted in this process."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, repeat

import pyarrow as pa

from psi_tasks.sources.files.row_filter import FileRowFilter
from psi_tasks.sources.prefetch import prefetch
from psi_tasks.sources.source import Counted, Selection
from psi_tasks.stability.counting.accumulator import Shape
from psi_tasks.stability.loads.census import Census
from psi_tasks.stability.values.batch import Batch
from psi_tasks.stability.values.columns import ColumnNames


class ArraySource(ABC):
    """A source that hands over whole columns, a batch at a time."""

    names: ColumnNames
    _is_stored_by_column = False

    def read(
        self, selection: Selection, columns: Sequence[str], wanted_rows: int | None = None
    ) -> Iterator[Batch]:
        return self._batches(self._row_filter(selection.without_ids()), columns)

    def census(self, selection: Selection) -> Census:
        # Only repeated loans depend on which snapshot is taken, which would cost a pass to find.
        row_filter = self._row_filter(selection) if selection.id_column else FileRowFilter(selection)
        for _ in self._batches(row_filter, []):
            pass
        return row_filter.census()

    def count(self, selection: Selection, shapes: Mapping[str, Shape]) -> Counted:
        row_filter, accumulator = self._row_filter(selection), selection.accumulator(shapes)
        # Only the first pass takes the census.
        passes = chain([partial(self._batches, row_filter)], repeat(partial(self.read, selection)))
        accumulator.fill(lambda columns: next(passes)(columns), by_column=self._is_stored_by_column)
        return Counted(accumulator.totals(), row_filter.census())

    def queries(self, selection: Selection, shapes: Mapping[str, Shape]) -> list[str]:
        return []

    def streamed(self, selection: Selection, shapes: Mapping[str, Shape]) -> list[str]:
        return []

    def prove(
        self, selection: Selection, census: Census, shapes_of: Callable[[Selection], Mapping[str, Shape]]
    ) -> None:
        return None

    def _row_filter(self, selection: Selection) -> FileRowFilter:
        if not (selection.last_day_only and selection.periods):
            return FileRowFilter(selection)
        return FileRowFilter(selection, self.census(selection.without_ids()))

    def _batches(self, row_filter: FileRowFilter, columns: Sequence[str]) -> Iterator[Batch]:
        self.names.require([*row_filter.columns, *columns])
        for arrays, rows in prefetch(self._arrays(row_filter, [*row_filter.columns, *columns])):
            batch = row_filter.take(arrays, rows, columns)
            if len(batch.periods):
                yield batch
        row_filter.require_usable_dates()

    @abstractmethod
    def _arrays(
        self, row_filter: FileRowFilter, columns: Sequence[str]
    ) -> Iterator[tuple[dict[str, pa.Array], int]]:
        """Each batch's columns and rows."""
