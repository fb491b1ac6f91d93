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
from psi_tasks.sources.files.source import ArraySource
from psi_tasks.sources.files.workbook import SUFFIXES, Workbook
from psi_tasks.stability.values.columns import ColumnNames, column_key

File = DelimitedFile | ParquetFile | SasFile | Workbook


class FileSource(ArraySource):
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
        self._is_stored_by_column = all(isinstance(file, ParquetFile) for file in self._files)
        names = list(self._files[0].names)
        for file in self._files[1:]:
            known = set(map(column_key, names))
            names += [name for name in file.names if column_key(name) not in known]
        self.names = ColumnNames(names, self.description, renamed)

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
