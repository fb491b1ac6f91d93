"""Telling loan, card and phone numbers from amounts by their values alone."""

from itertools import pairwise

import numpy as np

from psi_tasks.stability.values.arrays import Floats, Integers

_ROWS_TO_TELL = 20
_NEARLY_ALL = 0.9
_LONG, _TOO_LONG_FOR_AN_AMOUNT = 10**6, 10**9


def are_identifiers(values: Floats, days: Integers | None) -> bool:
    """Whole numbers that are long and nearly unique, or that rise with the date."""
    known = np.isfinite(values)
    numbers = values[known].astype(float)
    distinct = np.unique(numbers)
    # Amounts are often round, even in a currency of many digits.
    if len(distinct) <= _ROWS_TO_TELL or (distinct % 1).any() or np.mean(distinct % 100 == 0) > 0.5:
        return False
    low, middle, high = np.quantile(distinct, [0.01, 0.5, 0.99])
    # Amounts also spread over several lengths.
    is_long = middle >= _TOO_LONG_FOR_AN_AMOUNT or (
        low >= _LONG and len(str(int(low))) == len(str(int(high)))
    )
    if days is None:
        return bool(is_long and len(distinct) >= _NEARLY_ALL * len(numbers))
    # A table of snapshots repeats them, but not on one date.
    dated = days[known]
    is_unique = len(np.unique(np.searchsorted(distinct, numbers) * 10**6 + dated)) >= _NEARLY_ALL * len(
        numbers
    )
    return bool(is_long and is_unique) or ((is_unique or is_long) and _rises_with(numbers, dated))


def _rises_with(numbers: Floats, days: Integers) -> bool:
    """Whether those first seen in each part of the time lie above those of the part before."""
    order = np.argsort(days, kind="stable")
    order = order[days[order] > 0]
    distinct, first = np.unique(numbers[order], return_index=True)
    first_days = days[order][first]
    if len(distinct) < 0.02 * len(numbers):
        return False
    starts = np.unique(np.quantile(first_days, [0, 0.25, 0.5, 0.75], method="higher"))
    part_of = np.searchsorted(starts, first_days, side="right")
    parts = [distinct[part_of == part] for part in np.unique(part_of)]
    return len(parts) > 1 and all(
        np.quantile(before, 0.95) <= np.quantile(after, 0.05) for before, after in pairwise(parts)
    )
