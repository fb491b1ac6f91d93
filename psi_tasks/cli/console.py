"""Data goes to standard output; progress and messages go to standard error."""

import re
import sys
from collections.abc import Iterable, Sequence
from functools import cache

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

_STYLES = {
    **dict.fromkeys(["stable", "settled", "ok"], "green"),
    **dict.fromkeys(["warning", "unsettled", "missing"], "yellow"),
    **dict.fromkeys(["critical", "problem"], "bold red"),
    **dict.fromkeys(["no_data", "no_baseline", "error", "empty"], "magenta"),
}
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_FIGURE = re.compile(r"[-+]?[\d,.]*(e[-+]?\d+)?")
# A pipe has no width, so nothing is folded for it.
_PIPE_WIDTH = 1000


@cache
def console(*, stderr: bool) -> Console:
    is_terminal = (sys.stderr if stderr else sys.stdout).isatty()
    return Console(
        stderr=stderr, highlight=False, markup=False, emoji=False, width=None if is_terminal else _PIPE_WIDTH
    )


def say(message: str, style: str = "") -> None:
    console(stderr=True).print(_text(message, style), soft_wrap=True)


def show(line: str, style: str = "") -> None:
    console(stderr=False).print(_text(line, style), soft_wrap=True)


def show_bytes(data: bytes) -> None:
    sys.stdout.buffer.write(data)
    sys.stdout.flush()


def show_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    cells = [[_cell(value) for value in row] for row in rows]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for index, header in enumerate(headers):
        is_figure = all(_FIGURE.fullmatch(row[index]) for row in cells)
        table.add_column(_text(header), justify="right" if is_figure else "left", overflow="fold")
    for row in cells:
        table.add_row(*(_text(cell, _STYLES.get(cell, "")) for cell in row))
    console(stderr=False).print(table)


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, float):
        return f"{value:.4f}"
    return "" if value is None else f"{value:,}" if isinstance(value, int) else str(value)


def _text(words: str, style: str = "") -> Text:
    """A name from the data must not steer the terminal."""
    return Text(_CONTROL_CHARACTERS.sub("?", words), style)
