"""The command `results`."""

from typing import Annotated

from typer import Option

from psi_tasks.cli.options import (
    DEFAULT_CONFIG,
    BinsOption,
    ConfigOption,
    End,
    Export,
    ExportOption,
    Format,
    Output,
    Start,
)
from psi_tasks.cli.output import NOT_IN_TABLES, emit_workbook, form_of, print_records


def results(
    config: ConfigOption = DEFAULT_CONFIG,
    month: Annotated[str | None, Option(help="YYYY-MM. By default, all months.")] = None,
    start: Start = None,
    end: End = None,
    product: Annotated[list[str] | None, Option(help="Only this product. It may be repeated.")] = None,
    feature: Annotated[list[str] | None, Option(help="Only this feature. It may be repeated.")] = None,
    status: Annotated[list[str] | None, Option(help="Only this status. It may be repeated.")] = None,
    bins: BinsOption = False,
    outcomes: Annotated[bool, Option("--outcomes", help="Bad rates, Gini and KS in place of PSI.")] = False,
    form: ExportOption = Export.table,
    output: Output = None,
) -> None:
    """Print the current stored results."""
    from psi_tasks.cli.console import say
    from psi_tasks.pipeline.monitor import Monitor
    from psi_tasks.pipeline.record.selection import ResultFilter, SelectedResults

    form = form_of(form, output)
    with Monitor(config) as monitor:
        wanted = ResultFilter(month, start, end, product or (), feature or (), status or ())
        selected = SelectedResults(monitor.config.name, monitor.stored, wanted)
        if form == Export.xlsx:
            return emit_workbook(selected.workbook(), output, "results")
        fields, records = selected.outcome_records(bins) if outcomes else selected.records(bins)
    if not monitor.stored.evaluations and not records:
        say("Nothing has been measured yet. Try `psi-monitor run` or `psi-monitor backfill START END`.")
    elif outcomes and not records and not monitor.stored.outcomes.months():
        say("There are no outcomes yet. Set `outcomes`, run `psi-monitor freeze --outcomes`, and backfill.")
    elif not records:
        say("No result matches.")
    hidden = NOT_IN_TABLES if form == Export.table else ()
    return print_records(records, [name for name in fields if name not in hidden], Format(form), output)
