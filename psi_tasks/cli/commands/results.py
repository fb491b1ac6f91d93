"""The command `results`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from psi_tasks.cli.options import (
    DEFAULT_CONFIG,
    BinsOption,
    ConfigOption,
    Format,
)
from psi_tasks.cli.output import emit, print_outcomes, print_results
from psi_tasks.errors import InputError


class Export(StrEnum):
    """The forms in which results can be written."""

    table = "table"
    csv = "csv"
    json = "json"
    xlsx = "xlsx"


def results(
    config: ConfigOption = DEFAULT_CONFIG,
    month: Annotated[str | None, Option(help="YYYY-MM. By default, all months.")] = None,
    bins: BinsOption = False,
    outcomes: Annotated[bool, Option("--outcomes", help="Bad rates, Gini and KS in place of PSI.")] = False,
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
    from psi_tasks.reporting.workbook import to_workbook

    if output and form == Export.table:
        if output.suffix.lower() not in (".csv", ".json", ".xlsx"):
            raise InputError(f"Name the file .csv, .json or .xlsx, or give --format, to write {output}.")
        form = Export(output.suffix.lower()[1:])
    with Monitor(config) as monitor:
        stored = [] if outcomes and form != Export.xlsx else monitor.results(month)
        on_outcomes = monitor.outcomes(month) if outcomes or form == Export.xlsx else []
    if outcomes and not on_outcomes:
        say("There are no outcomes yet. Set `outcomes`, run `psi-monitor freeze --outcomes`, and backfill.")
    elif not (stored or on_outcomes):
        say("Nothing has been measured yet. Try `psi-monitor run` or `psi-monitor backfill START END`.")
    if form == Export.xlsx:
        emit(
            to_workbook(stored, on_outcomes),
            output or (Path("results.xlsx") if sys.stdout.isatty() else None),
        )
    elif outcomes:
        print_outcomes(on_outcomes, bins, Format(form), output)
    else:
        print_results(stored, bins, Format(form), output=output)
