"""Columns that are already in memory, as a source of rows."""

from collections.abc import Callable, Iterator, Sequence

import pyarrow as pa

from psi_tasks.sources.files.row_filter import FileRowFilter
from psi_tasks.sources.files.source import ArraySource
from psi_tasks.stability.values.columns import ColumnNames


class FrameSource(ArraySource):
    """A DataFrame."""

    description = "the data"
    text_may_be_numeric = False

    def __init__(self, names: ColumnNames, arrays_of: Callable[[list[str]], dict[str, pa.Array]]) -> None:
        self.names, self._arrays_of = names, arrays_of

    def _arrays(
        self, row_filter: FileRowFilter, columns: Sequence[str]
    ) -> Iterator[tuple[dict[str, pa.Array], int]]:
        arrays = self._arrays_of(list(dict.fromkeys(columns)))
        yield arrays, max(map(len, arrays.values()), default=0)
