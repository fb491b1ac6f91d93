"""Dates as warehouses and spreadsheets hold them. What can be read in two ways is never guessed."""

import math
import re
import unicodedata
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from psi_tasks.errors import InputError
from psi_tasks.months import EARLIEST_YEAR, LATEST_YEAR

_EPOCHS = {"excel": date(1899, 12, 30), "sas": date(1960, 1, 1)}
_LONGEST_DATE = 64
_NUMBER = re.compile(r"-?\d{1,9}(\.\d+)?")
_DAY_NUMBER = re.compile(r"[1-6]\d{4}(\.\d+)?")
_MONTH_AND_YEAR = re.compile(r"(0?[1-9]|1[0-2])(19[5-9]|20[0-9])\d")
_CLOCK = re.compile(
    r"""(?:,?\ |T|(?<=\d{4}):|(?<=日)) (?:(?P<chinese_half>[上下])午\ ?)?
        (?P<hour>\d\d?) (?: :|(?<=T\d\d) ) (?P<minute>\d\d) (?::?\d\d (?:[.,]\d+)?)?
        \ ? (?P<half>[AP]M)? \ ? (?P<utc>Z|UTC|GMT)?
        (?: (?P<sign>[-+]) (?P<hours>\d\d?) (?::?(?P<minutes>\d\d))? )? $""",
    re.VERBOSE | re.IGNORECASE,
)
_YEAR_FIRST = [
    re.compile(r"(\d{4}) ?[-/._年] ?(\d\d?) ?[-/._月] ?(\d\d?) ?[日号]?"),
    # As a number, 2025.1 may have been 2025.10.
    re.compile(r"(\d{4}) ?(?:[-/_年Mm]|\.(?=\d\d)) ?(\d\d?) ?(?:月份?)?()"),
    re.compile(r"(\d{4})(\d\d)(?:(\d\d)(?:\d\d){0,3})?"),
]
_WORD_OR_NUMBER = re.compile(r"[a-z]+|\d+")
_WORDED = [
    pattern.replace("%b", month)
    for pattern in ("%b %Y", "%d %b %Y", "%b %d %Y", "%Y %b", "%Y %b %d", "%A %b %d %Y", "%a %d %b %Y")
    for month in ("%b", "%B")
]
_YEAR_LAST = ("%d/%m/%Y", "%m/%d/%Y", "%m/%Y")
_SHORT_YEAR = ("%d/%m/%y", "%m/%d/%y", "%y/%m/%d", "%b/%y", "%y/%b", "%d/%b/%y")


def parse_day(value: object, date_format: str | None, zone: tzinfo) -> date | None:
    """The day in `zone`, or None if the value is no usable date. A time with no zone is taken as it reads."""
    try:
        moment = value if isinstance(value, date) else _from_text(_as_text(value), date_format)
        if isinstance(moment, datetime):
            moment = (moment.astimezone(zone) if moment.tzinfo else moment).date()
    except OverflowError:
        return None
    return moment if moment and EARLIEST_YEAR <= moment.year <= LATEST_YEAR else None


def no_usable_dates(column: str) -> InputError:
    return InputError(
        f"No value of '{column}' can be read as a date. Check that it is the right column, or say how its "
        'dates are written with `date_format`: a pattern such as "%d/%m/%Y", or `excel` or `sas`.'
    )


def _as_text(value: object) -> str:
    text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    return re.sub(r"^(\d{5,})\.0*$", r"\1", text) if len(text) <= _LONGEST_DATE else ""


def _from_text(text: str, date_format: str | None) -> date | None:
    if date_format in _EPOCHS:
        if _NUMBER.fullmatch(text):
            return _EPOCHS[date_format] + timedelta(days=math.floor(float(text)))
    elif date_format and (moment := _by_given_pattern(text, date_format)):
        return moment
    if not (clock := _CLOCK.search(text)):
        return _without_pattern(text, date_format)
    text = text[: clock.start()]
    day = (date_format and _by_given_pattern(text, date_format)) or _without_pattern(text, date_format)
    return _in_utc(day, clock) if day and (clock["utc"] or clock["sign"]) else day


def _by_pattern(text: str, pattern: str) -> datetime | None:
    if text.isdigit() and re.fullmatch("(%[Yymd])+", pattern):
        # Stored as a number, 01022024 loses its zero, and strptime would read the 10th of February.
        width = len(pattern) + 2 * pattern.count("%Y")
        text = text.zfill(width) if width - len(text) in (0, 1) else ""
    with suppress(ValueError, re.error):
        return datetime.strptime(text, pattern)
    return None


def _by_given_pattern(text: str, pattern: str) -> datetime | None:
    """A spreadsheet saves some years with two digits and others with four."""
    other_width = re.sub("%[Yy]", lambda year: year[0].swapcase(), pattern)
    return _by_pattern(text, pattern) or (None if text.isdigit() else _by_pattern(text, other_width))


def _without_pattern(text: str, date_format: str | None) -> date | None:
    if _MONTH_AND_YEAR.fullmatch(text):
        raise _needs_format(
            ['"%m%Y"', *(["excel", "sas"] if _DAY_NUMBER.fullmatch(text) else [])], date_format
        )
    for form in _YEAR_FIRST:
        if match := form.fullmatch(text):
            with suppress(ValueError):
                return date(int(match[1]), int(match[2]), int(match[3] or 1))
            return None
    if _DAY_NUMBER.fullmatch(text):
        raise _needs_format(["excel", "sas"], date_format)
    return _worded(text) or _year_last(text, date_format)


def _worded(text: str) -> date | None:
    if not (re.search("[A-Za-z]{3}", text) and re.search(r"(?<!\d)\d{4}(?!\d)", text)):
        return None
    plain = re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text.lower())
    words = " ".join("sep" if word == "sept" else word for word in _WORD_OR_NUMBER.findall(plain))
    return next(filter(None, (_by_pattern(words, pattern) for pattern in _WORDED)), None)


def _year_last(text: str, date_format: str | None) -> date | None:
    """25/12/2024 has one reading. 01/02/2024 has two, and so has any date with a year of two digits."""
    if not (match := re.fullmatch(r"\w{1,3}([-/. ]|(?<=\d)(?=[A-Za-z]))\w+(?:\1\d+)?", text)):
        return None
    patterns = [pattern.replace("/", match[1]) for pattern in (*_YEAR_LAST, *_SHORT_YEAR)]
    readings = {pattern: day for pattern in patterns if (day := _by_pattern(text, pattern))}
    days = set(readings.values())
    if not any(EARLIEST_YEAR <= day.year <= LATEST_YEAR for day in days):
        return None
    if date_format or len(days) > 1 or any("%y" in pattern for pattern in readings):
        raise _needs_format([f'"{pattern}"' for pattern in readings], date_format)
    return days.pop()


def _needs_format(choices: list[str], date_format: str | None) -> InputError:
    cause = (
        f'Some dates do not fit `date_format: "{date_format}"`.'
        if date_format
        else "The dates can be read in more than one way."
    )
    return InputError(f"{cause} Say how they are written: set `date_format` to {' or '.join(choices)}.")


def _in_utc(day: date, clock: re.Match[str]) -> datetime:
    hour = int(clock["hour"])
    if half := clock["half"] or clock["chinese_half"]:
        hour = hour % 12 + (12 if half.upper() in ("PM", "下") else 0)
    offset = timedelta(hours=int(clock["hours"] or 0), minutes=int(clock["minutes"] or 0))
    since_midnight = timedelta(hours=hour, minutes=int(clock["minute"]))
    return datetime.combine(day, time(), UTC) + since_midnight + (offset if clock["sign"] == "-" else -offset)
