"""Each monitor's deployments, and serving them."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from prefect import Flow, serve
from prefect.deployments.runner import RunnerDeployment
from prefect.schedules import Cron, Schedule
from prefect.settings import get_current_settings
from prefect.types.entrypoint import EntrypointType

from psi_tasks.config.cron import plain_cron
from psi_tasks.config.load import load_config
from psi_tasks.errors import InputError
from psi_tasks.flows.artifacts import tags_of
from psi_tasks.flows.backfill import backfill
from psi_tasks.flows.freeze import freeze
from psi_tasks.flows.local_server import local_server
from psi_tasks.flows.monthly import late_load, monthly
from psi_tasks.flows.runtime import prefect_api
from psi_tasks.pipeline.runs.schedule import daily_schedule


def served_schedule(cron: str, timezone: str) -> Schedule:
    expression, either_day = plain_cron(cron)
    return Cron(expression, timezone=timezone, day_or=either_day)


def deployments(config_file: str | Path, work_pool: str | None = None) -> list[RunnerDeployment]:
    config = load_config(config_file)
    crons: list[tuple[Flow[..., Any], str | None]] = [
        (monthly, config.schedule),
        (late_load, daily_schedule(config)),
        (backfill, None),
        (freeze, None),
    ]
    return [
        RunnerDeployment.from_flow(
            flow,
            name=config.name,
            schedule=served_schedule(cron, config.timezone) if cron else None,
            tags=tags_of(config.name),
            parameters={"config_path": str(Path(config_file).absolute())},
            work_pool_name=work_pool,
            entrypoint_type=EntrypointType.MODULE_PATH,
        )
        for flow, cron in crons
    ]


def serve_monitors(
    config_files: Sequence[Path], port: int, work_pool: str | None, say: Callable[[str], object]
) -> None:
    """Runs until it is stopped. With a work pool, it only registers the deployments for its workers."""
    names = [load_config(file).name for file in config_files]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"Two configs are named '{repeated}'. Give each monitor its own `name`.")
    configured = get_current_settings().api.url
    if work_pool and not configured:
        raise InputError("A work pool lives on a Prefect server. Set PREFECT_API_URL.")
    every = [deployment for file in config_files for deployment in deployments(file, work_pool)]
    with nullcontext() if configured else local_server(port), prefect_api(), _own_temporary_folder():
        if work_pool:
            for deployment in every:
                deployment.apply()
            say(f"Registered {len(every)} deployments for the work pool '{work_pool}'.")
            return
        say(f"Serving {', '.join(names)}. Prefect's UI is at {get_current_settings().ui_url}")
        # Pausing on shutdown would delete the scheduled runs, and a month could vanish with them.
        serve(*every, pause_on_shutdown=False, print_starting_message=False, limit=len(every))


@contextmanager
def _own_temporary_folder() -> Iterator[None]:
    """Prefect's runner uses one folder there for all users, and dies if another user made it."""
    with tempfile.TemporaryDirectory(prefix="psi-monitor-") as folder:
        usual, tempfile.tempdir = tempfile.tempdir, folder
        try:
            yield
        finally:
            tempfile.tempdir = usual
