"""Workbooks. That of the results has formulas that recompute every figure from the counts."""

import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from psi_tasks.errors import InputError
from psi_tasks.reporting.record.records import STORED_RESULT_FIELDS
from psi_tasks.stability.binning.labels import label
from psi_tasks.stability.drift.results import BIN_FIELDS, Record, Result
from psi_tasks.stability.outcomes.figures import bad_rates
from psi_tasks.stability.outcomes.records import OUTCOME_BIN_FIELDS, OUTCOME_FIELDS, OutcomeResult

_ROWS_PER_SHEET = 1_048_575
_WIDTHS = {
    "detail": 160,
    "reason": 24,
    "at": 26,
    "kind": 17,
    "monitor": 20,
    "feature": 24,
    "subject": 30,
    "bin": 24,
}
_CELL_FIELDS = (
    *("month", "product", "outcome", "cell", "goods", "bads", "baseline_goods", "baseline_bads"),
    *("baseline_bad_rate", "goods_so_far", "bads_so_far", "gap"),
)
_SOURCE_FIELDS = (
    *("month", "source", "population", "measured_at", "baseline_version", "baseline_hash", "empty_share"),
    *("empty_bins", "significance", "min_rows", "code_version"),
)


def to_workbook(results: Sequence[tuple[Result, list[Record]]], outcomes: Sequence[OutcomeResult]) -> bytes:
    """Each result comes with its records."""
    with _new_workbook(data := io.BytesIO()) as book:
        verdicts = _Sheet(book, "Results", [*STORED_RESULT_FIELDS, "recomputed_psi"])
        bins = _Sheet(
            book, "Bins", [*BIN_FIELDS, "expected_share", "actual_share", "recomputed_contribution"]
        )
        sources = _Sheet(book, "Sources", _SOURCE_FIELDS)
        for result, records in results:
            sources.add(_source(result))
            sums = {
                place: _add_bins(bins, list(lines), f"Sources!$G${sources.row}", result.settings.empty_share)
                for place, lines in groupby(
                    result.bin_records(), lambda record: (record["product"], record["feature"])
                )
            }
            for record in records:
                total = sums.get((record["product"], record["feature"]))
                verdicts.add(record.values(), [(total, record["psi"])] if total else [])
        if outcomes:
            _add_outcomes(book, outcomes)
    return data.getvalue()


def plain_workbook(tables: Mapping[str, tuple[Sequence[str], Sequence[Record]]]) -> bytes:
    """A sheet for each table, from its fields and its records."""
    with _new_workbook(data := io.BytesIO()) as book:
        for name, (fields, records) in tables.items():
            sheet = _Sheet(book, name, fields)
            for record in records:
                sheet.add(record[field] for field in fields)
    return data.getvalue()


def _new_workbook(data: io.BytesIO) -> Any:
    import xlsxwriter

    return xlsxwriter.Workbook(
        data, {"constant_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    )


def _source(result: Result) -> list[object]:
    settings, baseline = result.settings, result.baseline
    return [
        *(result.month, result.source, result.scope, result.measured_at, baseline.version, baseline.hash),
        *(settings.empty_share, settings.empty_bins, settings.significance, settings.min_rows),
        result.code_version,
    ]


def _add_bins(sheet: _Sheet, lines: list[Record], empty_cell: str, empty_share: float) -> str:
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
        row = summary.row + 1
        formulas = {"bad_rate": f"=H{row}/G{row}", "expected_bads": f"=G{row}*K{row}"} | formulas
        if result.usable_cohort and result.usable_cohort.score_cells:
            formulas |= _add_score_cells(cells, result)
        summary.add(
            record.values(),
            [None if record[name] is None else (formulas[name], record[name]) for name in figures],
        )


def _add_outcome_bins(sheet: _Sheet, lines: list[Record]) -> Callable[[str], str]:
    """Returns what gives a column's range over them."""
    first, last = sheet.row + 1, sheet.row + len(lines)

    def column(letter: str) -> str:
        return f"OutcomeBins!{letter}{first}:{letter}{last}"

    goods, bads = (f"({column(letter)}+0.5*({column(letter)}=0))/SUM({column(letter)})" for letter in "IJ")
    iv = f"=SUMPRODUCT(({column('I')}+{column('J')}>0)*({goods}-{bads})*LN(({goods})/({bads})))"
    for row, line in enumerate(lines, first):
        rate = _rate_formula(row, first, last), line["baseline_bad_rate"]
        sheet.add(
            line.values(), [rate, (iv, line["iv"]) if row == first and line["iv"] is not None else None]
        )
    return column


def _add_score_cells(sheet: _Sheet, result: OutcomeResult) -> dict[str, str]:
    """Safest first, and then those without a rank.

    Returns the formulas of the figures that come from them.
    """
    outcome, ranked = result.outcome, result.outcome.safest_first
    assert result.cohort and result.cohort.score_cells and outcome.score_cells and outcome.cohort.score_cells
    order = [*ranked, *(index for index in range(outcome.score_cells.size) if index not in ranked)]
    now, before = (cells.taken(order) for cells in (result.cohort.score_cells, outcome.cohort.score_cells))
    first, last_ranked, last = sheet.row + 1, sheet.row + len(ranked), sheet.row + len(order)
    sides = {"E": now.goods[: len(ranked)], "F": now.bads[: len(ranked)]}
    for place, (row, rate) in enumerate(zip(range(first, last + 1), bad_rates(before).tolist(), strict=True)):
        formulas = [(_rate_formula(row, first, last), rate)]
        if row <= last_ranked and all(map(any, sides.values())):
            formulas += [
                (
                    f"=SUM({letter}{first}:{letter}{row})/SUM({letter}{first}:{letter}{last_ranked})",
                    sum(side[: place + 1]) / sum(side),
                )
                for letter, side in sides.items()
            ]
            formulas.append((f"=ABS(J{row}-K{row})", abs(formulas[1][1] - formulas[2][1])))
        counts = [side[place] for side in (now.goods, now.bads, before.goods, before.bads)]
        sheet.add(
            [result.month, result.product, result.name, label(outcome.score_cells, [order[place]]), *counts],
            formulas,
        )
    goods, bads, safer_goods, gaps = (
        f"ScoreCells!{letter}{first}:{letter}{last_ranked}" for letter in "EFJL"
    )
    all_goods, all_bads, rates = (f"ScoreCells!{letter}{first}:{letter}{last}" for letter in "EFI")
    return {
        "expected_bads": f"=SUMPRODUCT({all_goods}+{all_bads},{rates})",
        "gini": f"=2*SUMPRODUCT({bads},{safer_goods}-{goods}/SUM({goods})/2)/SUM({bads})-1",
        "ks": f"=MAX({gaps})",
    }


def _rate_formula(row: int, first: int, last: int) -> str:
    """From the baseline's goods in column G and its bads in H."""
    return f"=IF(G{row}+H{row}=0,SUM(H{first}:H{last})/SUM(G{first}:H{last}),H{row}/(G{row}+H{row}))"


class _Sheet:
    def __init__(self, book: Any, name: str, fields: Sequence[str]) -> None:
        self._sheet = book.add_worksheet(name)
        self._sheet.freeze_panes(1, 0)
        for column, field in enumerate(fields):
            self._sheet.set_column(column, column, _WIDTHS.get(field, max(len(field) + 3, 12)))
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
