"""When two spellings of a category, a product or a column are the same thing."""

import hashlib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import TypeVar

from psi_tasks.errors import InputError, PsiError, listed, suggest

ALL = "(all)"
MISSING = "(missing)"
OTHER = "(other)"
NOT_A_NUMBER = "(not a number)"

_NULL_WORDS = frozenset({"", "NULL", "null", "\\N", "NaN", "nan"})
# Leading zeros are left alone: as codes, 01 and 1 may differ.
_DECIMAL = re.compile(r"-?(0|[1-9]\d*)\.\d+")
# Some engines have no booleans and hand back 1 and 0.
_BOOLEANS = {"true": "1", "false": "0"}

Value = TypeVar("Value")


def spell(value: object) -> str | None:
    """A raw value as text, with 36, 36.0, "36.00" and "36 " alike; None if it is missing.

    Text such as "3.10" keeps its zero, since as a code it differs from "3.1".
    """
    if value is None:
        return None
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    if isinstance(value, float | Decimal):
        value = without_trailing_zeros(format(Decimal(str(value)) + 0, "f"))
    text = str(value).strip()
    if text in _NULL_WORDS:
        return None
    number = without_trailing_zeros(text)
    return text if "." in number else number


def without_trailing_zeros(text: str) -> str:
    return text.rstrip("0").rstrip(".") if _DECIMAL.fullmatch(text) else text


@lru_cache(maxsize=4096, typed=True)
def match_key(name: str, case_sensitive: bool = False, keeps_zeros: bool = False) -> str:
    name = _plain(name)
    raw_value = spell(name) or name
    if not keeps_zeros:
        raw_value = without_trailing_zeros(raw_value)
    folded = raw_value.casefold()
    return _BOOLEANS.get(folded, raw_value if case_sensitive else folded)


def product_name(raw_value: str | None) -> str:
    if raw_value is None:
        return MISSING
    return f'"{raw_value}"' if match_key(raw_value) == ALL else without_trailing_zeros(raw_value)


def lookup(by_name: Mapping[str, Value], name: str) -> Value | None:
    if name in by_name:
        return by_name[name]
    wanted = match_key(name)
    return next((value for other, value in by_name.items() if match_key(other) == wanted), None)


def is_among(name: str, names: Iterable[str]) -> bool:
    return match_key(name) in map(match_key, names)


def merge_spellings(rows: Mapping[str, int], key_of: Callable[[str], str] = match_key) -> list[Counter[str]]:
    """The spellings of each distinct value with their rows; values and spellings come commonest first."""
    merged: dict[str, Counter[str]] = {}
    for raw_value in sorted(rows, key=lambda name: (-rows[name], name)):
        merged.setdefault(key_of(raw_value), Counter())[raw_value] = rows[raw_value]
    return [merged[key] for key in sorted(merged, key=lambda key: (-merged[key].total(), key))]


def rows_by_name(rows: Mapping[str, int], key_of: Callable[[str], str] = match_key) -> dict[str, int]:
    """Rows of each distinct value under its commonest spelling, commonest first."""
    return {next(iter(merged)): merged.total() for merged in merge_spellings(rows, key_of)}


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


class ColumnNames:
    """A source's columns, found regardless of letter case and surrounding spaces.

    `renamed` gives the source's own name for a column that the config calls something else.
    """

    def __init__(self, names: Iterable[str], origin: str, renamed: Mapping[str, str] | None = None) -> None:
        self._names = list(names)
        self._origin = origin
        self._renamed = {column_key(name): theirs for name, theirs in (renamed or {}).items()}
        self._by_key: dict[str, list[int]] = {}
        for index, name in enumerate(self._names):
            self._by_key.setdefault(column_key(name), []).append(index)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __contains__(self, name: str) -> bool:
        return column_key(self._theirs(name)) in self._by_key

    def present(self, names: Iterable[str]) -> set[str]:
        return {name for name in names if name in self}

    def index(self, name: str) -> int:
        self.require([name])
        name = self._theirs(name)
        found = self._by_key[column_key(name)]
        if len(found) > 1:
            found = [index for index in found if self._names[index] == name]
        if len(found) != 1:
            raise InputError(f"There is more than one column '{name}' in {self._origin}. Rename one.")
        return found[0]

    def actual(self, name: str) -> str:
        return self._names[self.index(name)]

    def require(self, names: Iterable[str]) -> None:
        if absent := [name for name in names if name not in self]:
            raise PsiError("\n".join(map(self.describe_absent, absent)))

    def describe_absent(self, name: str) -> str:
        name = self._theirs(name)
        hint = suggest(name, self._names) or f" It has {listed(self._names, 12)}."
        return f"There is no column '{name}' in {self._origin}.{hint}"

    def _theirs(self, name: str) -> str:
        return self._renamed.get(column_key(name), name)


def column_key(column: str) -> str:
    return _plain(column).casefold()


def _plain(name: str) -> str:
    """Full-width letters and brackets, and accents typed apart, become the usual ones."""
    return unicodedata.normalize("NFKC", name).strip()
