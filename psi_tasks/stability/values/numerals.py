"""Numbers as people and spreadsheets write them."""

import math
import re
import unicodedata

MAY_BE_CATEGORIES = frozenset({"na", "none", "."})
MISSING_WORDS = MAY_BE_CATEGORIES | {
    *("", "null", "(null)", "n/a", "#n/a", "\\n", "nan", "<na>", "missing", "(missing)", "(blank)"),
    *("缺失", "缺失值", "空", "空值"),
}
CURRENCY = "[$€£¥₹]"
_NUMERAL = re.compile(
    rf"""(?P<sign>[-+]?) \s* (?:{CURRENCY} \s* (?P<inner_sign>-?))?
        (?P<whole>[1-9]\d{{0,2}} (?:[,'’\ ]\d{{3}})+ | [1-9]\d? (?:,\d\d)+ ,\d{{3}} | \d*)
        (?P<fraction>\.\d*)? (?:e(?P<exponent>[-+]?\d{{1,3}}))?
        \s* (?:(?P<percent>%) | {CURRENCY} | 元)?""",
    re.VERBOSE | re.ASCII,
)


def is_missing(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).strip().casefold() in MISSING_WORDS


def is_numeral(text: str) -> bool:
    number = parse_number(text)
    return number is not None and not math.isnan(number)


def parse_number(text: str) -> float | None:
    """The number that the text spells, NaN for a word that means "no value", and None for other text."""
    text = unicodedata.normalize("NFKC", text).strip().casefold().replace("−", "-")
    if text in MISSING_WORDS:
        return math.nan
    if text.lstrip("+-") in {"inf", "infinity"}:
        return -math.inf if text.startswith("-") else math.inf
    in_brackets = text.startswith("(") and text.endswith(")")
    match = _NUMERAL.fullmatch(text[1:-1] if in_brackets else text)
    if not match:
        return None
    digits = re.sub(r"\D", "", match["whole"]) + (match["fraction"] or "")
    if not digits.strip("."):
        return None
    # Moving the exponent, unlike dividing by 100, gives 83.7% the very bits of 0.837.
    exponent = int(match["exponent"] or 0) - (2 if match["percent"] else 0)
    negative = in_brackets or "-" in (match["sign"], match["inner_sign"])
    return float(f"{'-' if negative else ''}{digits}e{exponent}")
