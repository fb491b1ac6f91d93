"""Progress bars and summaries while the steps work."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from psi_tasks.cli.console import console, say, show, show_table
from psi_tasks.pipeline.steps.progress import Observer, Sent, Summary, observer
from psi_tasks.stability.values.names import ALL

if TYPE_CHECKING:
    from rich.progress import Progress

_MOST_ALERTS = 20


@contextmanager
def showing_progress() -> Iterator[None]:
    terminal = _Terminal()
    token = observer.set(terminal)
    try:
        yield
    finally:
        observer.reset(token)
        terminal.clear()


class _Terminal(Observer):
    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._task = ""

    def progress(self, task: str, done: int, total: int | None) -> None:
        if not console(stderr=True).is_terminal:
            return
        if self._bar is None or task != self._task:
            from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

            self.clear()
            columns = "{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
            self._bar, self._task = Progress(*columns, console=console(stderr=True), transient=True), task
            self._bar.add_task(task, total=total)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=done)

    def clear(self) -> None:
        if self._bar:
            self._bar.stop()
        self._bar = None

    def remark(self, text: str) -> None:
        say(text, "yellow")

    def reported(self, summaries: list[Summary]) -> None:
        self.clear()
        if len(summaries) > 1:
            _show_months(summaries)
            show(f"Reports: {summaries[-1].path.parent.parent / 'index.html'}")
        else:
            _show_month(summaries[-1])

    def sent(self, message: Sent) -> None:
        say(
            f"Sent {'a correction of ' if message.correction else ''}{message.period} to {message.recipient}."
        )


def _show_months(summaries: list[Summary]) -> None:
    rows = []
    for summary in summaries:
        statuses = _statuses(summary)
        loans = max((verdict.rows for verdict in summary.verdicts if verdict.product == ALL), default=None)
        worst = "".join(
            f"{alert.feature} in {alert.product}, {alert.psi:.4f}" for alert in summary.alerts[:1]
        )
        counts = [
            statuses[status] for status in ("critical", "warning", "acknowledged", "inconclusive", "stable")
        ]
        rows.append([summary.month, loans, *counts, summary.problems, worst])
    show_table(
        [
            "Month",
            "Rows",
            "Critical",
            "Warning",
            "Acknowledged",
            "Inconclusive",
            "Stable",
            "Data problems",
            "Top alert",
        ],
        rows,
    )
    for remark in summaries[-1].remarks:
        say(f"{summaries[-1].month}: {remark}", "yellow")


def _show_month(summary: Summary) -> None:
    show(summary.headline, "bold")
    for remark in summary.remarks:
        say(remark, "yellow")
    rows = [
        (alert.product, alert.feature, alert.psi, f"{alert.warning:g}", alert.rows, alert.status + mark)
        for alerts, mark in ((summary.alerts, ""), (summary.acknowledged, ", acknowledged"))
        for alert in alerts
    ]
    if rows:
        show_table(["Product", "Feature", "PSI", "Warning", "Rows", "Status"], rows[:_MOST_ALERTS])
    if (more := len(rows) - _MOST_ALERTS) > 0:
        show(f"... and {more} more: `psi-monitor results --month {summary.month}`.")
    show(", ".join(f"{count} {status}" for status, count in _statuses(summary).most_common()))
    if summary.provisional:
        say(f"{summary.month} has not ended, so it is provisional and is not mailed.", "yellow")
    show(f"Report: {summary.path}")


def _statuses(summary: Summary) -> Counter[str]:
    acknowledged = set(summary.acknowledged)
    return Counter(
        "acknowledged" if verdict in acknowledged else verdict.status for verdict in summary.verdicts
    )
