"""Where a monitor stands: months measured, missing and undelivered."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from psi_tasks.config.load import ConfigFile
from psi_tasks.history.outbox import Entry
from psi_tasks.history.records import Judgement
from psi_tasks.months import Month
from psi_tasks.pipeline.monitor import Monitor, open_monitor
from psi_tasks.pipeline.schedule import awaited_run, next_run, unfinished


class MonthStatus(NamedTuple):
    month: Month
    state: str
    """`settled`, `unsettled`, `provisional`, `empty` or `missing`."""
    rows: int | None = None
    baseline_version: int | None = None
    critical: int | None = None
    warning: int | None = None
    problems: str = ""
    messages: str = ""
    catch_up: bool = False
    """The next scheduled run takes it up."""


@dataclass(frozen=True)
class Status:
    name: str
    versions: dict[int, Month | None]
    next_run: datetime
    awaited: Month | None
    months: list[MonthStatus]
    undelivered: list[Entry]


def status(config_file: ConfigFile) -> Status:
    now = datetime.now(UTC)
    awaited = awaited_run(config_file, now)
    with open_monitor(config_file) as monitor:
        config, judgements = monitor.config, monitor.history.judgements()
        entries = [entry for entry in monitor.outbox.entries() if entry.state != "cancelled"]
        latest = list({(entry.period, entry.recipient): entry for entry in entries}.values())
        due = Month.last_complete(now, config.zone)
        owed, first = unfinished(monitor, due), min([due, *judgements])
        elapsed = [first.shift(step) for step in range(due.ordinal - first.ordinal + 1)]
        months = [
            _measured(monitor, judgements[month], latest)
            if month in judgements
            else MonthStatus(month, "missing")
            for month in sorted({*elapsed, *judgements})
        ]
        return Status(
            config.name,
            {baseline.version: baseline.effective for baseline in monitor.baseline_files},
            next_run(config, now),
            Month.last_complete(awaited, config.zone) if awaited else None,
            [it._replace(catch_up=it.month in owed) for it in months],
            [entry for entry in latest if entry.state != "sent"],
        )


def _measured(monitor: Monitor, judgement: Judgement, entries: list[Entry]) -> MonthStatus:
    measurement = judgement.measurement
    ended = "settled" if judgement.is_settled else "unsettled" if measurement.rows else "empty"
    statuses = Counter(verdict.status for verdict in monitor.history.verdicts(judgement.id))
    outcomes = Counter(entry.outcome for entry in entries if measurement.month in entry.period.months)
    return MonthStatus(
        measurement.month,
        "provisional" if judgement.provisional else ended,
        measurement.rows,
        measurement.baseline_version,
        statuses["critical"],
        statuses["warning"],
        ", ".join(sorted({problem.kind for problem in judgement.problems})),
        ", ".join(f"{count} {outcome}" for outcome, count in outcomes.items()),
    )
