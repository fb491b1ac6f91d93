"""The backfill flow."""

from prefect import flow

from psi_tasks.flows.artifacts import completed, name_the_run
from psi_tasks.flows.tasks import TaskRunner
from psi_tasks.pipeline.run import backfill_months
from psi_tasks.pipeline.steps.progress import Summary


@flow(name="psi-backfill", persist_result=False)
def backfill(
    config_path: str,
    start: str | int,
    end: str | int,
    email: bool = False,
    force: bool = False,
    replace: bool = False,
) -> list[Summary]:
    """Measure and report a range of months. With `email`, send one digest."""
    name_the_run(config_path, f"{start}..{end}")
    return completed(
        backfill_months(
            config_path, start, end, email=email, force=force, replace=replace, runner=TaskRunner()
        )
    )
