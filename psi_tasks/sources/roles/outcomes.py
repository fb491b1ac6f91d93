"""Columns that tell how a loan turned out, and so are no features."""

import re

import numpy as np

from psi_tasks.sources.roles.column_sample import REASONS, ColumnSample, is_named
from psi_tasks.stability.values.arrays import read_numbers

_VERDICT = r"loan status|target|label|^y$|good ?bad|^(bad|default)[ \dm]*$", "好坏"
_EVENT = (
    r"(is|ever)?(bad|default(ed)?|overdue|[fsd]pd)(flag|ind)?|ever \d+|(is|serious) ?(dlq|delinq)\w*",
    "逾期|违约|坏",
)
_FLAG = r"is|flag|ind|status", "是否|标志|标识|状态"
_COUNT = r"n|num|number|nbr|no of|cnt|count|times|accounts|accts|trades|\w*lines|\w*offs", "次数|笔数|户数"
_LOSS = r"(charged?|chg|written|write) ?off\w*", "核销"
# "Ever bad" and "ever 90" define a bad loan. Any other "ever" asks about the borrower's past.
_BEFORE_APPLICATION = (
    r"ever(?! (bad|dpd|\d))(?<!bad ever)|prior|prev(ious)?|past|last|since|hist\w*|bureau",
    "历史|曾|过去|近",
)
_STATES_OF_A_LOAN = re.compile(
    r"(charged?|chg|written)[ _-]?off|fully paid|defaulted|核销|结清", re.IGNORECASE
)
_MOST_STATES = 12
_LARGEST_COUNT = 99


def is_outcome(column: ColumnSample) -> bool:
    name = re.sub(r"\d+", r" \g<0> ", column.name)
    if column.role in REASONS or is_named(name, *_BEFORE_APPLICATION):
        return False
    has_few_values = not (column.has_more_values_than(_MOST_STATES) or column.has_fractions)
    values = column.rows_by_value if has_few_values else {}
    if any(map(_STATES_OF_A_LOAN.fullmatch, values)):
        return True
    # A loan goes bad once, so what is counted is the borrower's other credit.
    if is_named(name, *_COUNT):
        return False
    is_flag = has_few_values and (len(values) <= 2 or is_named(name, *_FLAG))
    if is_named(name, *_LOSS):
        return is_flag or not _holds_counts(column)
    return (is_flag and is_named(name, *_EVENT)) or (has_few_values and is_named(name, *_VERDICT))


def _holds_counts(column: ColumnSample) -> bool:
    is_whole = column.role == "numeric" and not column.has_fractions
    return is_whole and bool(np.nanmax(np.abs(read_numbers(column.values).values)) <= _LARGEST_COUNT)
