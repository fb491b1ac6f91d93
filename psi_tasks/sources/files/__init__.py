"""CSV, Parquet, SAS and xlsx files, or a glob of them, as a source of rows."""

import glob
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import pyarrow as pa

from psi_tasks import limits
from psi_tasks.config.sources import TableSettings
from psi_tasks.errors import InputError, PsiError, suggest
from psi_tasks.sources.files.delimited import DelimitedFile
from psi_tasks.sources.files.parquet import ParquetFile
from psi_tasks.sources.files.row_filter import FileRowFilter
from psi_tasks.sources.files.sas import SasFile
from psi_tasks.sources.files.workbook import SUFFIXES, Workbook
from psi_tasks.sources.prefetch import prefetch
from psi_tasks.sources.source import Counted, Selection
from psi_tasks.stability.counting.accumulator import Shape
from psi_tasks.stability.loads.census import Census
from psi_tasks.stability.values.arrays import Batch
from psi_tasks.stability.values.names import ColumnNames, column_key

File = DelimitedFile | ParquetFile | SasFile | Workbook


class FileSource:
    """One file or several, read as one table."""

    def __init__(self, settings: TableSettings, renamed: Mapping[str, str] | None = None) -> None:
        assert settings.file
        self._renamed = renamed
        paths = matching_files(settings.file)
        if (
            sum(path.stat().st_size for path in paths if path.suffix.lower() in SUFFIXES)
            > limits.WORKBOOK_BYTES
        ):
            raise InputError(
                f"{settings.file} is more than {limits.WORKBOOK_BYTES // 10**6} MB of workbook, which would "
                "have to be read whole. Save it as CSV or Parquet."
            )
        self._files = [open_file(path, settings) for path in paths]
        self.description = settings.file.name
        self.text_may_be_numeric = not any(isinstance(file, ParquetFile | SasFile) for file in self._files)
        names = list(self._files[0].names)
        for file in self._files[1:]:
            known = set(map(column_key, names))
            names += [name for name in file.names if column_key(name) not in known]
        self.names = ColumnNames(names, self.description, renamed)

    def read(self, selection: Selection, columns: Sequence[str]) -> Iterator[Batch]:
        return self._batches(self._row_filter(selection.without_ids()), columns)

    def census(self, selection: Selection) -> Census:
        # Only repeated loans depend on which snapshot is taken, which would cost a pass to find.
        row_filter = self._row_filter(selection) if selection.id_column else FileRowFilter(selection)
        for _ in self._batches(row_filter, []):
            pass
        return row_filter.census()

    def count(self, selection: Selection, shapes: Mapping[str, Shape]) -> Counted:
        row_filter, accumulator = self._row_filter(selection), selection.accumulator(shapes)
        accumulator.fill(self._batches(row_filter, accumulator.columns))
        return Counted(accumulator.totals(), row_filter.census())

    def queries(self, selection: Selection, shapes: Mapping[str, Shape]) -> list[str]:
        return []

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

    def _arrays(
        self, row_filter: FileRowFilter, columns: Sequence[str]
    ) -> Iterator[tuple[dict[str, pa.Array], int]]:
        """A feature that only some of the files have is missing in the others."""
        for file in self._files:
            own = ColumnNames(file.names, file.path.name, self._renamed)
            own.require(row_filter.columns)
            places = {name: own.index(name) for name in columns if name in own}
            for arrays in file.batches(list(places.values()) or [0], row_filter):
                rows = len(arrays[0])
                absent = {name: pa.nulls(rows) for name in columns if name not in places}
                yield dict(zip(places, arrays, strict=False)) | absent, rows


def matching_files(pattern: Path) -> list[Path]:
    if pattern.is_file():
        return [pattern]
    if pattern.is_dir():
        raise InputError(f"{pattern} is a folder. Name its files, as in {pattern.name}/*.csv.")
    found = map(Path, glob.glob(str(pattern), recursive=True))  # noqa: PTH207  (the pattern is absolute)
    # Excel keeps a lock file named ~$... beside a workbook that is open.
    paths = sorted(path for path in found if path.is_file() and not path.name.startswith("~$"))
    if not paths:
        neighbours = [path.name for path in pattern.parent.glob("*")]
        raise PsiError(
            f"There is no file {pattern}.{suggest(pattern.name, neighbours) or ' Check the path.'}"
        )
    return paths


def open_file(path: Path, settings: TableSettings) -> File:
    suffix = path.suffix.lower()
    if suffix in (".parquet", ".pq"):
        return ParquetFile(path)
    if suffix == ".sas7bdat":
        return SasFile(path, settings)
    return Workbook(path, settings) if suffix in SUFFIXES else DelimitedFile(path, settings)
