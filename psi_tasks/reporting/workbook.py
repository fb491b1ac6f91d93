"""A workbook whose formulas recompute every figure from the counts."""

import io
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any

from psi_tasks.errors import InputError
from psi_tasks.stability.binning.labels import label
from psi_tasks.stability.drift.results import BIN_FIELDS, RESULT_FIELDS, Record, Result
from psi_tasks.stability.outcomes.records import OUTCOME_BIN_FIELDS, OUTCOME_FIELDS, OutcomeResult

_ROWS_PER_SHEET = 1_048_575
_CELL_FIELDS = ("month", "product", "outcome", "cell", "goods", "bads", "goods_so_far", "bads_so_far", "gap")
_SOURCE_FIELDS = (
    *("month", "source", "population", "measured_at", "baseline_version", "baseline_hash", "empty_share"),
    *("empty_bins", "significance", "min_rows", "code_version"),
)


def to_workbook(results: Sequence[Result], outcomes: Sequence[OutcomeResult] = ()) -> bytes:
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
        if outcomes:
            _add_outcomes(book, outcomes)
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


def _add_outcomes(book: Any, results: Sequence[OutcomeResult]) -> None:
    figures = ("expected_bad_rate", "bad_rate", "expected_bads", "gini", "ks")
    summary = _Sheet(book, "Outcomes", [*OUTCOME_FIELDS, *(f"recomputed_{name}" for name in figures)])
    bins = _Sheet(book, "OutcomeBins", [*OUTCOME_BIN_FIELDS, "recomputed_baseline_bad_rate", "recomputed_iv"])
    cells = _Sheet(book, "ScoreCells", _CELL_FIELDS)
    for result in results:
        record, formulas = result.record(), {}
        for feature in result.outcome.cohort.features:
            column = _add_outcome_bins(bins, list(result.bin_records(feature)))
            if feature == result.outcome.score:
                formulas["expected_bad_rate"] = f"=SUMPRODUCT({column('F')},{column('R')})/SUM({column('F')})"
                formulas["expected_bads"] = f"=SUMPRODUCT({column('I')}+{column('J')},{column('R')})"
        row = summary.row + 1
        formulas = {"bad_rate": f"=H{row}/G{row}", "expected_bads": f"=G{row}*K{row}"} | formulas
        if record["gini"] is not None:
            formulas |= _add_score_cells(cells, result)
        summary.add(
            record.values(),
            [None if record[name] is None else (formulas[name], record[name]) for name in figures],
        )


def _add_outcome_bins(sheet: "_Sheet", lines: list[Record]) -> Callable[[str], str]:
    """Returns what gives a column's range over them."""
    first, last = sheet.row + 1, sheet.row + len(lines)

    def column(letter: str) -> str:
        return f"OutcomeBins!{letter}{first}:{letter}{last}"

    overall = f"SUM({column('H')})/SUM({column('G')},{column('H')})"
    goods, bads = (f"({column(letter)}+0.5*({column(letter)}=0))/SUM({column(letter)})" for letter in "IJ")
    iv = f"=SUMPRODUCT(({column('I')}+{column('J')}>0)*({goods}-{bads})*LN(({goods})/({bads})))"
    for row, line in enumerate(lines, first):
        rate = f"=IF(G{row}+H{row}=0,{overall},H{row}/(G{row}+H{row}))", line["baseline_bad_rate"]
        sheet.add(
            line.values(), [rate, (iv, line["iv"]) if row == first and line["iv"] is not None else None]
        )
    return column


def _add_score_cells(sheet: "_Sheet", result: OutcomeResult) -> dict[str, str]:
    """Returns the formulas of Gini and KS."""
    assert result.cohort and result.cohort.score_cells and result.outcome.score_cells
    order = result.outcome.safest_first
    cells, first, last = result.cohort.score_cells.taken(order), sheet.row + 1, sheet.row + len(order)
    sides = {"E": cells.goods, "F": cells.bads}
    for place, row in enumerate(range(first, last + 1)):
        shares = [
            (
                f"=SUM({letter}{first}:{letter}{row})/SUM({letter}{first}:{letter}{last})",
                sum(side[: place + 1]) / sum(side),
            )
            for letter, side in sides.items()
        ]
        name = label(result.outcome.score_cells, [order[place]])
        values = [result.month, result.product, result.name, name, cells.goods[place], cells.bads[place]]
        sheet.add(values, [*shares, (f"=ABS(G{row}-H{row})", abs(shares[0][1] - shares[1][1]))])
    goods, bads, safer_goods, gaps = (f"ScoreCells!{letter}{first}:{letter}{last}" for letter in "EFGI")
    return {
        "gini": f"=2*SUMPRODUCT({bads},{safer_goods}-{goods}/SUM({goods})/2)/SUM({bads})-1",
        "ks": f"=MAX({gaps})",
    }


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

    def add(self, values: Iterable[object], formulas: Iterable[tuple[str, float] | None] = ()) -> None:
        """A formula comes with its value, for readers that do not calculate."""
        if self.row > _ROWS_PER_SHEET:
            raise InputError("That is more than a sheet can hold. Export one month at a time, with --month.")
        cells = list(values)
        for column, value in enumerate(cells):
            # `write` would take text in {=braces} for a formula, whatever the options say.
            write = self._sheet.write_string if value and isinstance(value, str) else self._sheet.write
            write(self.row, column, value)
        for column, formula in enumerate(formulas, len(cells)):
            if formula:
                self._sheet.write_formula(self.row, column, formula[0], None, formula[1])
        self.row += 1
