"""When runs are due, and which months an unattended run takes up."""

from datetime import datetime, timedelta

from cronsim import CronSim

from psi_tasks import clock
from psi_tasks.config.model import Config
from psi_tasks.history.run_log import RunEvent
from psi_tasks.months import Month
from psi_tasks.pipeline.runs.failures import fallback_events
from psi_tasks.pipeline.runs.owed import Owed, due_months, owed
from psi_tasks.pipeline.steps import coverage
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.sources import open_source
from psi_tasks.stability.loads.volume import RECENT_MONTHS
from psi_tasks.stability.values.names import ALL

_HALF_A_DAY = timedelta(hours=12)


def next_run(config: Config, moment: datetime) -> datetime:
    return next(CronSim(config.schedule, moment.astimezone(config.zone)))


def daily_schedule(config: Config) -> str:
    """Every day, at the time of day of the monthly run."""
    run = next_run(config, clock.now())
    return f"{run.minute} {run.hour} * * *"


def run_events(state: MonitorState) -> list[RunEvent]:
    return [*fallback_events(state.config), *state.run_log.events()]


def owed_through(state: MonitorState, month: Month) -> Owed:
    return owed(run_events(state), state.history.evaluations(), month)


def take_up_overdue(state: MonitorState, month: Month) -> list[Month]:
    """Logs that `month` is due, and returns the months before it that are to be measured too."""
    state.run_log.add([RunEvent(month, "due")])
    unfinished = [earlier for earlier in owed_through(state, month).to_measure if earlier < month]
    overdue = sorted({*unfinished, *_changed(state, month, unfinished)})
    # Logged before they are read, so that a correction is still owed if this run is then stopped.
    reopened = [
        earlier for earlier in due_months(run_events(state), month)[:-1] if overdue and earlier >= overdue[0]
    ]
    state.run_log.add(RunEvent(earlier, "due") for earlier in reopened)
    return overdue


def awaited_run(state: MonitorState, moment: datetime) -> datetime | None:
    """The time of the last scheduled run, if its month is still unfinished and within its days of grace."""
    config = state.config
    # Starting half a day back leaves today's scheduled run to itself.
    scheduled = next(CronSim(config.schedule, (moment - _HALF_A_DAY).astimezone(config.zone), reverse=True))
    if moment - scheduled > timedelta(days=config.grace_days) + _HALF_A_DAY:
        return None
    month = config.last_complete_month(scheduled)
    outstanding = owed([RunEvent(month, "due"), *run_events(state)], state.history.evaluations(), month)
    awaiting_outcomes = {
        reading.told_with for reading in state.cohorts.current().values() if not reading.is_settled
    }
    return (
        scheduled if month in {*outstanding.to_measure, *outstanding.to_deliver, *awaiting_outcomes} else None
    )


def _changed(state: MonitorState, month: Month, known: list[Month]) -> list[Month]:
    """Recent months whose rows differ in number from when they were last read."""
    last_read = {
        earlier: reading.measurement.rows
        for reading in state.history.all_readings()
        if 0 < month.ordinal - (earlier := reading.measurement.month).ordinal <= RECENT_MONTHS
        and earlier not in known
    }
    if not last_read:
        return []
    selection = coverage.warehouse_selection(state.config, sorted(last_read))
    with open_source(state.config.warehouse) as source:
        census = source.census(selection.without_ids())
    return [earlier for earlier, rows in last_read.items() if census.rows(earlier)[ALL] != rows]
