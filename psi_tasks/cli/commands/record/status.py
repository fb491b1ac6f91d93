"""The command `status`."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from psi_tasks.cli.options import DEFAULT_CONFIG, ConfigOption, Format, FormatOption

if TYPE_CHECKING:
    from psi_tasks.pipeline.runs.status import MonthStatus

from psi_tasks.cli.output import print_records


def status(config: ConfigOption = DEFAULT_CONFIG, form: FormatOption = Format.table) -> None:
    """Show the months that are measured, missing and undelivered."""
    from psi_tasks.cli.console import show, show_table
    from psi_tasks.pipeline.monitor import Monitor
    from psi_tasks.pipeline.runs.status import MonthStatus
    from psi_tasks.pipeline.runs.status import status as find_status

    with Monitor(config) as monitor:
        found = find_status(monitor.state, monitor.stored)
    if form != Format.table:
        print_records([line._asdict() for line in found.months], MonthStatus._fields, form)
        return
    versions = [
        f"v{version}" + (f" from {start}" if start else "") for version, start in found.versions.items()
    ]
    show(f"{found.name}. Baseline: {', '.join(versions) or 'not frozen yet'}.", "bold")
    headers = [
        "Month",
        "State",
        "Rows",
        "Baseline",
        "Critical",
        "Warning",
        "Acknowledged",
        "Data problems",
        "Messages",
        "Next run",
    ]
    show_table(headers, _status_rows(found.months))
    for entry in found.undelivered:
        detail = f" ({entry.detail})" if entry.detail else ""
        show(f"Undelivered: {entry.period} to {entry.recipient}: {entry.delivery_state}{detail}", "yellow")
    if not found.versions:
        show("Next: `psi-monitor freeze`.")
    elif found.awaited:
        show(f"{found.awaited} is unfinished; under `serve` it is tried daily while its grace lasts.")
    show(f"Next scheduled run: {found.next_run:%Y-%m-%d %H:%M %Z}")


def _status_rows(months: Sequence[MonthStatus]) -> Iterable[Sequence[object]]:
    """A stretch of missing months is one row."""
    for _, stretch in groupby(
        months, key=lambda line: line.catch_up if line.state == "missing" else line.month
    ):
        first, *rest = stretch
        period = f"{first.month} to {rest[-1].month}" if rest else first.month
        yield (
            period,
            *first[1:6],
            first.acknowledged,
            first.problems,
            first.messages,
            "catches up" if first.catch_up else "",
        )
