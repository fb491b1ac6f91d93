"""The command `summary`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from psi_tasks.cli.options import DEFAULT_CONFIG, Export, ExportOption, Output
from psi_tasks.cli.output import export, form_of
from psi_tasks.errors import PsiError

_IN_TABLES = (
    *("monitor", "status", "stopped", "missing_months", "score_psi", "expected_bad_rate", "bad_rate", "gini"),
    *("open_alerts", "acknowledged_alerts", "baseline_age_months"),
)


def summary(
    configs: Annotated[list[Path] | None, Argument(help="The monitors' config files.")] = None,
    period: Annotated[
        str | None, Option(help="YYYY-MM or YYYY-Qn. By default, the last complete month.")
    ] = None,
    form: ExportOption = Export.table,
    output: Output = None,
    html: Annotated[Path | None, Option(help="Also write the page to this file.")] = None,
    email: Annotated[bool, Option("--email", help="Mail it to `email.to` of the first config.")] = False,
) -> None:
    """Put several monitors' month or quarter on one page."""
    from psi_tasks.cli.console import say
    from psi_tasks.disk import write_whole
    from psi_tasks.pipeline.record.summary import summarise
    from psi_tasks.reporting.record.summary import ALERT_FIELDS, SUMMARY_FIELDS

    form = form_of(form, output)
    found = summarise(configs or [DEFAULT_CONFIG], period)
    tables = {
        "Summary": (
            _IN_TABLES if form == Export.table else SUMMARY_FIELDS,
            [line.record() for line in found.lines],
        ),
        "Alerts": (ALERT_FIELDS, [record for line in found.lines for record in line.alert_records()]),
    }
    export(tables, form, output)
    if html:
        write_whole(html, found.page(html.absolute().parent))
        say(f"Summary: {html}")
    if email:
        say(f"Sent {found.period} to {', '.join(found.send())}.")
    if errors := [f"{line.monitor} could not be read. {line.error}" for line in found.lines if line.error]:
        raise PsiError("\n".join(errors))
