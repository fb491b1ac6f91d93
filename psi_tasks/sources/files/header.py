"""Finding a table's header, which people put under titles and notes."""

from collections.abc import Sequence
from datetime import UTC
from itertools import zip_longest

from psi_tasks.config.sources import TableSettings
from psi_tasks.errors import InputError
from psi_tasks.sources.dates import parse_day
from psi_tasks.stability.values.numerals import MISSING_WORDS, is_numeral

Cells = Sequence[str | None]
NumberedRow = tuple[int, Sequence[str]]
"""A line number, and the cells of that line."""

HEADER_ROWS = 30
"""The header is among this many first rows."""
# "Missing" and 缺失 may well head a column.
_NULLS = {word for word in MISSING_WORDS if word.isascii() and "missing" not in word}


def find_header(rows: Sequence[Cells]) -> int | None:
    """The row that heads the dates and numbers, or else the first of those with the most words."""
    words = [sum(map(_is_word, row)) for row in rows[:HEADER_ROWS]]
    # pandas and R leave the name of the first column empty.
    scores = [
        count + (0 < count == len(row) - 1 and not row[0] and (count > 1 or not index))
        for index, (count, row) in enumerate(zip(words, rows, strict=False))
    ]
    if not any(scores):
        return None
    best = scores.index(max(scores))
    is_wordy = 2 * words[best] >= sum(map(bool, rows[best]))
    if (lowest := _row_above_figures(rows, words)) is not None and _heads(rows, lowest, best, scores):
        best, is_wordy = lowest, True
    return best if is_wordy and not _is_like(rows[best], [*rows[:best], *rows[best + 1 :]]) else None


def _row_above_figures(rows: Sequence[Cells], words: Sequence[int]) -> int | None:
    """The last row with words before the columns of dates and numbers begin."""
    places = {
        place
        for place, column in enumerate(zip_longest(*rows[2 * len(rows) // 3 :]))
        if sum(map(_is_figure, column)) > sum(map(_is_name, column))
    }
    above = None
    for index, (row, count) in enumerate(zip(rows, words, strict=False)):
        cells = [cell for place, cell in enumerate(row) if place in places]
        if any(map(_is_figure, cells)) and not any(map(_is_name, cells)):
            return above
        above = index if count else above
    return None


def _heads(rows: Sequence[Cells], lowest: int, best: int, scores: Sequence[int]) -> bool:
    """Whether the row above the figures names them, and is no note or loan beneath the wordiest row."""
    row, wordiest = rows[lowest], rows[best]
    names = [cell.strip() for cell in row if cell]
    numbers = [name for name in names if _is_figure(name)]
    columns = [rest for cell, *rest in zip_longest(row, *rows[lowest + 1 :]) if _is_name(cell)]
    heads_dates = any(any(map(_is_date, column)) for column in columns)
    if len(set(names)) < len(names) or not all(map(str.isdecimal, numbers)):
        return False
    if numbers and not heads_dates and not (len(numbers) > 1 and numbers == sorted(numbers, key=int)):
        return False
    if lowest <= best:
        return lowest == best
    if any(set(column) & set(names) for column in columns if row not in rows[lowest + 1 :]):
        return False
    if row[-1] and (not wordiest[-1] or (wordiest[0] or "").rstrip().endswith((":", "："))):
        return True
    # One word among numbers is more likely a loan's "unknown".
    heads_figures = heads_dates or sum(any(map(_is_figure, column)) for column in columns) > 1
    return heads_figures and not numbers and scores[lowest] == scores[best] and row != wordiest


def _is_figure(cell: str | None) -> bool:
    return is_numeral(cell or "") or _is_date(cell)


def _is_name(cell: str | None) -> bool:
    return _is_word(cell) and not _is_date(cell)


def _is_like(row: Cells, others: Sequence[Cells]) -> bool:
    """Whether it is a loan like the others: it has a date where they do, or its words recur among theirs."""
    others = [other for other in others if len(other) == len(row) and list(other) != list(row)]
    columns = list(zip(row, *others, strict=True))
    if any(_is_date(cell) and any(map(_is_date, rest)) for cell, *rest in columns):
        return True
    recurs = [cell in rest for cell, *rest in columns if _is_word(cell)]
    has_numbers = any(
        is_numeral(cell or "") and any(is_numeral(other or "") for other in rest) for cell, *rest in columns
    )
    return any(recurs) and (has_numbers or 2 * sum(recurs) > len(recurs))


def _is_date(cell: str | None) -> bool:
    try:
        return bool(cell) and not is_numeral(str(cell)) and parse_day(cell, None, UTC) is not None
    except InputError:
        return True


def no_header(name: str, is_empty: bool) -> InputError:
    if is_empty:
        return InputError(f"{name} is empty. Export it again.")
    return InputError(
        f"{name} has no header. Put the columns' names in a row above the data, or list them under "
        "`column_names`. If it has one, give its line as `header_row`."
    )


def given_header(rows: Sequence[NumberedRow], settings: TableSettings, name: str) -> NumberedRow | None:
    """The names and the line above the data, where the settings say them."""
    if not settings.header_row:
        return (0, settings.column_names) if settings.column_names else None
    for line, cells in rows:
        if line == settings.header_row:
            return line, settings.column_names or cells
    raise InputError(f"Line {settings.header_row} of {name} is blank, or past its end. Check `header_row`.")


def _is_word(cell: str | None) -> bool:
    return (
        bool(cell)
        and any(map(str.isalpha, str(cell)))
        and not is_numeral(str(cell))
        and str(cell).strip().casefold() not in _NULLS
    )
