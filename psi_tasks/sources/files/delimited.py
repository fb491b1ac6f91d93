"""CSV and TSV files, compressed or not."""

import csv
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv as arrow_csv

from psi_tasks.config.sources import TableSettings
from psi_tasks.errors import InputError
from psi_tasks.sources.files.body import SIGN_OFF, data_columns
from psi_tasks.sources.files.decimals import DecimalMarks
from psi_tasks.sources.files.delimited_layout import find_layout, numbered_rows, unclosed_quote
from psi_tasks.sources.files.header import NumberedRow
from psi_tasks.sources.files.row_filter import FileRowFilter
from psi_tasks.stability.scorecards.notation import TOTAL

_HEAD_CHARACTERS = 500_000
# The parser is fastest on blocks that fit the processor's cache, and all that follows on long batches.
_BLOCK_BYTES, _BLOCKS_PER_BATCH = 1 << 20, 24
_ROW_COUNT = re.compile(r"\(\d+ rows?( affected)?\)|\d+ rows selected\.?")


class DelimitedFile:
    """A text file of rows and fields."""

    def __init__(self, path: Path, settings: TableSettings) -> None:
        self.path, self._encoding, self._decimal = path, settings.encoding, settings.decimal
        with self._opened() as stream:
            head = (
                io.TextIOWrapper(stream, self._encoding, newline="").read(_HEAD_CHARACTERS).lstrip("\ufeff")
            )
        if "\0" in head:
            raise self._wrong_encoding()
        self._layout = find_layout(head, settings, path.name)
        # That is how one column writes a missing value, unless its line ends were converted twice.
        self._blank_line_is_missing = self._layout.width == 1 and "\r\r\n" not in head
        self.names, self.delimiter = self._layout.names, self._layout.delimiter

    def batches(self, places: Sequence[int], row_filter: FileRowFilter) -> Iterator[list[pa.Array]]:
        marks = DecimalMarks(self.path.name, self._decimal, self.delimiter)
        return data_columns(
            self._checked(self._text()), self.names, places, marks, bool(row_filter.date_columns)
        )

    def numbered_rows(self, most: int) -> list[NumberedRow]:
        return list(islice(self._rows_below_the_header(), most))

    def _rows_below_the_header(self) -> Iterator[NumberedRow]:
        with self._opened() as stream:
            rows = numbered_rows(io.TextIOWrapper(stream, self._encoding, newline=""), self.delimiter)
            yield from (row for row in rows if row[0] > self._layout.header_line)

    def _text(self) -> Iterator[pa.RecordBatch]:
        """Every column, since a row is blank only if all of it is."""
        keys, named = [str(place) for place in range(self._layout.width)], len(self.names)
        odd_rows: list[Sequence[str]] = []
        ragged: list[bool] = []

        def on_odd_width(row: Any) -> str:
            for _, cells in numbered_rows([row.text.strip("\x1a")], self.delimiter):
                if self._fits_the_header(cells):
                    odd_rows.append([*cells, *[""] * named][:named])
                elif not _is_a_remark(cells):
                    ragged.append(True)
            return "error" if ragged else "skip"

        with self._opened(ragged) as stream:
            blocks = arrow_csv.open_csv(
                stream,
                arrow_csv.ReadOptions(
                    column_names=keys,
                    skip_rows=self._layout.header_line,
                    encoding=self._encoding,
                    block_size=_BLOCK_BYTES,
                    use_threads=False,
                ),
                arrow_csv.ParseOptions(
                    delimiter=self.delimiter,
                    newlines_in_values=True,
                    ignore_empty_lines=not self._blank_line_is_missing,
                    invalid_row_handler=on_odd_width,
                ),
                arrow_csv.ConvertOptions(
                    column_types=dict.fromkeys(keys, pa.string()), null_values=[""], strings_can_be_null=True
                ),
            )
            while some := list(islice(blocks, _BLOCKS_PER_BATCH)):
                batch = pa.concat_batches(some)
                some.clear()
                if any(
                    pc.any(pc.match_substring_regex(extra, r"\S")).as_py() for extra in batch.columns[named:]
                ):
                    raise self._ragged_row()
                yield from _emptied_into_a_batch(odd_rows, keys[:named])
                yield batch.select(keys[:named])
        yield from _emptied_into_a_batch(odd_rows, keys[:named])

    def _checked(self, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        """A stray quote makes one cell of the rows that follow it, and Arrow takes that without a word."""
        for batch in batches:
            texts = (bytes(column.buffers()[2] or b"") for column in batch.columns)
            if any(b"\n" in text or b"\r" in text for text in texts) and self._stray_quote:
                raise self._stray_quote
            yield batch

    @cached_property
    def _stray_quote(self) -> InputError | None:
        csv.field_size_limit(max(csv.field_size_limit(), 2 * _BLOCK_BYTES))
        with self._opened() as stream:
            lines = io.TextIOWrapper(stream, self._encoding, newline="")
            line = unclosed_quote(islice(lines, self._layout.header_line, None), self.delimiter)
        if line is None:
            return None
        return InputError(
            f"{self.path}, line {self._layout.header_line + line} has a stray quote, which takes in the rows "
            "below it. Remove it, or export the file again."
        )

    def _fits_the_header(self, cells: Sequence[str]) -> bool:
        """Blank fields at the end of a row, or of the header, do not count."""
        return not any(text.strip() for text in (*cells[len(self.names) :], *self.names[len(cells) :]))

    def _ragged_row(self) -> InputError:
        """Arrow does not count lines, so the file is read again to find it."""
        if self._stray_quote:
            return self._stray_quote
        for line, cells in self._rows_below_the_header():
            if not self._fits_the_header(cells) and not _is_a_remark(cells):
                cause = (
                    "A value with the delimiter in it lacks quotes, or the header lacks a name."
                    if len(cells) > len(self.names)
                    else "The file is cut off, or has a note among its rows."
                )
                return InputError(
                    f"{self.path}, line {line} has {len(cells)} fields, but the header has "
                    f"{len(self.names)}. {cause} Export it again, or set `delimiter`, `header_row` or "
                    "`column_names`."
                )
        return InputError(f"{self.path} is cut off, or has a quote that is never closed. Export it again.")

    @contextmanager
    def _opened(self, ragged: Sequence[bool] = ()) -> Iterator[Any]:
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
                raise self._ragged_row() from None
            if "straddl" in str(error):
                too_long = f"{self.path} has a row of over a megabyte. Export it without its longest text."
                raise self._stray_quote or InputError(too_long) from None
            if "Empty CSV file" not in str(error):
                raise InputError(f"{self.path} is cut off or damaged. Export or copy it again.") from None

    def _wrong_encoding(self) -> InputError:
        return InputError(
            f"{self.path} is not {self._encoding} text. Say how it was saved: set `encoding`, "
            "for example to gbk, cp1252 or utf-16."
        )


def _is_a_remark(cells: Sequence[str]) -> bool:
    """A totals row, or what a database's client prints below its result."""
    first = cells[0].strip()
    return bool(
        TOTAL.fullmatch(first) or _ROW_COUNT.fullmatch(first) or (len(cells) == 1 and SIGN_OFF.match(first))
    )


def _emptied_into_a_batch(rows: list[Sequence[str]], keys: list[str]) -> Iterator[pa.RecordBatch]:
    # Arrow may be adding to the list from another thread.
    taken = rows[:]
    del rows[: len(taken)]
    if taken:
        columns = [
            pa.array([cell or None for cell in column], pa.string()) for column in zip(*taken, strict=True)
        ]
        yield pa.record_batch(columns, keys)


def _open_zip(path: Path) -> Any:
    with zipfile.ZipFile(path) as archive:
        members = [name for name in archive.namelist() if not re.search(r"^__MACOSX|/$", name)]
        if len(members) != 1:
            raise InputError(f"{path} holds {len(members)} files. Unpack it, and name them with a glob.")
        try:
            return archive.open(members[0])
        except RuntimeError, NotImplementedError:
            raise InputError(f"{path} has a password, or an unusual compression. Unpack it first.") from None


_OPENERS: dict[str, Callable[[Path], Any]] = {".xz": lzma.open, ".zip": _open_zip}
"""Arrow itself knows .gz, .bz2, .zst and .lz4."""
