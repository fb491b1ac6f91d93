"""CSV, Parquet, SAS and xlsx files, or a glob of them, as a source of rows."""

import glob
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import pyarrow as pa

from psi_tasks import limits
from psi_tasks.config.sources import TableSettings
from psi_tasks.errors import InputError, PsiError, suggest
from psi_tasks.stability.census import Census
from psi_tasks.stability.columns import Batch
from psi_tasks.stability.ledger import Ledger
from psi_tasks.stability.names import ColumnNames, column_key
from psi_tasks.warehouse.files.delimited import DelimitedFile
from psi_tasks.warehouse.files.parquet import ParquetFile
from psi_tasks.warehouse.files.sas import SasFile
from psi_tasks.warehouse.files.sieve import Sieve
from psi_tasks.warehouse.files.workbook import SUFFIXES, Workbook
from psi_tasks.warehouse.pacing import read_ahead
from psi_tasks.warehouse.source import Selection

File = DelimitedFile | ParquetFile | SasFile | Workbook


class FileSource:
    def __init__(self, settings: TableSettings, renamed: Mapping[str, str] | None = None) -> None:
        assert settings.file
        self._renamed = renamed
        paths = matching_files(settings.file)
        if sum(it.stat().st_size for it in paths if it.suffix.lower() in SUFFIXES) > limits.WORKBOOK_BYTES:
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
        return self._batches(self._sieve(selection.without_ids()), columns)

    def census(self, selection: Selection) -> Census:
        # Only repeated loans depend on which snapshot is taken, which would cost a pass to find.
        sieve = self._sieve(selection) if selection.id_column else Sieve(selection)
        for _ in self._batches(sieve, []):
            pass
        return sieve.census()

    def count(self, selection: Selection, ledger: Ledger) -> Census:
        sieve = self._sieve(selection)
        ledger.fill(self._batches(sieve, ledger.columns))
        return sieve.census()

    def queries(self, selection: Selection, ledger: Ledger) -> list[str]:
        return []

    def _sieve(self, selection: Selection) -> Sieve:
        if not (selection.last_day_only and selection.months):
            return Sieve(selection)
        return Sieve(selection, self.census(selection.without_ids()))

    def _batches(self, sieve: Sieve, columns: Sequence[str]) -> Iterator[Batch]:
        self.names.require([*sieve.columns, *columns])
        for arrays, rows in read_ahead(self._arrays(sieve, [*sieve.columns, *columns])):
            batch = sieve.take(arrays, rows, columns)
            if len(batch.periods):
                yield batch
        sieve.require_usable_dates()

    def _arrays(self, sieve: Sieve, columns: Sequence[str]) -> Iterator[tuple[dict[str, pa.Array], int]]:
        """A feature that only some of the files have is missing in the others."""
        for file in self._files:
            own = ColumnNames(file.names, file.path.name, self._renamed)
            own.require(sieve.columns)
            places = {name: own.index(name) for name in columns if name in own}
            for arrays in file.batches(list(places.values()) or [0], sieve):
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
