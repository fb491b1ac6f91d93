"""The commands `run`, `backfill` and `watch`."""

from datetime import datetime
from typing import Annotated

from typer import Argument, Option

from psi_tasks.cli.options import DEFAULT_CONFIG, AsFlow, ConfigOption, FailOn, Format, FormatOption
from psi_tasks.cli.output import exit_if_met, print_result


def run(
    config: ConfigOption = DEFAULT_CONFIG,
    month: Annotated[
        str | None, Option(help="YYYY-MM. By default the last complete month, after any overdue.")
    ] = None,
    email: Annotated[bool, Option(help="With --no-email, nothing is sent or queued.")] = True,
    resend: Annotated[bool, Option("--resend", help="Send even if the results were sent before.")] = False,
    force: Annotated[bool, Option("--force", help="Replace the stored month, whatever is found.")] = False,
    fail_on: FailOn = None,
    show_sql: Annotated[
        bool, Option("--show-sql", help="Print the month's queries, and store nothing.")
    ] = False,
    prefect: AsFlow = False,
) -> None:
    """Measure, report and deliver a month."""
    from psi_tasks.cli.console import say, show
    from psi_tasks.cli.progress import showing_progress
    from psi_tasks.months import Month
    from psi_tasks.pipeline.monitor import Monitor
    from psi_tasks.pipeline.run import run_month
    from psi_tasks.pipeline.steps.measure import counting_queries

    given = None if month is None else Month(month)
    if show_sql:
        with Monitor(config) as monitor:
            asked = given or monitor.config.last_complete_month()
            queries = counting_queries(monitor.state, asked)
        for query in queries:
            show(f"{query};\n")
        say(f"{len(queries)} queries for {asked}." if queries else "Files are read without SQL.")
        return
    with showing_progress():
        if prefect:
            from psi_tasks.flows.monthly import monthly
            from psi_tasks.flows.runtime import prefect_api

            with prefect_api():
                summaries = monthly(str(config.absolute()), month, email, resend, force)
        else:
            summaries = run_month(config, month, email=email, resend=resend, force=force)
    exit_if_met([summary.levels_met for summary in summaries[-1:]], fail_on)


def backfill(
    start: Annotated[str, Argument(help="The first month, YYYY-MM.")],
    end: Annotated[str, Argument(help="The last month, YYYY-MM.")],
    config: ConfigOption = DEFAULT_CONFIG,
    email: Annotated[bool, Option(help="Send one digest of the range.")] = False,
    force: Annotated[bool, Option("--force", help="Query settled months again.")] = False,
    replace: Annotated[
        bool, Option("--replace", help="Query every month, and store whatever is found.")
    ] = False,
    fail_on: FailOn = None,
    prefect: AsFlow = False,
) -> None:
    """Measure and report a range of months."""
    from psi_tasks.cli.progress import showing_progress
    from psi_tasks.months import Month
    from psi_tasks.pipeline.run import backfill_months

    with showing_progress():
        if prefect:
            Month(start).through(Month(end))  # bad input should not wait for Prefect to start
            from psi_tasks.flows.backfill import backfill as backfill_flow
            from psi_tasks.flows.runtime import prefect_api

            with prefect_api():
                summaries = backfill_flow(str(config.absolute()), start, end, email, force, replace)
        else:
            summaries = backfill_months(config, start, end, email=email, force=force, replace=replace)
    exit_if_met([summary.levels_met for summary in summaries], fail_on)


def watch(
    config: ConfigOption = DEFAULT_CONFIG,
    through: Annotated[
        datetime | None,
        Option(formats=["%Y-%m-%d"], help="The last day. By default, the last that is loaded."),
    ] = None,
    days: Annotated[int, Option(help="How many days to judge.")] = 7,
    email: Annotated[bool, Option(help="With --no-email, nothing is sent.")] = True,
    form: FormatOption = Format.table,
) -> None:
    """Judge the last days, and mail what cannot wait for the month's end."""
    from psi_tasks.cli.console import say
    from psi_tasks.cli.progress import showing_progress
    from psi_tasks.pipeline.monitor import Monitor

    with Monitor(config) as monitor, showing_progress():
        watched = monitor.watch(through.date() if through else None, days, email=email)
    print_result(watched.result, False, form, without=("month", "provisional"))
    say(watched.text.strip())
