"""The command line, which calls the pipeline. Commands import what they use, to start at once."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from psi_tasks.cli.commands import (
    check,
    compare,
    demo,
    explain,
    freeze,
    init,
    run,
    serve,
    thresholds,
)
from psi_tasks.cli.commands.record import audit, results, status, summary
from psi_tasks.errors import PsiError, describe_unexpected
from psi_tasks.version import __version__

app = typer.Typer(
    help="Monthly Population Stability Index monitoring. New here? Try `psi-monitor demo`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    *(demo.demo, init.init, check.check, freeze.freeze),
    *(run.run, run.backfill, run.watch, serve.serve),
    *(status.status, results.results, audit.audit, summary.summary, explain.explain, compare.compare),
):
    app.command()(command)

threshold_commands = typer.Typer(help="Choose thresholds.", no_args_is_help=True, rich_markup_mode=None)
threshold_commands.command()(thresholds.suggest)
app.add_typer(threshold_commands, name="thresholds")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"psi-monitor {__version__}")
        raise typer.Exit


@app.callback()
def _global_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None: ...


def main() -> None:
    # Together these are a quarter of a small run: idle BLAS threads, and sweeps of every module.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show Chinese is no reason to fail.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="psi-monitor")
    except Exception as error:
        if os.environ.get("PSI_DEBUG"):
            raise
        from psi_tasks.cli.console import say

        failure = error if isinstance(error, PsiError) else PsiError(describe_unexpected(error))
        say("\n".join([f"Error: {failure}", *getattr(error, "__notes__", [])]), "red")
        sys.exit(failure.exit_code)
