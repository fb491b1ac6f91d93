"""Noticing that the history is not the one that the reports were written from."""

import re
from collections.abc import Collection

from psi_tasks.errors import PsiError, listed
from psi_tasks.months import Month
from psi_tasks.pipeline.monitor import Monitor


def require_history_of_reports(monitor: Monitor, rebuilt: Collection[Month] = ()) -> None:
    """A history that is lost, or is an old copy, would mail months again and drop them from the index."""
    folder, ended = monitor.config.report_folder, monitor.config.last_complete_month()
    # Listed first, since a rival run stores a month before it writes the report.
    names = sorted(page.parent.name for page in folder.glob("*/report.html"))
    reported = [Month(name) for name in names if re.fullmatch(r"\d{4}-\d\d", name) and name <= ended]
    stored = monitor.state.history.readings()
    if (lost := [month for month in reported if month not in stored]) and not set(lost) <= set(rebuilt):
        raise PsiError(
            f"{folder} has reports of {listed(lost)}, but {monitor.state.database.place} has no such "
            "results. Restore the history from a backup, or check `history.url`. To count them afresh, run "
            f"`psi-monitor backfill {lost[0]} {lost[-1]} --replace`; to start anew, move the folder away."
        )
