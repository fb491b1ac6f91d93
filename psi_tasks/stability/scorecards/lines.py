"""The lines of a scorecard, and the rows that each stands for."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from psi_tasks.errors import InputError
from psi_tasks.stability.values.names import ALL, is_among, lookup

_ROUNDING_OF_A_SHARE = 0.005


@dataclass(frozen=True, eq=False)
class Line:
    """One bin of a scorecard: the intervals, values or categories that it holds."""

    members: tuple[str, ...]
    place: str
    """Such as `card.csv, line 4`."""
    feature: str
    points: float | None = None
    count: int | None = None
    share: float | None = None
    total: int | None = None
    """The rows that its share is of."""
    is_from_bounds: bool = False
    """It came from a lower and an upper column, which have decimal points and do not say whose an edge is."""
    decimal: str | None = "."
    """The decimal mark of its file, or None if that may be either."""
    has_total_word: bool = False

    @property
    def has_rows(self) -> bool:
        return self.count is not None or self.share is not None

    def refused(self, why: str) -> InputError:
        return InputError(f"{self.place}: the bin '{' | '.join(self.members)}' of '{self.feature}' {why}")


Card = Mapping[str, Sequence[Line]]
"""Lines by feature."""


@dataclass(frozen=True)
class Scorecards:
    """A monitor's scorecards. That of `(all)` serves every product that has none of its own."""

    by_population: Mapping[str, Card] = field(default_factory=dict)
    column_types: Mapping[str, Literal["numeric", "categorical"]] = field(default_factory=dict)
    """What the data holds, which tells a range of 18-25 from a category of that name."""

    def own(self, population: str) -> Card:
        return {} if population == ALL else lookup(self.by_population, population) or {}

    @property
    def general(self) -> Card:
        return self.by_population.get(ALL, {})

    def score_variables(self, population: str, product_column: str | None) -> tuple[str, ...]:
        """The variables whose points add up to this population's score."""
        own, general = (
            tuple(name for name, lines in card.items() if any(line.points is not None for line in lines))
            for card in (self.own(population), self.general)
        )
        # Within one product, its own points never change.
        constant = [product_column] if product_column and population != ALL else []
        return tuple(name for name in own or general if not is_among(name, constant))


def with_counts(lines: Sequence[Line], holds_words: bool) -> list[Line]:
    """One feature's bins without its totals line, and with counts where it has shares of a known total."""
    bins = [line for line in lines if not _is_total(line, lines, holds_words)]
    shares = sum(line.share or 0 for line in bins)
    for line in (line for line in lines if line not in bins and line.count is None):
        if line.share is not None and line.share not in (1, 100) and not math.isclose(line.share, shares):
            raise line.refused(f"has a share that is not the whole. Correct it. {_as_a_category(line)}")
    totals = [line for line in lines if line not in bins and line.count is not None]
    total = next((line.total for line in lines if line.total), None) or (totals[-1].count if totals else None)
    if total and bins and all(line.count is None and line.share is not None for line in bins):
        bins = _from_shares(bins, total)
    if any(line.count is not None for line in bins):
        rows = sum(line.count or 0 for line in bins)
        for line in (line for line in totals if line.count != rows):
            raise line.refused(
                f"has {line.count:,} rows, but its other lines have {rows:,}. Correct the counts. "
                + _as_a_category(line)
            )
    return bins


def _is_total(line: Line, lines: Sequence[Line], holds_words: bool) -> bool:
    """A category may be named SUM or Total. A total adds up rows, and earns no points."""
    if not (line.has_total_word and holds_words):
        return line.has_total_word
    if line.points is None:
        return any(other.has_rows or other.points is not None for other in lines)
    if line.has_rows:
        raise line.refused(
            f"is named like a total, but has points. If it is one, clear them. {_as_a_category(line)}"
        )
    return False


def _as_a_category(line: Line) -> str:
    return f"If it is a category, write it as ['{line.members[0]}']."


def _from_shares(bins: Sequence[Line], total: int) -> list[Line]:
    shares = np.array([line.share for line in bins], dtype=float)
    shares /= 100 if shares.sum() > 50 else 1
    if abs(shares.sum() - 1) > _ROUNDING_OF_A_SHARE * len(bins):
        raise bins[-1].refused(f"ends shares that sum to {shares.sum():.1%}. Is a bin left out?")
    # Rounding the running total keeps the counts' sum exact.
    counts = np.diff(np.round(np.cumsum(shares) / shares.sum() * total), prepend=0).astype(int).tolist()
    return [replace(line, count=count) for line, count in zip(bins, counts, strict=True)]
