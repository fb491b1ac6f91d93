"""The command `demo`."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument


def demo(
    folder: Annotated[Path, Argument(metavar="[DIR]", help="Where to build it.")] = Path("demo"),
) -> None:
    """Build a synthetic book, freeze it, backfill a year, and run the last month as a Prefect flow."""
    from psi_tasks.cli.console import say
    from psi_tasks.cli.progress import showing_progress
    from psi_tasks.config.load import load_config
    from psi_tasks.demo import set_up
    from psi_tasks.pipeline.freeze import freeze
    from psi_tasks.pipeline.run import backfill_months
    from psi_tasks.pipeline.steps.progress import announce

    with showing_progress():
        say(f"1/3  Building a synthetic loan book in {folder}, and freezing its first year", "bold")
        config, months = set_up(folder.absolute())
        if not load_config(config).baseline_path(1).exists():
            freeze(config)
        say(f"2/3  Backfilling {months[0]} to {months[-1]}", "bold")
        backfill_months(config, months[0], months[-1])
        say(f"\n3/3  Running {months[-1]} as a Prefect flow", "bold")
        announce("Starting Prefect")
        os.environ.setdefault("PREFECT_LOGGING_LEVEL", "WARNING")
        from psi_tasks.flows.monthly import monthly
        from psi_tasks.flows.runtime import prefect_api

        with prefect_api():
            monthly(str(config), months[-1])
