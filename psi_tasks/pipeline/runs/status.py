"""Where a monitor stands: months measured, missing and undelivered."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from psi_tasks import clock
from psi_tasks.history.cohorts import CohortReading
from psi_tasks.history.outbox import Entry
from psi_tasks.history.records import Evaluation
from psi_tasks.months import Month
from psi_tasks.pipeline.runs.schedule import awaited_run, next_run, owed_through
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import StoredResults
from psi_tasks.reporting.index import MonthLine


class MonthStatus(NamedTuple):
    """One month's line in `status`."""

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
    acknowledged: int | None = None
    """These count as neither critical nor warning."""


@dataclass(frozen=True)
class MonitorStatus:
    """What has been measured and delivered, and what is due."""

    name: str
    versions: dict[int, Month | None]
    next_run: datetime
    awaited: Month | None
    months: list[MonthStatus]
    undelivered: list[Entry]


def status(state: MonitorState, stored: StoredResults) -> MonitorStatus:
    stored.refresh()
    config, now, evaluations = state.config, clock.now(), stored.evaluations
    entries = [entry for entry in state.outbox.entries() if entry.state != "cancelled"]
    latest = {(month, entry.recipient): entry for entry in entries for month in entry.months}
    due = config.last_complete_month(now)
    owed, first = owed_through(state, due), min([due, *evaluations])
    elapsed = [first.shift(step) for step in range(due.ordinal - first.ordinal + 1)]
    cohorts = state.cohorts.readings()
    months = [
        _measured(
            stored, evaluations[month], cohorts, [entry for (of, _), entry in latest.items() if of == month]
        )
        if month in evaluations
        else MonthStatus(month, "missing")
        for month in sorted({*elapsed, *evaluations})
    ]
    awaited = awaited_run(state, now)
    return MonitorStatus(
        config.name,
        {baseline.version: baseline.effective for baseline in state.baseline_files},
        next_run(config, now),
        config.last_complete_month(awaited) if awaited else None,
        [line._replace(catch_up=line.month in owed.to_measure + owed.to_deliver) for line in months],
        [entry for entry in dict.fromkeys(latest.values()) if entry.state != "sent"],
    )


def _measured(
    stored: StoredResults, evaluation: Evaluation, cohorts: Mapping[int, CohortReading], entries: list[Entry]
) -> MonthStatus:
    measurement = evaluation.measurement
    ended = "settled" if evaluation.is_settled else "unsettled" if measurement.rows else "empty"
    past = stored.past(measurement.month)
    statuses = MonthLine.of(past, stored.accepted).statuses + Counter(status for _, status in past.risk)
    told = [
        performance
        for reading_id in evaluation.risk.cohorts
        for performance in cohorts[reading_id].performances
    ]
    problems = {str(performance.reason) for performance in told if performance.status == "error"}
    deliveries = Counter(entry.delivery_state for entry in entries)
    return MonthStatus(
        measurement.month,
        "provisional" if evaluation.provisional else ended,
        measurement.rows,
        measurement.baseline_version,
        statuses["critical"],
        statuses["warning"],
        ", ".join(sorted(problems.union(problem.kind for problem in evaluation.problems))),
        ", ".join(f"{count} {state}" for state, count in deliveries.items()),
        acknowledged=statuses["acknowledged"],
    )
