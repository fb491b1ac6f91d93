"""A sheet of a workbook, as the text that a CSV export of it would hold."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from psi_tasks.config.sources import TableSettings
from psi_tasks.errors import InputError, listed, suggest
from psi_tasks.sources.files.body import data_columns
from psi_tasks.sources.files.decimals import DecimalMarks
from psi_tasks.sources.files.header import HEADER_ROWS, NumberedRow, find_header, given_header, no_header
from psi_tasks.sources.files.row_filter import FileRowFilter
from psi_tasks.stability.values.columns import column_key
from psi_tasks.stability.values.names import spell

SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
# Marks a number such as 1.234 until the decimal marks are settled, so that it is not taken for thousands.
_TRUE_NUMBER = "\x1f"


class Workbook:
    """One sheet, read whole."""

    delimiter = ""

    def __init__(self, path: Path, settings: TableSettings) -> None:
        self.path, self._decimal = path, settings.decimal
        cells = [[_as_text(cell) or "" for cell in row] for row in _read_sheet(path, settings.sheet)]
        margin = min(
            (next(place for place, cell in enumerate(row) if cell) for row in cells if any(row)), default=0
        )
        rows = [(line, row[margin:]) for line, row in enumerate(cells, start=1)]
        filled = [row for row in rows if any(row[1])]
        if not (header := given_header(filled, settings, path.name)):
            index = find_header([row for _, row in filled[: 2 * HEADER_ROWS]])
            if index is None:
                raise no_header(path.name, is_empty=not filled)
            header = filled[index]
        self.names, self._rows = list(header[1]), rows[header[0] :]
        if filled and len(self.names) != (width := len(filled[0][1])):
            raise InputError(
                f"{path.name} has {width} columns, but `column_names` lists {len(self.names)}. Name each."
            )

    def numbered_rows(self, most: int) -> list[NumberedRow]:
        return [(line, [cell.rstrip(_TRUE_NUMBER) for cell in row]) for line, row in self._rows[:most]]

    @cached_property
    def _cells(self) -> pa.RecordBatch:
        places = range(len(self.names))
        columns = [pa.array([row[place] or None for _, row in self._rows], pa.string()) for place in places]
        return pa.record_batch(columns, list(map(str, places)))

    def batches(self, places: Sequence[int], row_filter: FileRowFilter) -> Iterator[list[pa.Array]]:
        marks = DecimalMarks(self.path.name, self._decimal, delimiter="")
        for columns in data_columns([self._cells], self.names, places, marks, bool(row_filter.date_columns)):
            yield [pc.utf8_rtrim(column, _TRUE_NUMBER) for column in columns]


def _read_sheet(path: Path, wanted: str | None) -> list[list[Any]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        with CalamineWorkbook.from_path(path) as book:
            if wanted:
                names = [name for name in book.sheet_names if column_key(name) == column_key(wanted)]
            else:
                kinds = SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible
                names = [sheet.name for sheet in book.sheets_metadata if (sheet.typ, sheet.visible) == kinds]
            sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in names]
            filled = [sheet for sheet in sheets if sheet.height]
            # A few lines in one column are notes, unless there is nothing else.
            sheets = [sheet for sheet in filled if sheet.width > 1 or sheet.height > HEADER_ROWS] or filled
            if len(sheets) > 1 or (wanted and not names):
                hint = suggest(wanted or "", book.sheet_names)
                raise InputError(
                    f"{path} has the sheets {listed(book.sheet_names)}. Name one with `sheet`.{hint}"
                )
            return sheets[0].to_python(skip_empty_area=False, preserve_errors=True) if sheets else []
    except CalamineError, OSError:
        raise InputError(
            f"{path} cannot be read as a workbook: it is cut off, has a password, or is of another format. "
            "Save it again as xlsx."
        ) from None


def _as_text(cell: Any) -> str | None:
    if isinstance(cell, str):
        return cell or None
    text = spell(getattr(cell, "value", cell))  # an error such as #DIV/0! has a value
    return f"{text}{_TRUE_NUMBER}" if isinstance(cell, float) and re.search(r"\.\d{3}$", text or "") else text
