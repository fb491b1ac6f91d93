"""Telling loan, card and phone numbers from amounts."""

from itertools import pairwise
from typing import Literal

import numpy as np

from psi_tasks.stability.values.arrays import Floats, Integers

_ROWS_TO_TELL = 20
_NEARLY_ALL = 0.9
_SERIAL, _LONG, _AS_LONG_AS_A_PHONE, _TOO_LONG_FOR_AN_AMOUNT = 10**4, 10**6, 10**9, 10**12
_REPEATS_THAT_CHANCE_WOULD_GIVE = 10

NameHint = Literal["amount", "serial"] | None


def are_identifiers(values: Floats, days: Integers | None, hint: NameHint) -> bool:
    """Whole numbers that look issued, not measured. Where they could be either, the name decides."""
    known = np.isfinite(values)
    numbers = values[known].astype(float)
    distinct = np.unique(numbers)
    # Amounts are often round, even in a currency of many digits.
    if len(distinct) <= _ROWS_TO_TELL or (distinct % 1).any() or np.mean(distinct % 100 == 0) > 0.5:
        return False
    low, middle, high = np.quantile(distinct, [0.01, 0.5, 0.99])
    if hint == "amount" and middle < _TOO_LONG_FOR_AN_AMOUNT:
        return False
    # A table of snapshots repeats them, but not on one date.
    dated = np.zeros(len(numbers), dtype=np.int64) if days is None else days[known]
    pairs = np.unique(np.searchsorted(distinct, numbers) * 10**6 + dated)
    is_unique = len(pairs) >= _NEARLY_ALL * len(numbers)
    of_busiest_day = numbers[dated == np.bincount(dated).argmax()]
    if (hint == "serial" or low >= _SERIAL) and any(map(_avoid_repeats, (numbers, of_busiest_day))):
        return True
    share_a_prefix = low >= _LONG and high < 1.2 * low
    is_long = (
        middle >= _TOO_LONG_FOR_AN_AMOUNT
        or share_a_prefix
        or (middle >= (_SERIAL if hint == "serial" else _AS_LONG_AS_A_PHONE) and not _taper(distinct))
    )
    rises = days is not None and (is_unique or low >= _LONG) and _rises_with(numbers, dated)
    return bool((is_long and is_unique) or rises)


def _avoid_repeats(numbers: Floats) -> bool:
    """Whether none repeats, though they lie so close that some amounts would."""
    by_chance = len(numbers) ** 2 / (2 * (np.ptp(numbers) + 1))
    return bool(by_chance >= _REPEATS_THAT_CHANCE_WOULD_GIVE and len(np.unique(numbers)) == len(numbers))


def _taper(distinct: Floats) -> bool:
    """Amounts spread widely and thin out at both ends. Issued numbers lie evenly, or in blocks."""
    low, high = np.quantile(distinct[distinct > 0], [0.01, 0.99])
    counts, _ = np.histogram(distinct, np.geomspace(low, high, 9))
    return bool(high > 2 * low and counts.all() and 2 * max(counts[0], counts[-1]) < counts.max())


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
