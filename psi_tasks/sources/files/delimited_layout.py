"""Where a text file's header is, and what separates its fields."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from psi_tasks.config.sources import TableSettings
from psi_tasks.errors import InputError
from psi_tasks.sources.files.header import HEADER_ROWS, NumberedRow, find_header, given_header, no_header

# A tie goes to the first: decimal commas can look like a delimiter, and the others cannot.
_DELIMITERS = "\x01\t;|,^"


class Layout(NamedTuple):
    """How a text file is laid out."""

    delimiter: str
    names: list[str]
    header_line: int
    """0 if the file has none."""
    width: int
    """The fields of most rows. Those past the names must be blank."""


def numbered_rows(lines: Iterable[str], delimiter: str) -> Iterator[NumberedRow]:
    """Those that are not blank."""
    reader = csv.reader(lines, delimiter=delimiter)
    with suppress(csv.Error):
        yield from ((reader.line_num, row) for row in reader if any(cell.strip() for cell in row))


def unclosed_quote(lines: Iterable[str], delimiter: str) -> int | None:
    """The line of the first quote that runs on to later lines, and is not closed at a field's end."""
    reader, start = csv.reader(lines, delimiter=delimiter, strict=True), 1
    while True:
        try:
            if next(reader, None) is None:
                return None
        except csv.Error:
            if reader.line_num > start:
                return start
        start = reader.line_num + 1


def find_layout(head: str, settings: TableSettings, name: str) -> Layout:
    """From the file's first lines."""
    most = 2 * HEADER_ROWS + (settings.header_row or 0)
    readings = {
        delimiter: list(islice(numbered_rows(io.StringIO(head, newline=""), delimiter), most))
        for delimiter in settings.delimiter or _DELIMITERS
    }
    if not all(readings.values()):
        raise no_header(name, is_empty=True)
    first_line = settings.header_row or 0
    delimiter = max(
        readings,
        key=lambda delimiter: _regularity([row for row in readings[delimiter] if row[0] >= first_line]),
    )
    rows = readings[delimiter]
    line, names = given_header(rows, settings, name) or _header(rows, name)
    data = [(number, cells) for number, cells in rows if number > line]
    width = _usual_width(data) if data else len(names)
    full = [(number, cells) for number, cells in data if len(cells) == width]
    overflows = [number for number, cells in full if any(cell.strip() for cell in cells[len(names) :])]

    # R's write.table numbers its rows, and gives that column no name.
    if (
        overflows
        and width == len(names) + 1
        and [cells[0] for _, cells in full] == [str(row + 1) for row in range(len(full))]
    ):
        return Layout(delimiter, ["", *names], line, width)
    if settings.column_names and (overflows or width < len(names)):
        raise InputError(
            f"{name} has rows of {width} fields, but `column_names` lists {len(names)}. Name each."
        )
    return Layout(delimiter, list(names), line, len(names) if overflows else max(width, len(names)))


def _usual_width(rows: list[NumberedRow]) -> int:
    widths = Counter(len(cells) for _, cells in rows)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _regularity(rows: list[NumberedRow]) -> tuple[bool, float]:
    width = _usual_width(rows)
    return width > 1, sum(len(cells) == width for _, cells in rows) / max(len(rows), 1)


def _header(rows: list[NumberedRow], name: str) -> NumberedRow:
    width = _usual_width(rows)
    first = next(index for index, (_, cells) in enumerate(rows) if len(cells) == width)
    # The header may be a little narrower or wider than the rows below it.
    above = [row for row in rows[max(first - 1, 0) : first] if len(row[1]) >= max(width - 2, 2)]
    full = [row for row in rows if len(row[1]) == width]
    candidates = [*above, *full]
    if (index := find_header([cells for _, cells in candidates])) is None:
        raise no_header(name, is_empty=False)
    return candidates[index]
