"""CSV and TSV files, compressed or not."""

import csv
import io
import lzma
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.csv as arrow_csv

from psi_tasks.errors import InputError
from psi_tasks.warehouse.files.decimals import DecimalMarks
from psi_tasks.warehouse.files.layout import HEADER_ROWS, TOTALS, data_columns, find_header, no_header
from psi_tasks.warehouse.files.sieve import Sieve

# A tie goes to the first: decimal commas can look like a delimiter, and the others cannot.
_DELIMITERS = "\t;|,"
_HEAD_CHARACTERS = 500_000
_HEAD_ROWS = 2 * HEADER_ROWS
_BLOCK_BYTES = 4 << 20
_ROW_COUNT = re.compile(r"\(\d+ rows?( affected)?\)|\d+ rows selected\.?")


class _Layout(NamedTuple):
    delimiter: str
    header: list[str]
    lines_to_skip: int
    regularity: float
    """The share of rows that are as wide as the header."""


class DelimitedFile:
    def __init__(self, path: Path, encoding: str, decimal: str | None) -> None:
        self.path, self._encoding, self._decimal = path, encoding, decimal
        with self._opened() as stream:
            head = io.TextIOWrapper(stream, encoding, newline="").read(_HEAD_CHARACTERS).lstrip("\ufeff")
        if "\0" in head:
            raise self._wrong_encoding()
        layouts = [layout for delimiter in _DELIMITERS if (layout := _layout(head, delimiter))]
        if not layouts:
            raise no_header(path.name)
        self._layout = max(layouts, key=lambda it: (len(it.header) > 1, it.regularity))
        self.names = self._layout.header

    def batches(self, places: Sequence[int], sieve: Sieve) -> Iterator[list[pa.Array]]:
        marks = DecimalMarks(self.path.name, self._decimal, self._layout.delimiter)
        return data_columns(self._text(), self.names, places, marks, bool(sieve.date_columns))

    def _text(self) -> Iterator[pa.RecordBatch]:
        """Every column, since a row is blank only if all of it is."""
        keys = [str(place) for place in range(len(self.names))]
        ragged: list[int] = []

        def on_ragged_row(row: Any) -> str:
            first = row.text.split(self._layout.delimiter)[0].strip('" ')
            is_blank = not row.text.strip(f'{self._layout.delimiter}" \t\x1a')
            if is_blank or TOTALS.fullmatch(first) or _ROW_COUNT.fullmatch(first):
                return "skip"
            ragged.append(row.actual_columns)
            return "error"

        with self._opened(ragged) as stream:
            yield from arrow_csv.open_csv(
                stream,
                arrow_csv.ReadOptions(
                    column_names=keys,
                    skip_rows=self._layout.lines_to_skip,
                    encoding=self._encoding,
                    block_size=_BLOCK_BYTES,
                    use_threads=False,
                ),
                arrow_csv.ParseOptions(
                    delimiter=self._layout.delimiter,
                    newlines_in_values=True,
                    invalid_row_handler=on_ragged_row,
                ),
                arrow_csv.ConvertOptions(
                    column_types=dict.fromkeys(keys, pa.string()), null_values=[""], strings_can_be_null=True
                ),
            )

    @contextmanager
    def _opened(self, ragged: Sequence[int] = ()) -> Iterator[Any]:
        """The parser's own messages quote the row, so none is passed on."""
        try:
            with _OPENERS.get(self.path.suffix.lower(), pa.input_stream)(self.path) as stream:
                yield stream
        except UnicodeError:
            raise self._wrong_encoding() from None
        except PermissionError:
            raise InputError(
                f"{self.path} may not be read. Check its rights, or close it in Excel."
            ) from None
        except (
            pa.ArrowException,
            OSError,
            EOFError,
            zlib.error,
            lzma.LZMAError,
            zipfile.BadZipFile,
        ) as error:
            if "invalid UTF8" in str(error):
                raise self._wrong_encoding() from None
            if ragged:
                raise InputError(
                    f"{self.path} has a row of {ragged[0]} fields under a header of {len(self.names)}. It is "
                    "cut off, or has a note among its rows, or a value lacks quotes. Export it again."
                ) from None
            if "Empty CSV file" not in str(error):
                raise InputError(f"{self.path} is cut off or damaged. Export or copy it again.") from None

    def _wrong_encoding(self) -> InputError:
        return InputError(
            f"{self.path} is not {self._encoding} text. Say how it was saved: set `encoding`, "
            "for example to gbk, cp1252 or utf-16."
        )


def _layout(head: str, delimiter: str) -> _Layout | None:
    reader = csv.reader(io.StringIO(head, newline=""), delimiter=delimiter)
    rows = []
    with suppress(csv.Error):
        for row in islice(reader, _HEAD_ROWS):
            if any(cell.strip() for cell in row):
                rows.append((row, reader.line_num))
    if not rows:
        return None
    widths = Counter(len(row) for row, _ in rows)
    width = max(widths, key=lambda it: (widths[it], it))
    full = [(row, line) for row, line in rows if len(row) == width]
    index = find_header([row for row, _ in full])
    return None if index is None else _Layout(delimiter, *full[index], len(full) / len(rows))


def _open_zip(path: Path) -> Any:
    with zipfile.ZipFile(path) as archive:
        members = [name for name in archive.namelist() if not re.search(r"^__MACOSX|/$", name)]
        if len(members) != 1:
            raise InputError(f"{path} holds {len(members)} files. Unpack it, and name them with a glob.")
        return archive.open(members[0])


_OPENERS: dict[str, Callable[[Path], Any]] = {".xz": lzma.open, ".zip": _open_zip}
"""Arrow itself knows .gz, .bz2, .zst and .lz4."""
