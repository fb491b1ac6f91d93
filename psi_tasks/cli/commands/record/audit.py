"""The command `audit`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from psi_tasks.cli.options import DEFAULT_CONFIG, ConfigOption, End, Export, ExportOption, Output, Start
from psi_tasks.cli.output import export, form_of


def audit(
    config: ConfigOption = DEFAULT_CONFIG,
    start: Start = None,
    end: End = None,
    form: ExportOption = Export.table,
    output: Output = None,
    messages: Annotated[
        Path | None,
        Option(help="Also write the period's messages and reports to this folder, as they were sent."),
    ] = None,
) -> None:
    """List what was measured, changed, accepted and sent."""
    from psi_tasks.cli.console import say
    from psi_tasks.pipeline.monitor import Monitor
    from psi_tasks.reporting.record.audit import AUDIT_FIELDS

    form = form_of(form, output)
    with Monitor(config) as monitor:
        events = monitor.audit(start, end)
        if messages:
            say(f"Wrote {len(monitor.write_messages(messages, start, end))} messages to {messages}")
    export({"Audit": (AUDIT_FIELDS, events)}, form, output)
