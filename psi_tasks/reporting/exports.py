"""Results for other programs: CSV, JSON, and a workbook that recomputes every PSI."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from psi_tasks.errors import InputError
from psi_tasks.stability.drift.results import BIN_FIELDS, RESULT_FIELDS, Record, Result
from psi_tasks.stability.values.numerals import is_numeral

_ROWS_PER_SHEET = 1_048_575
_SOURCE_FIELDS = (
    *("month", "source", "population", "measured_at", "baseline_version", "baseline_hash", "empty_share"),
    *("empty_bins", "significance", "min_rows", "code_version"),
)


def to_json(records: Iterable[Record], fields: Sequence[str]) -> str:
    flat = [{name: record[name] for name in fields} for record in records]
    return json.dumps(flat, indent=1, ensure_ascii=False) + "\n"


def to_csv(records: Iterable[Record], fields: Sequence[str]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(fields)
    writer.writerows([_inert(record[name]) for name in fields] for record in records)
    return text.getvalue()


def _inert(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(tuple("=+-@")) and not is_numeral(value)
    return f"'{value}" if is_formula else value


def to_workbook(results: Sequence[Result]) -> bytes:
    import xlsxwriter

    data = io.BytesIO()
    options = {"constant_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(data, options) as book:
        verdicts = _Sheet(book, "Results", [*RESULT_FIELDS, "recomputed_psi"])
        bins = _Sheet(
            book, "Bins", [*BIN_FIELDS, "expected_share", "actual_share", "recomputed_contribution"]
        )
        sources = _Sheet(book, "Sources", _SOURCE_FIELDS)
        for result in results:
            sources.add(_source(result))
            sums = {
                place: _add_bins(bins, list(lines), f"Sources!$G${sources.row}", result.settings.empty_share)
                for place, lines in groupby(
                    result.bin_records(), lambda record: (record["product"], record["feature"])
                )
            }
            for record in result.records():
                total = sums.get((record["product"], record["feature"]))
                verdicts.add(record.values(), [(total, record["psi"])] if total else [])
    return data.getvalue()


def _source(result: Result) -> list[object]:
    settings, baseline = result.settings, result.baseline
    return [
        *(result.month, result.source, result.scope, result.measured_at, baseline.version, baseline.hash),
        *(settings.empty_share, settings.empty_bins, settings.significance, settings.min_rows),
        result.code_version,
    ]


def _add_bins(sheet: "_Sheet", lines: list[Record], empty_cell: str, empty_share: float) -> str:
    """Returns the formula of their PSI."""
    first, last = sheet.row + 1, sheet.row + len(lines)
    sides = {"E": "baseline_count", "F": "current_count"}
    totals = {column: sum(line[field] for line in lines) for column, field in sides.items()}
    for row, line in enumerate(lines, first):
        shares = [
            (
                f"=IF({column}{row}=0,{empty_cell},{column}{row}/SUM({column}{first}:{column}{last}))",
                line[field] / totals[column] or empty_share,
            )
            for column, field in sides.items()
        ]
        sheet.add(line.values(), [*shares, (f"=(J{row}-I{row})*LN(J{row}/I{row})", line["contribution"])])
    return f"=SUM(Bins!K{first}:K{last})"


class _Sheet:
    def __init__(self, book: Any, name: str, fields: Sequence[str]) -> None:
        self._sheet = book.add_worksheet(name)
        self._sheet.freeze_panes(1, 0)
        for column, field in enumerate(fields):
            self._sheet.set_column(
                column, column, 24 if field in ("feature", "bin") else max(len(field) + 3, 12)
            )
        self._sheet.write_row(0, 0, fields, book.add_format({"bold": True, "bottom": 1}))
        self.row = 1
        """The last one written, as a formula would name it."""

    def add(self, values: Iterable[object], formulas: Iterable[tuple[str, float]] = ()) -> None:
        """A formula comes with its value, for readers that do not calculate."""
        if self.row > _ROWS_PER_SHEET:
            raise InputError("That is more than a sheet can hold. Export one month at a time, with --month.")
        cells = list(values)
        for column, value in enumerate(cells):
            # `write` would take text in {=braces} for a formula, whatever the options say.
            write = self._sheet.write_string if value and isinstance(value, str) else self._sheet.write
            write(self.row, column, value)
        for column, (formula, figure) in enumerate(formulas, len(cells)):
            self._sheet.write_formula(self.row, column, formula, None, figure)
        self.row += 1
