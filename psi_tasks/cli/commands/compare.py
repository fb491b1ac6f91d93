"""The command `compare`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from psi_tasks.cli.options import (
    BinsOption,
    ColumnNameList,
    DecimalMark,
    Delimiter,
    Encoding,
    FailOn,
    Format,
    FormatOption,
    HeaderRow,
    SheetOption,
)
from psi_tasks.cli.output import exit_if_met, print_result

_NOT_IN_COMPARE = {"month", "product", "baseline_version", "provisional"}


def compare(
    baseline: Annotated[Path, Argument(help="The modelling sample's file.")],
    current: Annotated[Path, Argument(help="The file to compare with it.")],
    bins: BinsOption = False,
    form: FormatOption = Format.table,
    html: Annotated[Path | None, Option(help="Also write the report to this file.")] = None,
    fail_on: FailOn = None,
    encoding: Encoding = None,
    decimal: DecimalMark = None,
    sheet: SheetOption = None,
    delimiter: Delimiter = None,
    header_row: HeaderRow = None,
    column_names: ColumnNameList = None,
) -> None:
    """The PSI of two files' columns, with no config."""
    from psi_tasks.alerts.assessment import levels_met
    from psi_tasks.cli.console import say
    from psi_tasks.cli.progress import showing_progress
    from psi_tasks.disk import write_whole
    from psi_tasks.onboarding.compare import compare_files
    from psi_tasks.reporting.renderer import Renderer

    with showing_progress():
        context, notes = compare_files(
            baseline,
            current,
            encoding=encoding,
            decimal=decimal,
            sheet=sheet,
            delimiter=delimiter,
            header_row=header_row,
            column_names=column_names,
        )
    renderer, result = Renderer(None), context.result
    for remark in [*notes, *renderer.overview(context).problems]:
        say(remark, "yellow")
    print_result(result, bins, form, without=_NOT_IN_COMPARE)
    if html:
        write_whole(html, renderer.report(context))
        say(f"Report: {html}")
    if not any(verdict.rows for verdict in result.verdicts):
        raise Exit(1)
    exit_if_met([levels_met(context)], fail_on)
