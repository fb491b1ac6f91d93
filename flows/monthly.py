"""The monthly flow, and the daily one that waits for a late load."""

from datetime import UTC, datetime

from prefect import flow
from prefect.runtime import flow_run

from psi_tasks.flows.tasks import as_task, task_steps
from psi_tasks.pipeline.report import Summary
from psi_tasks.pipeline.run import run_month
from psi_tasks.pipeline.schedule import awaited_run


@flow(name="psi-monthly", persist_result=False)
def monthly(
    config_path: str,
    month: str | int | None = None,
    email: bool = True,
    resend: bool = False,
    force: bool = False,
) -> list[Summary]:
    """Measure, report and deliver a month. By default, the one before the run's scheduled time."""
    return run_month(
        config_path,
        month,
        scheduled_for=flow_run.scheduled_start_time,
        email=email,
        resend=resend,
        force=force,
        steps=task_steps(config_path),
    )


@flow(name="psi-late-load", persist_result=False)
def late_load(config_path: str) -> list[Summary]:
    """Repeat the last scheduled run while its month is unfinished and in grace; else send pending mail."""
    steps = task_steps(config_path)
    # Now, not the scheduled time: after an outage, a week of these must not each repeat the run.
    if scheduled := as_task("find-late-load", awaited_run, config_path)(config_path, datetime.now(UTC)):
        return run_month(config_path, scheduled_for=scheduled, steps=steps)
    steps.deliver(config_path, [])
    return []
