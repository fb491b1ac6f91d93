"""Commands for getting started."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from psi_tasks.cli.options import (
    DEFAULT_CONFIG,
    ColumnNameList,
    ConfigOption,
    DecimalMark,
    Delimiter,
    Encoding,
    HeaderRow,
    Sheet,
)
from psi_tasks.errors import InputError


def demo(
    folder: Annotated[Path, Argument(metavar="[DIR]", help="Where to build it.")] = Path("demo"),
) -> None:
    """Build a synthetic book, freeze it, backfill a year, and run the last month as a Prefect flow."""
    from psi_tasks.cli.console import say
    from psi_tasks.cli.watching import watched
    from psi_tasks.config.load import load_config
    from psi_tasks.demo import set_up
    from psi_tasks.pipeline.freeze import freeze
    from psi_tasks.pipeline.progress import announce
    from psi_tasks.pipeline.run import backfill_months

    with watched():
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


def init(
    source: Annotated[str, Argument(help="A file, a glob of files, a database file or a database URL.")],
    config: ConfigOption = DEFAULT_CONFIG,
    table: Annotated[str | None, Option(help="The table, if the database has several.")] = None,
    query: Annotated[str | None, Option(help="A SELECT to use instead of a table.")] = None,
    date_column: Annotated[str | None, Option(help="The date column, if another is proposed.")] = None,
    date_format: Annotated[str | None, Option(help="A strptime pattern, `excel` or `sas`.")] = None,
    encoding: Encoding = None,
    decimal: DecimalMark = None,
    sheet: Sheet = None,
    delimiter: Delimiter = None,
    header_row: HeaderRow = None,
    column_names: ColumnNameList = None,
    scorecard: Annotated[Path | None, Option(help="Take the features and their bins from this file.")] = None,
) -> None:
    """Look at a table or file, and write a config for it."""
    import shlex

    from psi_tasks.cli.console import say, show
    from psi_tasks.cli.watching import watched
    from psi_tasks.disk import write_whole
    from psi_tasks.pipeline.progress import announce
    from psi_tasks.pipeline.starter import starter_config

    if config.exists():
        raise InputError(f"{config} exists, and is never overwritten. Name another file with -c.")
    with watched():
        announce("Looking at the data")
        starter = starter_config(
            source,
            config,
            scorecard,
            delimiter=delimiter,
            header_row=header_row,
            column_names=column_names,
            table=table,
            query=query,
            encoding=encoding,
            decimal=decimal,
            sheet=sheet,
            date_column=date_column,
            date_format=date_format,
        )
    write_whole(config, starter.text, overwrite=False)
    for note in starter.notes:
        say(note)
    option = "" if config == DEFAULT_CONFIG else f" -c {shlex.quote(str(config))}"
    show(f"Wrote {config}. Read it over, then:")
    for command in ("check", "freeze", f"run --month {starter.last_month}"):
        show(f"  psi-monitor {command}{option}")


def check(config: ConfigOption = DEFAULT_CONFIG) -> None:
    """Try everything that a run needs, and list all problems. Nothing is sent."""
    from psi_tasks.cli.console import say, show
    from psi_tasks.cli.watching import watched
    from psi_tasks.pipeline.check import check as check_all

    with watched():
        findings = check_all(config)
    for area, text, exit_code in findings:
        if exit_code:
            say(f"problem  {area:<10} {text}", "red")
        else:
            show(f"ok       {area:<10} {text}")
    raise Exit(max(finding.exit_code for finding in findings))
