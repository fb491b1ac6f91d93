"""Decimal commas. 1,5 has one reading; 1,500 has two, unless other numbers in the file settle it."""

from collections import Counter
from collections.abc import Mapping

import pyarrow as pa
import pyarrow.compute as pc

from psi_tasks.errors import InputError
from psi_tasks.stability.values.numerals import CURRENCY


def _numeral(digits: str) -> str:
    number = rf"(?:{digits})(?:[eE][-+]?\d+)?"
    return rf"^\s*[-+−(]?\s*{CURRENCY}?\s*-?{number}[\s\x{{a0}}\x{{202f}}]*(?:%|元|{CURRENCY})?\)?\s*$"


_SPACE = r" '’\x{a0}\x{202f}"
_FITS = {
    ",": _numeral(rf"(?:\d*|[1-9]\d{{0,2}}(?:[.{_SPACE}]\d{{3}})+)(?:,\d+)?"),
    ".": _numeral(rf"(?:\d*|[1-9]\d{{0,2}}(?:[,{_SPACE}]\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}})(?:\.\d+)?"),
}
_ROWS_TO_SETTLE_ON = 50_000


class DecimalMarks:
    """A column's own numbers decide its mark; failing that, the other columns' do."""

    def __init__(self, origin: str, given: str | None, delimiter: str) -> None:
        self._origin, self._given, self._delimiter = origin, given, delimiter
        self._marks: dict[int, str] = {}

    def with_points(self, batch: pa.RecordBatch, wanted: Mapping[int, str]) -> dict[int, pa.Array]:
        """The wanted columns, given by place and name."""
        for start in range(0, batch.num_rows, _ROWS_TO_SETTLE_ON):
            if not self._given and wanted.keys() - self._marks.keys():
                self._settle(batch.slice(start, _ROWS_TO_SETTLE_ON), wanted)
        return {
            place: _to_points(batch[place])
            if (self._given or self._marks.get(place)) == ","
            else batch[place]
            for place in wanted
        }

    def _settle(self, batch: pa.RecordBatch, wanted: Mapping[int, str]) -> None:
        if self._delimiter == "," and not any(_holds(batch[place], ",") for place in wanted):
            self._marks = dict.fromkeys(wanted, ".")
            return
        by_column = [_cells_by_mark(column) for column in batch.columns]
        of_file = sum(by_column, Counter[str]()) + Counter(["."] if self._delimiter == "," else [])
        doubtful = r"\d[.,]\d{3}" if self._delimiter == ";" else r"\d,\d{3}"
        for place, name in wanted.items():
            if evidence := by_column[place] or of_file:
                self._marks[place] = evidence.most_common(1)[0][0]
            elif _holds(batch[place].filter(pc.match_substring_regex(batch[place], _FITS[","])), doubtful):
                raise InputError(
                    f"The numbers of '{name}' in {self._origin} can be read in two ways, as 1,500 can. "
                    "Say which mark is the decimal one: set `decimal` to ',' or '.'."
                )


def _holds(column: pa.Array, pattern: str) -> bool:
    return bool(pc.any(pc.match_substring_regex(column, pattern)).as_py())


def _cells_by_mark(column: pa.Array) -> Counter[str]:
    """The cells that only one mark makes a number."""
    comma, point = (pc.match_substring_regex(column, _FITS[mark]) for mark in ",.")
    only = {",": pc.and_not(comma, point), ".": pc.and_not(point, comma)}
    return +Counter({mark: pc.sum(cells).as_py() or 0 for mark, cells in only.items()})


def _to_points(column: pa.Array) -> pa.Array:
    swapped = pc.replace_substring(pc.replace_substring(column, ".", ""), ",", ".")
    return pc.if_else(pc.match_substring_regex(column, _FITS[","]), swapped, column)
