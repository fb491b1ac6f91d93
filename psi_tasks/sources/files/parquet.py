"""Parquet files, a few row groups at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import pyarrow as pa

from psi_tasks.errors import InputError
from psi_tasks.sources.files.row_filter import FileRowFilter
from psi_tasks.stability.values.columns import column_key

_VALUES_PER_BATCH = 4_000_000
_MOST_ROWS_PER_BATCH = 250_000


class ParquetFile:
    """A Parquet file, with the columns that its partition folders name."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._opened() as file:
            self._stored: list[str] = file.schema_arrow.names
            # Text is stored as codes and a dictionary, which is just how it is counted.
            self._coded = [
                field.name for field in file.schema_arrow if field.type in (pa.string(), pa.large_string())
            ]
            # Spark writes times in this old form, which is UTC though it does not say so.
            self._in_utc = [column.name for column in file.schema if column.physical_type == "INT96"]
        # Spark and Hive keep a partition column in the folder's name: month=2025-03/part-0.parquet.
        folders = dict(part.split("=", 1) for part in path.parent.parts if "=" in part)
        self._partitions = {
            name: None if value == "__HIVE_DEFAULT_PARTITION__" else unquote(value)
            for name, value in folders.items()
            if name not in self._stored
        }
        self.names = [*self._stored, *self._partitions]

    def batches(self, places: Sequence[int], row_filter: FileRowFilter) -> Iterator[list[pa.Array]]:
        names = [self.names[place] for place in places]
        stored = list(dict.fromkeys(name for name in names if name not in self._partitions))
        size = min(_VALUES_PER_BATCH // len(names), _MOST_ROWS_PER_BATCH)
        with self._opened(read_dictionary=self._coded) as file:
            for group in range(file.num_row_groups):
                if not _is_excluded(file.metadata.row_group(group), row_filter):
                    for batch in file.iter_batches(size, [group], stored):
                        yield [self._column(batch, name) for name in names]

    def _column(self, batch: pa.RecordBatch, name: str) -> pa.Array:
        if name in self._partitions:
            return pa.repeat(pa.scalar(self._partitions[name], pa.string()), len(batch))
        return batch[name].cast(pa.timestamp("us", "UTC")) if name in self._in_utc else batch[name]

    @contextmanager
    def _opened(self, **options: Any) -> Iterator[Any]:
        from pyarrow import parquet

        try:
            with parquet.ParquetFile(
                self.path, buffer_size=1 << 18, pre_buffer=False, coerce_int96_timestamp_unit="us", **options
            ) as file:
                yield file
        except pa.ArrowException, OSError:
            raise InputError(
                f"{self.path} cannot be read as Parquet: it is cut off, damaged or locked. Export it again."
            ) from None


def _is_excluded(group: Any, row_filter: FileRowFilter) -> bool:
    dates = [column_key(name) for name in row_filter.date_columns]
    for column in map(group.column, range(group.num_columns)):
        if [column_key(column.path_in_schema)] == dates:
            seen = column.statistics
            return bool(seen and seen.has_min_max and not seen.null_count) and row_filter.excludes(
                seen.min, seen.max
            )
    return False
