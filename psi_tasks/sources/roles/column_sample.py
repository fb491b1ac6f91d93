"""A first look at a source: which of its columns are features, and what the others are."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC
from functools import cached_property
from typing import Literal

import numpy as np
import pyarrow as pa

from psi_tasks import limits
from psi_tasks.errors import InputError
from psi_tasks.sources.dates import parse_day
from psi_tasks.sources.roles.identifiers import NameHint, are_identifiers
from psi_tasks.sources.source import Selection, Source
from psi_tasks.stability.baseline.fit import looks_like_identifier
from psi_tasks.stability.baseline.profile import infer_type
from psi_tasks.stability.values.arrays import (
    Categorical,
    Integers,
    decoded,
    holds_text,
    read_categorical,
    read_numbers,
)

Role = Literal["numeric", "categorical", "date", "identifier", "personal", "empty"]

_SAMPLE_VALUES = 2_000_000
_DATES_TO_TRY = 50
_FEW_VALUES, _FIRST_ROWS = 20, 500
_ROWS_TO_SEE_A_ROW_NUMBER = 200
_IDENTIFIER = r"id|uuid|guid|key|(loan|contract|account|acct|customer|order|application) (no|num|number)$"
_IDENTIFIER_IN_CHINESE = "编号|借据号|合同号|账号|流水号|订单号"
_AMOUNT = (
    r"amount|amnt|amt|bal(ance)?|income|salary|limit|principal|price|value|debt|spend|payment|(un|pre|re)?paid",
    "金额|余额|收入|额度|本金",
)
_ENDS_AS_A_SERIAL = r"(id|no|nr|num|number|ref|card|account|phone|mobile)$", "号$"
_ENDS_AS_A_JOINED_SERIAL = r"\w+(id|no|nr|num|number|ref)$"
_NAME = (
    r"(first|last|sur|given|family|middle|full|customer|borrower) ?name|^(name|borrower|customer|applicant)$",
    "姓名",
)
_CONTACT = r"e ?mail|tel|phone|mobile|address|ssn|passport", "电话|手机号|身份证|地址|邮箱"
_DAY = r"date|dt|ds|(?<!per )(day|d|on|at|time)$", "日期|时间"
_PERIOD = r"(?<!per )(month|period)", "月份"
_SMALLEST_CONTACT_NUMBER = 1_000_000


def is_named(name: str, words: str, chinese: str = "") -> bool:
    """Whether any of the words, a regular expression, is a whole word in loan_id, loanId or Loan ID."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name).strip().lower()
    return bool(re.search(rf"\b(?:{words})\b", spaced, re.ASCII) or (chinese and re.search(chinese, name)))


@dataclass(frozen=True)
class ColumnSample:
    """The first rows of a column."""

    name: str
    values: pa.Array
    text_may_be_numeric: bool
    date_format: str | None = None
    days: Integers | None = None
    """Each row's date as an ordinal, or 0, once the date column is known."""

    @cached_property
    def labels(self) -> Categorical:
        return read_categorical(self.values)

    @cached_property
    def rows_by_value(self) -> Counter[str]:
        return self.labels.rows_by_value()

    @cached_property
    def _first_values(self) -> Counter[str]:
        """These mostly answer a question, which spares spelling out every number of a column."""
        return read_categorical(self.values[:_FIRST_ROWS]).rows_by_value()

    def has_more_values_than(self, most: int) -> bool:
        return len(self._first_values) > most or len(self.rows_by_value) > most

    @property
    def is_varied(self) -> bool:
        return self.has_more_values_than(_FEW_VALUES)

    @cached_property
    def role(self) -> Role:
        kind = infer_type(self.values, self.text_may_be_numeric)
        if not kind or not self.has_more_values_than(0):
            return "empty"
        if self._holds_dates:
            return "date"
        if kind == "categorical" and (self._holds_emails or is_named(self.name, *_NAME)):
            return "personal"
        if self.is_varied and is_named(self.name, *_CONTACT) and not self.is_a_quantity:
            is_amount = kind == "numeric" and (
                self._name_hint == "amount"
                or np.nanmedian(read_numbers(self.values).values) < _SMALLEST_CONTACT_NUMBER
            )
            if not is_amount:
                return "personal"
        if (
            self.is_varied
            and is_named(self.name, _IDENTIFIER, _IDENTIFIER_IN_CHINESE)
            and not self.is_a_quantity
        ):
            return "identifier"
        if kind == "numeric" or self.is_numeric_text:
            return "identifier" if self._is_row_number or self._numbers_identify else "numeric"
        too_many = len(self.rows_by_value) > limits.CATEGORIES or looks_like_identifier(self.rows_by_value)
        return "identifier" if too_many else "categorical"

    @cached_property
    def is_numeric_text(self) -> bool:
        """Numbers in a database's text column, which need `type: numeric`."""
        in_text = holds_text(self.values) and not self.text_may_be_numeric
        return in_text and self.is_varied and infer_type(self.values, True) == "numeric"

    @property
    def is_a_quantity(self) -> bool:
        """As months_at_address and days_since_id_change are."""
        return is_named(self.name, r"months?|years?|days?|count|age|score|ratio|changes?", "数|时长|年限")

    @property
    def _holds_emails(self) -> bool:
        return all(re.fullmatch(r"\S+@\S+\.\S+", value) for value, _ in self.rows_by_value.most_common(3))

    @property
    def _name_hint(self) -> NameHint:
        if is_named(self.name, *_ENDS_AS_A_SERIAL):
            return "serial"
        if is_named(self.name, *_AMOUNT):
            return "amount"
        return "serial" if is_named(self.name, _ENDS_AS_A_JOINED_SERIAL) else None

    @property
    def _numbers_identify(self) -> bool:
        return are_identifiers(read_numbers(self.values).values, self.days, self._name_hint)

    @property
    def has_fractions(self) -> bool:
        return self.role == "numeric" and (
            "." in "".join(self._first_values) or "." in "".join(self.rows_by_value)
        )

    @property
    def completeness(self) -> float:
        return self.rows_by_value.total() / len(self.values)

    def as_days(self) -> Integers:
        def ordinal(value: str | None) -> int:
            with suppress(InputError):
                return day.toordinal() if value and (day := parse_day(value, self.date_format, UTC)) else 0
            return 0

        days: Integers = np.array([ordinal(value) for value in self.labels.raw_values])[self.labels.codes]
        return days

    @property
    def _is_row_number(self) -> bool:
        if re.fullmatch(r"|unnamed: ?\d+|index|__index_level_\d+__", self.name.strip().lower()):
            return True
        numbers = read_numbers(self.values).values
        # Without a name to go by, 1, 2, 3... could as well be a sorted feature.
        is_counter = len(numbers) >= _ROWS_TO_SEE_A_ROW_NUMBER and (np.diff(numbers) == 1).mean() > 0.99
        return bool(is_counter) and is_named(self.name, "row|line|seq|no|num|number|loan", "序号")

    @property
    def _holds_dates(self) -> bool:
        if pa.types.is_date(self.values.type) or pa.types.is_timestamp(self.values.type):
            return True
        # An amount can look like 202503, or like one of Excel's day numbers.
        may_be_amounts = infer_type(self.values, True) == "numeric" and not is_named(self.name, *_DAY)
        if may_be_amounts and not is_named(self.name, *_PERIOD):
            return False
        tried = [value for value, _ in self.rows_by_value.most_common(_DATES_TO_TRY)]
        if may_be_amounts and min(map(len, tried)) < len("32025"):
            return False
        return sum(map(self._may_be_a_date, tried)) >= 0.9 * len(tried)

    def _may_be_a_date(self, value: str) -> bool:
        try:
            day = parse_day(value, self.date_format, UTC)
        except InputError:
            return True
        return day is not None and not (self.date_format in ("excel", "sas") and day.year < 1980)


def sample_columns(
    source: Source,
    date_format: str | None = None,
    only: Iterable[str] | None = None,
    selection: Selection | None = None,
    most_values: int = _SAMPLE_VALUES,
) -> list[ColumnSample]:
    names = list(dict.fromkeys(source.names if only is None else only))
    parts: list[list[pa.Array]] = []
    wanted_rows = most_values // max(len(names), 1) + 1
    for batch in source.read(selection or Selection(), names, wanted_rows):
        parts.append([batch.columns[name][:wanted_rows] for name in names])
        if sum(len(part[0]) for part in parts) * len(names) >= most_values:
            break
    if not parts:
        when = (
            f" from {selection.periods[0].first_day} to {selection.periods[-1].last_day}"
            if selection and selection.periods
            else ""
        )
        raise InputError(f"There are no rows{when} in {source.description}.")
    return [
        ColumnSample(name, _joined(arrays), source.text_may_be_numeric, date_format)
        for name, arrays in zip(names, zip(*parts, strict=True), strict=True)
    ]


def _joined(arrays: tuple[pa.Array, ...]) -> pa.Array:
    """Batches can differ in type, as SQLite's columns do."""
    arrays = tuple(map(decoded, arrays))
    kinds = {array.type for array in arrays} - {pa.null()}
    kind = kinds.pop() if len(kinds) == 1 else pa.string()
    return pa.concat_arrays([array.cast(kind) for array in arrays])


REASONS: dict[str, str] = {
    "date": "dates",
    "identifier": "identifiers or free text",
    "personal": "personal details",
    "empty": "empty",
}
"""Why a column of each role is no feature."""
