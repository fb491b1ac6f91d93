"""The command `init`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from psi_tasks.cli.options import (
    DEFAULT_CONFIG,
    ColumnNameList,
    ConfigOption,
    DecimalMark,
    Delimiter,
    Encoding,
    HeaderRow,
    SheetOption,
)
from psi_tasks.errors import InputError


def init(
    source: Annotated[str, Argument(help="A file, a glob of files, a database file or a database URL.")],
    config: ConfigOption = DEFAULT_CONFIG,
    table: Annotated[str | None, Option(help="The table, if the database has several.")] = None,
    query: Annotated[str | None, Option(help="A SELECT to use instead of a table.")] = None,
    date_column: Annotated[str | None, Option(help="The date column, if another is proposed.")] = None,
    date_format: Annotated[str | None, Option(help="A strptime pattern, `excel` or `sas`.")] = None,
    encoding: Encoding = None,
    decimal: DecimalMark = None,
    sheet: SheetOption = None,
    delimiter: Delimiter = None,
    header_row: HeaderRow = None,
    column_names: ColumnNameList = None,
    scorecard: Annotated[Path | None, Option(help="Take the features and their bins from this file.")] = None,
) -> None:
    """Look at a table or file, and write a config for it."""
    import shlex

    from psi_tasks.cli.console import say, show
    from psi_tasks.cli.progress import showing_progress
    from psi_tasks.disk import write_whole
    from psi_tasks.onboarding.config_writer import write_config
    from psi_tasks.pipeline.steps.progress import announce

    if config.exists():
        raise InputError(f"{config} exists, and is never overwritten. Name another file with -c.")
    with showing_progress():
        announce("Looking at the data")
        proposed = write_config(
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
    write_whole(config, proposed.text, overwrite=False)
    for note in proposed.notes:
        say(note)
    option = "" if config == DEFAULT_CONFIG else f" -c {shlex.quote(str(config))}"
    show(f"Wrote {config}. Read it over, then:")
    for command in ("check", "freeze", f"run --month {proposed.last_month}"):
        show(f"  psi-monitor {command}{option}")
