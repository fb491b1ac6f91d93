"""Commands that print figures."""

import sys
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from psi_tasks.cli.options import (
    DEFAULT_CONFIG,
    Bins,
    ColumnNameList,
    ConfigOption,
    DecimalMark,
    Delimiter,
    Encoding,
    FailOn,
    Format,
    FormatOption,
    HeaderRow,
    Sheet,
)
from psi_tasks.cli.running import LEVEL_WAS_MET
from psi_tasks.errors import InputError, PsiError

if TYPE_CHECKING:
    from psi_tasks.pipeline.runs.status import MonthStatus
    from psi_tasks.stability.results import Result

_NOT_IN_TABLES = {"band", "critical", "baseline_rows", "baseline_version", "noise_level", "provisional"}
_NOT_IN_COMPARE = {"month", "product", "baseline_version", "provisional"}


class Export(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"
    xlsx = "xlsx"


def results(
    config: ConfigOption = DEFAULT_CONFIG,
    month: Annotated[str | None, Option(help="YYYY-MM. By default, all months.")] = None,
    bins: Bins = False,
    form: Annotated[
        Export, Option("--format", help="xlsx has formulas that recompute every PSI.")
    ] = Export.table,
    output: Annotated[
        Path | None, Option("--output", "-o", help="A file to write instead of printing.")
    ] = None,
) -> None:
    """Print the current stored results."""
    from psi_tasks.cli.console import say
    from psi_tasks.pipeline.monitor import Monitor
    from psi_tasks.reporting.exports import to_workbook

    if output and form == Export.table:
        if output.suffix.lower() not in (".csv", ".json", ".xlsx"):
            raise InputError(f"Name the file .csv, .json or .xlsx, or give --format, to write {output}.")
        form = Export(output.suffix.lower()[1:])
    with Monitor(config) as monitor:
        stored = monitor.results(month)
    if not stored:
        say("Nothing has been measured yet. Try `psi-monitor run` or `psi-monitor backfill START END`.")
    if form == Export.xlsx:
        _emit(to_workbook(stored), output or (Path("results.xlsx") if sys.stdout.isatty() else None))
    else:
        _print_results(stored, bins, Format(form), output=output)


def compare(
    baseline: Annotated[Path, Argument(help="The modelling sample's file.")],
    current: Annotated[Path, Argument(help="The file to compare with it.")],
    bins: Bins = False,
    form: FormatOption = Format.table,
    html: Annotated[Path | None, Option(help="Also write the report to this file.")] = None,
    fail_on: FailOn = None,
    encoding: Encoding = None,
    decimal: DecimalMark = None,
    sheet: Sheet = None,
    delimiter: Delimiter = None,
    header_row: HeaderRow = None,
    column_names: ColumnNameList = None,
) -> None:
    """The PSI of two files' columns, with no config."""
    from psi_tasks.cli.console import say
    from psi_tasks.cli.watching import watched
    from psi_tasks.disk import write_whole
    from psi_tasks.pipeline.compare import compare_files
    from psi_tasks.reporting import Renderer

    with watched():
        story, notes = compare_files(
            baseline,
            current,
            encoding=encoding,
            decimal=decimal,
            sheet=sheet,
            delimiter=delimiter,
            header_row=header_row,
            column_names=column_names,
        )
    renderer, result = Renderer(None), story.result
    for remark in [*notes, *renderer.overview(story).problems]:
        say(remark, "yellow")
    _print_results([result], bins, form, without=_NOT_IN_COMPARE)
    if html:
        write_whole(html, renderer.report(story))
        say(f"Report: {html}")
    if not any(verdict.rows for verdict in result.verdicts):
        raise Exit(1)
    if fail_on and renderer.meets(story, fail_on):
        raise Exit(LEVEL_WAS_MET)


def status(config: ConfigOption = DEFAULT_CONFIG, form: FormatOption = Format.table) -> None:
    """Show the months that are measured, missing and undelivered."""
    from psi_tasks.cli.console import show, show_table
    from psi_tasks.pipeline.monitor import Monitor
    from psi_tasks.pipeline.runs.status import MonthStatus
    from psi_tasks.pipeline.runs.status import status as find_status

    with Monitor(config) as monitor:
        found = find_status(monitor.state)
    if form != Format.table:
        _print([it._asdict() for it in found.months], MonthStatus._fields, form)
        return
    versions = [f"v{it}" + (f" from {start}" if start else "") for it, start in found.versions.items()]
    show(f"{found.name}. Baseline: {', '.join(versions) or 'not frozen yet'}.", "bold")
    headers = [
        "Month",
        "State",
        "Rows",
        "Baseline",
        "Critical",
        "Warning",
        "Data problems",
        "Messages",
        "Next run",
    ]
    show_table(headers, _status_rows(found.months))
    for entry in found.undelivered:
        detail = f" ({entry.detail})" if entry.detail else ""
        show(f"Undelivered: {entry.period} to {entry.recipient}: {entry.outcome}{detail}", "yellow")
    if not found.versions:
        show("Next: `psi-monitor freeze`.")
    elif found.awaited:
        show(f"{found.awaited} is unfinished; under `serve` it is tried daily while its grace lasts.")
    show(f"Next scheduled run: {found.next_run:%Y-%m-%d %H:%M %Z}")


def suggest(config: ConfigOption = DEFAULT_CONFIG) -> None:
    """Propose a warning level for each product, from its stored history and sample size."""
    from psi_tasks.cli.console import show, show_table
    from psi_tasks.pipeline.monitor import Monitor
    from psi_tasks.stability import tuning

    with Monitor(config) as monitor:
        monitor.stored.refresh()
        months = [monitor.stored.past(month) for month in monitor.stored.evaluations]
    suggestions = tuning.suggest(months, monitor.config.psi.significance)
    if not suggestions:
        raise PsiError("There is no history to learn from. Run `psi-monitor backfill START END` first.")
    show_table(
        [
            "Product",
            "Months",
            "Typical rows",
            "Noise level",
            "Current",
            "Suggested",
            "Past alerts at each level",
        ],
        [
            (
                *(
                    it.product,
                    it.months,
                    it.typical_rows,
                    it.noise_level,
                    f"{it.current:g}",
                    f"{it.suggested:g}",
                ),
                ", ".join(f"{level:g}: {alerts}" for level, alerts in it.alerts_by_level.items()),
            )
            for it in suggestions
        ],
    )
    show("Set a level under `thresholds.products`; a backfill then judges stored months afresh.")


def _status_rows(months: Sequence["MonthStatus"]) -> Iterable[Sequence[object]]:
    """A stretch of missing months is one row."""
    for _, stretch in groupby(months, key=lambda it: it.catch_up if it.state == "missing" else it.month):
        first, *rest = stretch
        period = f"{first.month} to {rest[-1].month}" if rest else first.month
        yield period, *first[1:-1], "catches up" if first.catch_up else ""


def _print_results(
    stored: Sequence["Result"],
    bins: bool,
    form: Format,
    without: Iterable[str] = (),
    output: Path | None = None,
) -> None:
    from psi_tasks.stability.results import BIN_FIELDS, RESULT_FIELDS

    hidden = {*without, *(_NOT_IN_TABLES if form == Format.table else ())}
    fields = [name for name in (BIN_FIELDS if bins else RESULT_FIELDS) if name not in hidden]
    records = [it for result in stored for it in (result.bin_records() if bins else result.records())]
    _print(records, fields, form, output)


def _print(
    records: list[dict[str, Any]], fields: Sequence[str], form: Format, output: Path | None = None
) -> None:
    from psi_tasks.cli.console import show_table
    from psi_tasks.reporting.exports import to_csv, to_json

    if form == Format.table:
        used = [
            name for name in fields if any(record[name] not in (None, "") for record in records)
        ] or fields
        show_table(used, [[record[name] for name in used] for record in records])
    else:
        text = (to_csv if form == Format.csv else to_json)(records, fields)
        # Excel takes a CSV file for UTF-8 only if it has the byte-order mark.
        _emit(text.encode("utf-8-sig" if output and form == Format.csv else "utf-8"), output)


def _emit(data: bytes, output: Path | None) -> None:
    from psi_tasks.cli.console import say, show_bytes
    from psi_tasks.disk import write_whole

    if output:
        write_whole(output, data)
        say(f"Wrote {output}")
    else:
        show_bytes(data)
