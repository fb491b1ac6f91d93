"""The run of a range of months."""

from functools import partial

from psi_tasks import clock
from psi_tasks.errors import InputError, MonthsFailedError
from psi_tasks.months import Month
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.pipeline.runs.lost_history import require_history_of_reports
from psi_tasks.pipeline.runs.runner import StepRunner, deliver, evaluate, measure_what_can_be
from psi_tasks.pipeline.steps.measure import unread_months
from psi_tasks.pipeline.steps.progress import Summary, observer


def backfill(
    monitor: Monitor,
    start: str | int,
    end: str | int,
    runner: StepRunner,
    *,
    email: bool,
    force: bool,
    replace: bool,
) -> list[Summary]:
    call, months = partial(runner.call, monitor), _months(monitor, start, end)
    require_history_of_reports(monitor, rebuilt=months if replace else ())
    # An interrupted backfill has left counts that only need judging.
    revised = monitor.evaluate([])
    unread = months if force or replace else unread_months(monitor.state, months)
    measured, failures = measure_what_can_be(monitor, runner, unread, unread if replace else [])
    for found in measured.values():
        if found.refusal:
            observer.get().remark(found.refusal)
    stored = [month for month in months if month not in failures]
    if monitor.config.outcomes:
        reread = stored if force or replace else []
        call("measure-outcomes", lambda: monitor.measure_outcomes(stored, reread=reread, force=replace))
    revised += evaluate(monitor, runner, stored)
    summaries = call("report", lambda: monitor.report([*stored, *revised])) if stored else []
    summaries = [summary for summary in summaries if summary.month in stored]
    try:
        if email and stored:
            deliver(monitor, runner, stored, as_digest=True)
    finally:
        if summaries:
            runner.publish(monitor, summaries)
    if failures:
        raise MonthsFailedError(failures, measured)
    return summaries


def _months(monitor: Monitor, start: str | int, end: str | int) -> list[Month]:
    months = Month(start).through(Month(end))
    # Months that have not begun would be stored as empty.
    begun = Month(clock.now().astimezone(monitor.config.zone))
    if not (months := [month for month in months if month <= begun]):
        raise InputError(f"{Month(start)} has not begun. Start the backfill at {begun} or earlier.")
    return months
