"""Columns that tell how a loan turned out, and so are no features."""

import re

from psi_tasks.sources.roles.column_sample import REASONS, ColumnSample, is_named

_FLAG = r"loan status|target|label|^y$|bad|default(ed)?|overdue|[fs]pd\d*", "是否逾期|是否违约|好坏"
_LOSS = r"(charged?|chg|written|write) ?off\w*", "核销"
_BEFORE_APPLICATION = r"ever|prior|prev(ious)?|past|last|since|hist\w*|bureau", "历史|曾|过去|近"
_STATES_OF_A_LOAN = re.compile(
    r"(charged?|chg|written)[ _-]?off|fully paid|defaulted|核销|结清", re.IGNORECASE
)
_MOST_STATES = 12


def is_outcome(column: ColumnSample) -> bool:
    if column.role in REASONS or is_named(column.name, *_BEFORE_APPLICATION):
        return False
    values = column.rows_by_value
    has_few_values = len(values) <= _MOST_STATES
    has_states = has_few_values and any(map(_STATES_OF_A_LOAN.fullmatch, values))
    return (
        has_states
        or is_named(column.name, *_LOSS)
        or (has_few_values and not column.has_fractions and is_named(column.name, *_FLAG))
    )
