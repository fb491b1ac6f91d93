"""The monthly flow, and the daily one that waits for a late load."""

from typing import Any

from prefect import flow
from prefect.client.schemas.objects import FlowRun
from prefect.runtime import flow_run

from psi_tasks import clock
from psi_tasks.config.load import load_valid_basics
from psi_tasks.flows.artifacts import completed, name_the_run
from psi_tasks.flows.tasks import TaskRunner
from psi_tasks.months import Month
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.pipeline.run import failure_notice, run_month
from psi_tasks.pipeline.runs.failures import tell_failure
from psi_tasks.pipeline.runs.runner import deliver
from psi_tasks.pipeline.runs.schedule import awaited_run
from psi_tasks.pipeline.steps.progress import Summary

_KILLED = "The run's process was stopped before it had finished. Check the machine's memory and its logs."


def _tell_of_crash(flow: Any, flow_run: FlowRun, state: Any) -> None:
    """A killed process runs no `except` clause, so Prefect's runner calls this from its own."""
    parameters = flow_run.parameters
    month = Month(parameters["month"]) if parameters.get("month") else None
    tell_failure(
        load_valid_basics(parameters["config_path"]),
        month,
        _KILLED,
        enabled=parameters.get("email", True),
        scheduled_for=flow_run.expected_start_time,
    )


@flow(name="psi-monthly", persist_result=False, on_crashed=[_tell_of_crash])
def monthly(
    config_path: str,
    month: str | int | None = None,
    email: bool = True,
    resend: bool = False,
    force: bool = False,
) -> list[Summary]:
    """Measure, report and deliver a month. By default, the one before the run's scheduled time."""
    name_the_run(config_path, month)
    summaries = run_month(
        config_path,
        month,
        scheduled_for=flow_run.scheduled_start_time,
        email=email,
        resend=resend,
        force=force,
        runner=TaskRunner(),
    )
    return completed(summaries)


@flow(name="psi-late-load", persist_result=False, on_crashed=[_tell_of_crash])
def late_load(config_path: str) -> list[Summary]:
    """Repeat the last scheduled run while its month is unfinished and in grace; else send pending mail.

    On the config's day, it then watches the last days.
    """
    runner = TaskRunner()
    name_the_run(config_path, f"daily {clock.now():%Y-%m-%d}")
    try:
        return completed(_repeat_late_run(config_path, runner))
    finally:
        with Monitor(config_path) as monitor:
            if monitor.config.is_watched_on(clock.now().astimezone(monitor.config.zone).date()):
                runner.call(monitor, "watch", lambda: monitor.watch().text)


def _repeat_late_run(config_path: str, runner: TaskRunner) -> list[Summary]:
    with failure_notice(config_path, None), Monitor(config_path) as monitor:
        # Now, not the scheduled time: after an outage, a week of these must not each repeat the run.
        scheduled = runner.call(monitor, "find-late-load", lambda: awaited_run(monitor.state, clock.now()))
        if not scheduled:
            deliver(monitor, runner, [])
            return []
    return run_month(config_path, scheduled_for=scheduled, runner=runner)
