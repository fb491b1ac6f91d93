"""How scorecards write their bins: ranges, lists of values, totals and the rest."""

import math
import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from psi_tasks.stability.values.numerals import parse_number

TOTAL = re.compile(
    r"\s*(grand totals?|(sub-?)?totals?|sum|summe|gesamt|[合总共小]\s*计|汇总)\s*(?:[:：(（].*)?",
    re.IGNORECASE,
)
OTHER_WORDS = frozenset({"(other)", "else"})

_QUOTED = re.compile(r"'((?:[^'\\]|\\.)*)'|\"((?:[^\"\\]|\\.)*)\"")
_PRINTED_PANDAS_ARRAY = re.compile(r"(?:<\w+>\s*)?(\[.*?\])\s*(?:Length: |Categories \().*", re.DOTALL)
_SPELLINGS = {
    r"≤|≦|=<|小于等于|不超过|不高于|up to|at most": "<=",
    r"≥|≧|=>|大于等于|不低于|不少于|at least": ">=",
    r"^(?:小于|低于|under|below|less than)": "<",
    r"^(?:大于|高于|超过|over|above|more than|greater than)": ">",
    r"∞|\bhigh\b": "inf",
    r"\blow\b": "-inf",
    r"[−–—]": "-",
    r"岁|个月": "",
}
_BRACKETS = re.compile(r"(?:\d+\.)?([\[(])(.+)([\])])")
_VARIABLE = r"[^\W\d][\w.]*"
_ONE_SIDED = re.compile(rf"(?:{_VARIABLE}\s*)?([<>]=?)(.+)")
_TWO_SIDED = re.compile(rf"(.+?)(<=?)\s*{_VARIABLE}\s*(<=?)(.+)")
_BOTH_BOUNDS = re.compile(r"(>=?)(.+?)(?:&|\band\b|且|, |\s)\s*(<=?)(.+)")
_FROM = re.compile(r"(.+?)(\+|及以上|\(含\)以上|(?:or|and|&) (?:more|over|above|up|older)|(?P<bare>以上))")
_UP_TO = re.compile(r"(.+?)(及以下|\(含\)以下|(?:or|and|&) (?:less|under|below|fewer)|(?P<bare>以下))")
_BETWEEN = re.compile(r"(<?)\s*(?:-|~|\bto\b|至|到)\s*(<?)")
_NAMED_CODES = re.compile(r"[^\W\d][^:=(\[]*[:=(\[]\s*(.+?)[)\]]?")


class End(NamedTuple):
    """One end of a range as it was written."""

    value: float
    included: bool | None
    """None where the notation does not say, as in 25-30 or 30以上."""


class Interval(NamedTuple):
    """A range as it was written."""

    low: End
    high: End


_FROM_BELOW, _WITHOUT_END = End(-math.inf, False), End(math.inf, False)


def split_members(text: str) -> tuple[str, ...]:
    """scorecardpy joins members with `%,%`, optbinning prints an array, and a plain table uses `|`."""
    text = text.strip()
    if printed := _PRINTED_PANDAS_ARRAY.fullmatch(text):
        text = printed[1]
    if text.startswith("[") and text.endswith("]"):
        if quoted := _QUOTED.findall(text):
            cut_short = ["..."] if "..." in _QUOTED.sub("", text) else []
            return (*(re.sub(r"\\(.)", r"\1", single or double) for single, double in quoted), *cut_short)
        if "|" not in text and not any(Notation(comma).interval(text) for comma in (False, True)):
            return tuple(re.sub(r"(?<=\d)\.$", "", word) for word in re.split(r"[\s,]+", text[1:-1].strip()))
    return tuple(member.strip() for member in re.split(r"%,%|\|", text))


class Notation(NamedTuple):
    """Reads the ranges and codes of one feature, all of which have the same decimal mark."""

    has_decimal_commas: bool = False

    def number(self, text: str) -> float | None:
        if self.has_decimal_commas:
            text = text.replace(".", "").replace(",", ".") if not re.search(r"\.(?!\d{3}\b)", text) else "?"
        number = parse_number(text)
        return None if number is None or math.isnan(number) else number

    def codes(self, text: str) -> list[float] | None:
        """Of `-999`, `-1, -999` or `No hit (-1, -999)`."""
        text = unicodedata.normalize("NFKC", text).strip()
        if (number := self.number(text)) is not None:
            return [number] if math.isfinite(number) else None
        named = _NAMED_CODES.fullmatch(text)
        separator = r"[;、|]|, " if self.has_decimal_commas else r"[;、|]|,(?= |-)"
        numbers = [self.number(part) for part in re.split(separator, named[1] if named else text)]
        codes = [number for number in numbers if number is not None and math.isfinite(number)]
        return codes if len(codes) == len(numbers) else None

    def interval(self, text: str) -> Interval | None:
        text = unicodedata.normalize("NFKC", text).strip().casefold()
        for pattern, raw_value in _SPELLINGS.items():
            text = re.sub(pattern, raw_value, text)
        readings = {
            Interval(low, high)
            for low, high in self._readings(text)
            if low and high and low.value < high.value
        }
        return readings.pop() if len(readings) == 1 else None

    def _readings(self, text: str) -> list[tuple[End | None, End | None]]:
        if match := _BRACKETS.fullmatch(text):
            inside = match[2]
            # A comma may also mark thousands or decimals, so it separates only if nothing plainer does.
            marks = next(filter(None, (list(re.finditer(mark, inside)) for mark in ("[;~]", ", ", ","))), [])
            return [
                (
                    self._end(inside[: mark.start()], match[1] == "["),
                    self._end(inside[mark.end() :], match[3] == "]"),
                )
                for mark in marks
            ]
        if match := _TWO_SIDED.fullmatch(text):
            return [(self._end(match[1], "=" in match[2]), self._end(match[4], "=" in match[3]))]
        if match := _BOTH_BOUNDS.fullmatch(text):
            return [(self._end(match[2], "=" in match[1]), self._end(match[4], "=" in match[3]))]
        if match := _ONE_SIDED.fullmatch(text):
            end = self._end(match[2], "=" in match[1])
            return [(_FROM_BELOW, end) if match[1][0] == "<" else (end, _WITHOUT_END)]
        if match := _FROM.fullmatch(text):
            return [(self._end(match[1], None if match["bare"] else True), _WITHOUT_END)]
        if match := _UP_TO.fullmatch(text):
            return [(_FROM_BELOW, self._end(match[1], None if match["bare"] else True))]
        # SAS writes 25-<30 and 25<-30.
        return [
            (
                self._end(text[: mark.start()], False if mark[1] else True if mark[2] else None),
                self._end(text[mark.end() :], False if mark[2] else True if mark[1] else None),
            )
            for mark in _BETWEEN.finditer(text)
        ]

    def _end(self, text: str, included: bool | None) -> End | None:
        number = self.number(text.strip())
        return None if number is None else End(number, included)


def are_neighbours(below: float, above: float) -> bool:
    """Whether one follows the other in its last digit, as 26 follows 25 and 0.3 follows 0.29."""
    low, high = (Decimal(repr(value)).normalize() for value in (below, above))
    last_digit = min(int(low.as_tuple().exponent), int(high.as_tuple().exponent), 0)
    return high - low == Decimal(1).scaleb(last_digit)
