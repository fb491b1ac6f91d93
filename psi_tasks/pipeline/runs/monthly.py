"""The run of one month, after all that is owed before it."""

from datetime import datetime
from functools import partial
from typing import NamedTuple

from psi_tasks import clock
from psi_tasks.errors import EmptyMonthError, MonthsFailedError, PsiError
from psi_tasks.history.run_log import RunEvent
from psi_tasks.months import Month
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.pipeline.runs.failures import is_known, tell_failure
from psi_tasks.pipeline.runs.lost_history import require_history_of_reports
from psi_tasks.pipeline.runs.owed import MONTHS_TO_KEEP_TRYING, due_months
from psi_tasks.pipeline.runs.runner import StepRunner, deliver, evaluate, measure_what_can_be
from psi_tasks.pipeline.runs.schedule import owed_through, run_events, take_up_overdue
from psi_tasks.pipeline.steps.measure import Measured
from psi_tasks.pipeline.steps.progress import Summary, observer
from psi_tasks.stability.drift.verdicts import ALERTS


class MonthlyRun(NamedTuple):
    """The options of one run."""

    month: Month | None
    """None for the last complete one at `scheduled_for`, and all that is owed before it."""
    scheduled_for: datetime
    email: bool
    resend: bool
    force: bool


def run(monitor: Monitor, options: MonthlyRun, runner: StepRunner) -> list[Summary]:
    call, state, started = partial(runner.call, monitor), monitor.state, clock.now()
    asked = options.month or monitor.config.last_complete_month(options.scheduled_for)
    catches_up = options.month is None
    require_history_of_reports(monitor)

    overdue = call("find-overdue-months", lambda: take_up_overdue(state, asked)) if catches_up else []
    measured, failures = measure_what_can_be(
        monitor, runner, [*overdue, asked], [asked] if options.force else []
    )
    failures |= _still_provisional(monitor, measured)
    if failures and not catches_up:
        raise MonthsFailedError(failures, measured)
    for month, found in measured.items():
        if found.refusal and month not in failures and (found.is_new_refusal or month == options.month):
            observer.get().remark(found.refusal)
    read = [] if asked in failures else [asked]
    if monitor.config.outcomes:
        due = due_months(run_events(state), asked)[-MONTHS_TO_KEEP_TRYING:] if catches_up else read
        step = partial(
            monitor.measure_outcomes,
            due,
            reread=read,
            force=options.force,
            told_with=asked if catches_up else None,
        )
        call("measure-outcomes", step)
    revised = evaluate(monitor, runner, read)

    if read and _has_alerts(monitor, asked):
        call("explain", lambda: monitor.explain_alerts(asked))

    owed = owed_through(state, asked).to_deliver if catches_up else []
    unreported = [month for month in owed if not (monitor.config.report_folder / month).is_dir()]
    months = sorted({*read, *revised, *unreported})
    summaries = call("report", lambda: monitor.report(months)) if months else []
    summaries = [summary for summary in summaries if summary.month <= asked]

    send = partial(
        deliver,
        monitor,
        runner,
        [*owed, *read],
        together=catches_up,
        corrections=revised,
        resend=read if options.resend else [],
        requested_at=started,
    )
    try:
        if options.email:
            send()
    except PsiError as error:
        if not _are_news(monitor, asked, failures):
            raise
        observer.get().remark(str(error))
    finally:
        if summaries:
            runner.publish(monitor, summaries)

    if _are_news(monitor, asked, failures):
        raise MonthsFailedError(failures, measured)
    _mention_old_failures(monitor, failures, options.email)
    if not measured[asked].rows:
        kept = ", so its stored results were kept" if measured[asked].refusal else ""
        raise EmptyMonthError(
            f"{asked} has no rows{kept}. Check the load, or name another month with --month."
        )
    return summaries


def _has_alerts(monitor: Monitor, month: Month) -> bool:
    [result] = monitor.results(month)
    return any(verdict.status in ALERTS for verdict in result.verdicts)


def _still_provisional(monitor: Monitor, measured: dict[Month, Measured]) -> dict[Month, PsiError]:
    """A provisional month is never mailed, so only a failure can tell anyone that it stays so."""
    ended, history = monitor.config.last_complete_month(), monitor.state.history
    return {
        month: PsiError(f"{month} has ended, but only a read from before its end is stored. {found.refusal}")
        for month, found in measured.items()
        if found.refusal and month <= ended and history.readings()[month].provisional
    }


def _are_news(monitor: Monitor, asked: Month, failures: dict[Month, PsiError]) -> bool:
    """An earlier month that fails as it did before does not fail this run too."""
    if not failures or asked in failures:
        return bool(failures)
    log = run_events(monitor.state)
    return not all(
        is_known(RunEvent(month, "failed", cause=str(error)), log) for month, error in failures.items()
    )


def _mention_old_failures(monitor: Monitor, failures: dict[Month, PsiError], email: bool) -> None:
    for month, error in failures.items():
        observer.get().remark(f"{month} still cannot be measured. {error}")
    if failures:
        # The first notice may not have left.
        causes = {month: str(error) for month, error in failures.items()}
        tell_failure(monitor.config, max(failures), causes, enabled=email)
