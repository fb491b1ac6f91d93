"""The command `explain`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from psi_tasks.cli.options import DEFAULT_CONFIG, ConfigOption, Format, FormatOption
from psi_tasks.cli.output import print_records


def explain(
    feature: Annotated[str, Argument(help="The feature that moved.")],
    config: ConfigOption = DEFAULT_CONFIG,
    month: Annotated[str | None, Option(help="YYYY-MM. By default, the latest that was measured.")] = None,
    product: Annotated[str | None, Option(help="By default, the whole book.")] = None,
    against: Annotated[str | None, Option(help="A month, or START:END, in place of the baseline.")] = None,
    by: Annotated[str | None, Option(help="A column to split by, or day, or week.")] = None,
    form: FormatOption = Format.table,
    html: Annotated[Path | None, Option(help="Also write a page with charts to this file.")] = None,
) -> None:
    """Find what accounts for a shift, and when it began. Nothing is stored."""
    from psi_tasks.cli.console import say, show
    from psi_tasks.cli.progress import showing_progress
    from psi_tasks.disk import write_whole
    from psi_tasks.pipeline.monitor import Monitor

    with Monitor(config) as monitor, showing_progress():
        answer = monitor.explain(feature, month, product=product, against=against, by=by)
    for sentence in answer.sentences:
        (show if form == Format.table else say)(sentence)
    if answer.records or form != Format.table:
        print_records(answer.records, answer.fields, form)
    if html:
        write_whole(html, answer.html)
        say(f"Page: {html}")
