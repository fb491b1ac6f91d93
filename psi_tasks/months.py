"""Calendar months, and other spans of days."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta, tzinfo
from functools import cache
from typing import Any, NamedTuple, Self

from pydantic_core import core_schema

from psi_tasks import limits
from psi_tasks.errors import InputError

EARLIEST_YEAR, LATEST_YEAR = 1900, 2199
_MONTH = re.compile(r"(\d{4})(?:[-/.年](\d{1,2})(?:月|[-/.]\d{1,2})?|(\d{2})(?:\d{2})?)")


class Month(str):
    """A month as `YYYY-MM` text, which sorts, stores and prints as it is."""

    def __new__(cls, value: object) -> Self:
        text = f"{value:%Y-%m}" if isinstance(value, date) else str(value).strip()
        if match := _MONTH.fullmatch(text):
            year, number = int(match[1]), int(match[2] or match[3])
            if EARLIEST_YEAR <= year <= LATEST_YEAR and 1 <= number <= 12:
                return super().__new__(cls, f"{year}-{number:02}")
        raise InputError(f"'{text[:40]}' is not a month. Write it as YYYY-MM, such as 2026-03.")

    @classmethod
    def last_complete(cls, moment: datetime, zone: tzinfo) -> Month:
        return cls(moment.astimezone(zone)).shift(-1)

    @property
    def first_day(self) -> date:
        return date(int(self[:4]), int(self[5:]), 1)

    @property
    def last_day(self) -> date:
        return (self.first_day + timedelta(days=31)).replace(day=1) - timedelta(days=1)

    @property
    def ordinal(self) -> int:
        return int(self[:4]) * 12 + int(self[5:]) - 1

    def shift(self, months: int) -> Month:
        return _of_ordinal(self.ordinal + months)

    def through(self, end: Month) -> list[Month]:
        """This month, `end` and all between."""
        month_range(self, end)
        count = end.ordinal - self.ordinal + 1
        if count > limits.MONTHS:
            raise InputError(f"{self} to {end} is more than {limits.MONTHS} months. Give a shorter range.")
        return [self.shift(step) for step in range(count)]

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(
            cls, core_schema.str_schema(coerce_numbers_to_str=True)
        )


@cache
def _of_ordinal(ordinal: int) -> Month:
    year, index = divmod(ordinal, 12)
    return Month(f"{year}-{index + 1}")


class DaySpan(NamedTuple):
    """Some days, both ends included."""

    first_day: date
    last_day: date


Period = Month | DaySpan


def days_of(period: Period) -> list[date]:
    return [period.first_day + timedelta(days=index) for index in range(length_of(period))]


def place_of(day: date, periods: Sequence[Period]) -> int | None:
    """Of the period that holds the day, among periods in rising order."""
    place = bisect_right(periods, day, key=lambda period: period.first_day) - 1
    return place if place >= 0 and day <= periods[place].last_day else None


def length_of(period: Period) -> int:
    return (period.last_day - period.first_day).days + 1


Months = str | int | Iterable[str | int]


def as_months(months: Months) -> list[Month]:
    return sorted({Month(month) for month in ([months] if isinstance(months, str | int) else months)})


def month_range(start: str | int | None, end: str | int | None) -> tuple[Month | None, Month | None]:
    """Either end may be open."""
    first, last = (None if text is None else Month(text) for text in (start, end))
    if first and last and first > last:
        raise InputError(f"The range starts in {first}, after its end in {last}. Swap the two months.")
    return first, last
