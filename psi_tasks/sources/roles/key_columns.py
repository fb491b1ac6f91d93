"""Which of a source's columns dates its rows, which identifies its loans, and which names their product."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from psi_tasks.errors import InputError
from psi_tasks.sources.roles.column_sample import REASONS, ColumnSample, is_named
from psi_tasks.sources.source import Source

_SNAPSHOT = r"snap(shot)?|as ?of|report(ing)?|obs(ervation)?|stat|dt|ds|period|eom", "快照|统计|数据日期|观察"
BOOKED = r"issued?|book(ed|ing)?|orig(ination|inated)?|disburse(d|ment)?|funded|appl(y|ication)", "放款|申请"
LOAN = r"(loan|contract|account|acct)(id|no|nr|num|number)?|^id$", "借据|合同|贷款"
_PRODUCT = r"product|prod|loan type", "产品"
_PART_OF_THE_BOOK = r"portfolio|segment"
_MOST_PRODUCTS = 50
# Two snapshots a month repeat half of the rows. A few repeats are more likely a fault.
REPEATS_OF_SNAPSHOTS = 0.4


def find_date_column(columns: Sequence[ColumnSample], source: Source) -> ColumnSample:
    if not (dates := [column for column in columns if column.role == "date"]):
        if len(columns) == 1:
            raise InputError(
                f"{source.description} has only one column. Say what separates its fields with --delimiter."
            )
        raise InputError(
            f"No column of {source.description} looks like a date. Name it with --date-column, and maybe "
            "--date-format. To compare two files that have no dates, use `psi-monitor compare`."
        )

    def likelihood(date: ColumnSample) -> tuple[bool, ...]:
        # Where loans repeat, the snapshot's date is the one that tells their rows apart.
        loan = loan_id(columns, date)
        return (
            date.completeness >= max(other.completeness for other in dates) - 0.01,
            bool(loan and is_named(loan.name, *LOAN)),
            is_named(date.name, *_SNAPSHOT),
            is_named(date.name, *BOOKED),
        )

    return max(dates, key=likelihood)


def loan_id(columns: Sequence[ColumnSample], date: ColumnSample) -> ColumnSample | None:
    """An identifier that hardly ever repeats on one date."""

    def fits(column: ColumnSample) -> bool:
        pairs = column.labels.codes * len(date.labels.raw_values) + date.labels.codes
        is_short = all(len(value) < 65 and not re.search(r"\s", value) for value in column.rows_by_value)
        return is_short and len(np.unique(pairs)) >= 0.99 * len(pairs)

    candidates = [
        column for column in columns if column.role == "identifier" and column.name.strip() and fits(column)
    ]
    return max(candidates, key=lambda column: is_named(column.name, *LOAN), default=None)


def find_product_column(columns: Sequence[ColumnSample]) -> ColumnSample | None:
    words, chinese = f"{_PRODUCT[0]}|{_PART_OF_THE_BOOK}", _PRODUCT[1]

    def is_plainly_named(column: ColumnSample) -> bool:
        return is_named(
            column.name,
            rf"^(loan )?({words})( (code|cd|id|no|name|type))?$",
            f"^(贷款)?{chinese}(代码|编码|编号|名称|类型)?$",
        )

    def likelihood(column: ColumnSample) -> tuple[bool, ...]:
        return (
            is_plainly_named(column),
            is_named(column.name, *_PRODUCT),
            is_named(column.name, "^product$", "^产品$"),
        )

    candidates = [
        column
        for column in columns
        if column.role not in REASONS
        and not column.has_more_values_than(_MOST_PRODUCTS)
        and not (column.has_fractions or column.is_a_quantity)
        # Numbers under a longer name, as in product_holdings, measure something.
        and (is_plainly_named(column) if column.role == "numeric" else is_named(column.name, words, chinese))
    ]
    return max(candidates, key=likelihood, default=None)


def with_dates(columns: Sequence[ColumnSample], date: ColumnSample) -> list[ColumnSample]:
    days = date.as_days()
    return [replace(column, days=days) for column in columns]
