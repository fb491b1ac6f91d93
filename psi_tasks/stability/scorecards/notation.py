"""How scorecards write their bins: ranges, lists of values, totals and the rest."""

import math
import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise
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
_VARIABLE_LAST = re.compile(rf"(.+?)([<>]=?)\s*{_VARIABLE}")
_TWO_SIDED = re.compile(rf"(.+?)(<=?)\s*{_VARIABLE}\s*(<=?)(.+)")
_BOTH_BOUNDS = re.compile(r"(>=?)(.+?)(?:&|\band\b|且|, |\s)\s*(<=?)(.+)")
_FROM = re.compile(r"(.+?)(\+|及以上|\(含\)以上|(?:or|and|&) (?:more|over|above|up|older)|(?P<bare>以上))")
_UP_TO = re.compile(r"(.+?)(及以下|\(含\)以下|(?:or|and|&) (?:less|under|below|fewer)|(?P<bare>以下))")
_BETWEEN = re.compile(r"(<?)\s*(?:-|~|\bto\b|至|到)\s*(<?)")
_POWERS_OF_TEN = {"k": 3, "千": 3, "万": 4, "亿": 8}
_UNIT = re.compile(rf"(?<=\d)\s*([%{''.join(_POWERS_OF_TEN)}])元?$")
_POINT_BUT_NOT_OF_THOUSANDS = re.compile(r"\.(?!\d{3}(?!\d))|(?<![\d.])(?:0?|\d{4,})\.")
_NAMED_CODES = re.compile(r"[^\W\d][^:=(\[]*[:=(\[]\s*(.+?)[)\]]?")


class End(NamedTuple):
    """One end of a range as it was written."""

    value: float
    included: bool | None
    """None where the notation does not say, as in 25-30 or 30以上."""
    decimals: int = 0
    """Those written, which the value forgets: 0.10 and 10% have two."""


class Interval(NamedTuple):
    """A range as it was written."""

    low: End
    high: End


_WrittenEnd = tuple[str, bool | None]
_FROM_BELOW, _WITHOUT_END = ("-inf", False), ("inf", False)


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
        end = self._end(text, None)
        return end.value if end else None

    def codes(self, text: str) -> list[float] | None:
        """Of `-999`, `-1, -999` or `No hit (-1, -999)`."""
        text = unicodedata.normalize("NFKC", text).strip()
        if (number := self.number(text)) is not None:
            return [number] if math.isfinite(number) else None
        named = _NAMED_CODES.fullmatch(text)
        numbers = [
            self.number(code)
            for part in re.split(r"[;、|]|,(?= |-)", named[1] if named else text)
            for code in (part.split(",") if self.number(part) is None else [part])
        ]
        codes = [number for number in numbers if number is not None and math.isfinite(number)]
        return codes if len(codes) == len(numbers) else None

    def interval(self, text: str) -> Interval | None:
        text = unicodedata.normalize("NFKC", text).strip().casefold()
        for pattern, plain in _SPELLINGS.items():
            text = re.sub(pattern, plain, text)
        readings = {self._between(low, high) for low, high in _readings(text)} - {None}
        return readings.pop() if len(readings) == 1 else None

    def _between(self, low: _WrittenEnd, high: _WrittenEnd) -> Interval | None:
        """The upper end's unit serves both in 30-50% and 1-2万, but cannot in 5000-1万."""
        (digits, has_low), top = low, self._end(*high)
        unit = _UNIT.search(high[0].strip())
        for text in [digits.strip() + unit[1], digits] if unit else [digits]:
            bottom = self._end(text, has_low)
            if bottom and top and bottom.value < top.value:
                return Interval(bottom, top)
        return None

    def _end(self, text: str, included: bool | None) -> End | None:
        text = text.strip()
        if self.has_decimal_commas:
            if _POINT_BUT_NOT_OF_THOUSANDS.search(text):
                return None
            text = text.replace(".", "").replace(",", ".")
        unit = _UNIT.search(text)
        power = _POWERS_OF_TEN.get(unit[1], 0) if unit else 0
        number = parse_number(_UNIT.sub(f"e{power}", text) if power else text)
        if number is None or math.isnan(number):
            return None
        # Programs print the whole number 25 as 25.0.
        fraction = re.search(r"\.(?!0(?!\d))(\d+)", text)
        decimals = (len(fraction[1]) if fraction else 0) + (2 if "%" in text else -power)
        return End(number, included, max(decimals, 0))


def _readings(text: str) -> list[tuple[_WrittenEnd, _WrittenEnd]]:
    if match := _BRACKETS.fullmatch(text):
        inside = match[2]
        # A comma may also mark thousands or decimals, so it separates only if nothing plainer does.
        marks = next(filter(None, (list(re.finditer(mark, inside)) for mark in ("[;~]", ", ", ","))), [])
        return [
            ((inside[: mark.start()], match[1] == "["), (inside[mark.end() :], match[3] == "]"))
            for mark in marks
        ]
    if match := _TWO_SIDED.fullmatch(text):
        return [((match[1], "=" in match[2]), (match[4], "=" in match[3]))]
    if match := _BOTH_BOUNDS.fullmatch(text):
        return [((match[2], "=" in match[1]), (match[4], "=" in match[3]))]
    if match := _ONE_SIDED.fullmatch(text):
        end = match[2], "=" in match[1]
        return [(_FROM_BELOW, end) if "<" in match[1] else (end, _WITHOUT_END)]
    if match := _FROM.fullmatch(text):
        return [((match[1], None if match["bare"] else True), _WITHOUT_END)]
    if match := _UP_TO.fullmatch(text):
        return [(_FROM_BELOW, (match[1], None if match["bare"] else True))]
    readings = [_either_side(text, dash) for dash in _BETWEEN.finditer(text)]
    if match := _VARIABLE_LAST.fullmatch(text):
        end = match[1], "=" in match[2]
        readings.append((end, _WITHOUT_END) if "<" in match[2] else (_FROM_BELOW, end))
    return readings


def _either_side(text: str, dash: re.Match[str]) -> tuple[_WrittenEnd, _WrittenEnd]:
    """SAS writes 25-<30 and 25<-30: the end beside `<` is left out, and the other is held."""
    low, high = text[: dash.start()], text[dash.end() :]
    leaves_low, leaves_high = dash.groups()
    if not (leaves_low or leaves_high):
        return (low, None), (high, None)
    return (low, not leaves_low), (high, not leaves_high)


def are_neighbours(values: Sequence[float], decimals: int) -> bool:
    """Whether each follows the one before in the last digit written, as 0.30 follows 0.29 but not 0.20."""
    numbers = [Decimal(repr(value)).normalize() for value in values]
    last_digit = min(-decimals, *(int(number.as_tuple().exponent) for number in numbers))
    return all(high - low == Decimal(1).scaleb(last_digit) for low, high in pairwise(numbers))
