"""SAS data sets, a piece at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pyarrow as pa

from psi_tasks.config.sources import TableSettings
from psi_tasks.errors import InputError
from psi_tasks.sources.files.row_filter import FileRowFilter
from psi_tasks.stability.values.arrays import to_arrow

_ROWS_PER_BATCH = 20_000


class SasFile:
    """A .sas7bdat file. It names its own encoding, which `encoding` overrides."""

    def __init__(self, path: Path, settings: TableSettings) -> None:
        self.path = path
        self._encoding = settings.encoding if "encoding" in settings.model_fields_set else "infer"
        with self._opened() as reader:
            self.names = [str(name) for name in reader.column_names]

    def batches(self, places: Sequence[int], row_filter: FileRowFilter) -> Iterator[list[pa.Array]]:
        with self._opened() as reader:
            rows = 0
            for frame in reader:
                rows += len(frame)
                yield [to_arrow(frame.iloc[:, place]) for place in places]
            if rows < reader.row_count:
                raise EOFError

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        import pandas as pd

        try:
            with pd.read_sas(
                self.path, format="sas7bdat", encoding=self._encoding, chunksize=_ROWS_PER_BATCH
            ) as reader:
                yield reader
        except UnicodeError, LookupError:
            raise InputError(
                f"The text in {self.path} cannot be decoded. Set `encoding`, such as gbk."
            ) from None
        except ValueError, EOFError, OSError, AssertionError:
            raise InputError(
                f"{self.path} cannot be read as a SAS data set: it is cut off or damaged. Copy it again."
            ) from None
