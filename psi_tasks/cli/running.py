"""Commands that measure, report and deliver."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from psi_tasks.cli.options import DEFAULT_CONFIG, AsFlow, ConfigOption, FailOn, Level

if TYPE_CHECKING:
    from psi_tasks.pipeline.report import Summary

LEVEL_WAS_MET = 3


def run(
    config: ConfigOption = DEFAULT_CONFIG,
    month: Annotated[
        str | None, Option(help="YYYY-MM. By default the last complete month, after any overdue.")
    ] = None,
    email: Annotated[bool, Option(help="With --no-email, nothing is sent or queued.")] = True,
    resend: Annotated[bool, Option("--resend", help="Send even if the results were sent before.")] = False,
    force: Annotated[bool, Option("--force", help="Let an empty month replace stored counts.")] = False,
    fail_on: FailOn = None,
    show_sql: Annotated[
        bool, Option("--show-sql", help="Print the month's queries instead of counting.")
    ] = False,
    prefect: AsFlow = False,
) -> None:
    """Measure, report and deliver a month."""
    from psi_tasks.cli.console import say, show
    from psi_tasks.cli.watching import watched
    from psi_tasks.pipeline.measure import counting_queries
    from psi_tasks.pipeline.run import month_to_run, run_month

    asked = month_to_run(config, month)
    if show_sql:
        for query in (queries := counting_queries(config, asked)):
            show(f"{query};\n")
        say(f"{len(queries)} queries for {asked}." if queries else "Files are read without SQL.")
        return
    with watched():
        if prefect:
            from psi_tasks.flows.monthly import monthly
            from psi_tasks.flows.runtime import prefect_api

            with prefect_api():
                summaries = monthly(str(config.absolute()), month, email, resend, force)
        else:
            summaries = run_month(config, month, email=email, resend=resend, force=force)
    _exit_if_met(summaries[-1:], fail_on)


def backfill(
    start: Annotated[str, Argument(help="The first month, YYYY-MM.")],
    end: Annotated[str, Argument(help="The last month, YYYY-MM.")],
    config: ConfigOption = DEFAULT_CONFIG,
    email: Annotated[bool, Option(help="Send one digest of the range.")] = False,
    force: Annotated[
        bool, Option("--force", help="Query settled months again, and keep empty reads.")
    ] = False,
    fail_on: FailOn = None,
    prefect: AsFlow = False,
) -> None:
    """Measure and report a range of months."""
    from psi_tasks.cli.watching import watched
    from psi_tasks.pipeline.run import backfill_months, months_to_backfill

    with watched():
        if prefect:
            months_to_backfill(config, start, end)  # bad input should not wait for Prefect to start
            from psi_tasks.flows.backfill import backfill as backfill_flow
            from psi_tasks.flows.runtime import prefect_api

            with prefect_api():
                summaries = backfill_flow(str(config.absolute()), start, end, email, force)
        else:
            summaries = backfill_months(config, start, end, email=email, force=force)
    _exit_if_met(summaries, fail_on)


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


def _exit_if_met(summaries: list["Summary"], level: Level | None) -> None:
    if any(level in summary.levels_met for summary in summaries):
        raise Exit(LEVEL_WAS_MET)
