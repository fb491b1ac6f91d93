"""The command `serve`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from psi_tasks.cli.options import DEFAULT_CONFIG


def serve(
    more: Annotated[list[Path] | None, Argument(metavar="[CONFIGS]...", help="The same as -c.")] = None,
    configs: Annotated[
        list[Path] | None, Option("--config", "-c", help="A config file. May be repeated.")
    ] = None,
    port: Annotated[
        int, Option(min=1, max=65_535, help="Of the local server, if no API is configured.")
    ] = 4200,
    work_pool: Annotated[str | None, Option(help="Register for this pool's workers, and exit.")] = None,
) -> None:
    """Serve the monthly schedule, and backfill and freeze on demand, through Prefect."""
    from psi_tasks.cli.console import say
    from psi_tasks.flows.deployments import serve_monitors

    serve_monitors([*(configs or []), *(more or [])] or [DEFAULT_CONFIG], port, work_pool, say)
