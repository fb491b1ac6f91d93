"""Names for bins, which agree with the rows that they hold."""

import math
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from psi_tasks.stability.binning.bins import MISSING_BIN, OTHER_BIN, Bins, Categories, Ranges
from psi_tasks.stability.values.names import MISSING, NOT_A_NUMBER, OTHER

_TYPED_DIGITS = 8
_FEWEST_DIGITS = 4


class RangeText(NamedTuple):
    """An interval with its ends as text; None is an open end."""

    low: str | None
    high: str | None
    includes_low: bool
    includes_high: bool

    def __str__(self) -> str:
        opening, closing = "[" if self.includes_low else "(", "]" if self.includes_high else ")"
        return f"{opening}{self.low or '-inf'}, {self.high or 'inf'}{closing}"


def span(bins: Ranges, first: int, last: int, *, rounded: bool = False) -> RangeText:
    """The interval from the start of range `first` to the end of range `last`."""
    edges = _edges(bins.cuts, bins.closed == "right", bins.exact_labels, rounded or not bins.exact_labels)
    low, low_belongs_below = edges[first - 1] if first else (None, True)
    high, high_belongs_below = edges[last] if last < len(edges) else (None, False)
    return RangeText(low, high, not low_belongs_below, high_belongs_below)


def label(bins: Bins, members: Sequence[int]) -> str:
    """The name of one bin, or of several that were joined."""
    ranges = [index for index in members if isinstance(bins, Ranges) and index < bins.range_count]
    parts = [str(span(bins, ranges[0], ranges[-1]))] if ranges and isinstance(bins, Ranges) else []
    return " | ".join(parts + [_value_label(bins, index) for index in members if index not in ranges])


def _value_label(bins: Bins, index: int) -> str:
    if index == bins.size + MISSING_BIN:
        return MISSING
    if index == bins.size + OTHER_BIN:
        return OTHER if isinstance(bins, Categories) else NOT_A_NUMBER
    if isinstance(bins, Categories):
        return " | ".join(bins.groups[index])
    return " | ".join(map(numeral, bins.specials[index - bins.range_count]))


def numeral(value: float, digits: int = 17) -> str:
    """A value that looks typed is shown whole; a computed one is rounded, but never left of the point."""
    exact = Decimal(repr(value + 0.0)).normalize()
    if len(exact.as_tuple().digits) > max(digits, _TYPED_DIGITS):
        exact = Decimal(f"{value:.{max(digits, min(exact.adjusted() + 1, 17))}g}").normalize()
    return format(exact, "f" if -9 < exact.adjusted() < 17 else "g")


@lru_cache(maxsize=4096)
def _edges(
    cuts: tuple[float, ...], closed_right: bool, is_exact: bool, rounded: bool
) -> list[tuple[str, bool]]:
    """Each cut as text, and whether that very value belongs to the range below."""
    may_be_typed = is_exact and not closed_right
    shown = [
        (before, True)
        if _only_closes(before := math.nextafter(cut, -math.inf), cut, cuts, may_be_typed)
        else (cut, closed_right)
        for cut in cuts
    ]
    values = {value for value, _ in shown}
    digits = next(
        digits
        for digits in range(_FEWEST_DIGITS if rounded else 17, 18)
        if len({numeral(value, digits) for value in values}) == len(values)
    )
    return [(numeral(value, digits), belongs_below) for value, belongs_below in shown]


def _only_closes(value: float, cut: float, cuts: tuple[float, ...], may_be_typed: bool) -> bool:
    """A cut one step above another, or above a typed value, keeps that value in the range below."""
    return value in cuts or (may_be_typed and (value == 0 or len(repr(cut)) - len(repr(value)) > 4))
