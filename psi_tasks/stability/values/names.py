"""When two spellings of a category or a product are the same thing."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import lru_cache

ALL = "(all)"
MISSING = "(missing)"
OTHER = "(other)"
NOT_A_NUMBER = "(not a number)"

NULL_WORDS = frozenset({"", "NULL", "null", "\\N", "NaN", "nan"})
# Leading zeros are left alone: as codes, 01 and 1 may differ.
_DECIMAL = re.compile(r"-?(0|[1-9]\d*)\.\d+")
# Some engines have no booleans and hand back 1 and 0.
_BOOLEANS = {"true": "1", "false": "0"}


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
    if text in NULL_WORDS:
        return None
    number = without_trailing_zeros(text)
    return text if "." in number else number


def without_trailing_zeros(text: str) -> str:
    return text.rstrip("0").rstrip(".") if _DECIMAL.fullmatch(text) else text


@lru_cache(maxsize=4096, typed=True)
def match_key(name: str, case_sensitive: bool = False, keeps_zeros: bool = False) -> str:
    name = plain_text(name)
    raw_value = spell(name) or name
    if not keeps_zeros:
        raw_value = without_trailing_zeros(raw_value)
    folded = raw_value.casefold()
    return _BOOLEANS.get(folded, raw_value if case_sensitive else folded)


def product_name(raw_value: str | None) -> str:
    if raw_value is None:
        return MISSING
    return f'"{raw_value}"' if match_key(raw_value) == ALL else without_trailing_zeros(raw_value)


def product_key(raw_value: str | None) -> str:
    return match_key(product_name(raw_value))


def lookup[Value](by_name: Mapping[str, Value], name: str) -> Value | None:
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


def plain_text(name: str) -> str:
    """Full-width letters and brackets, and accents typed apart, become the usual ones."""
    return unicodedata.normalize("NFKC", name).strip()
