"""The goods and bads among the loans of one period."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True)
class GoodsAndBads:
    """The loans with a known outcome, in each bin or cell."""

    goods: tuple[int, ...]
    bads: tuple[int, ...]

    @cached_property
    def known(self) -> tuple[int, ...]:
        return tuple(goods + bads for goods, bads in zip(self.goods, self.bads, strict=True))

    def taken(self, order: Sequence[int]) -> GoodsAndBads:
        return GoodsAndBads(*(tuple(side[index] for index in order) for side in (self.goods, self.bads)))


@dataclass(frozen=True)
class Cohort:
    """One outcome of the loans that were booked in one population and period."""

    rows: int
    """The loans booked, with any that the outcome's source has lost."""
    goods: int = 0
    bads: int = 0
    features: dict[str, GoodsAndBads] = field(default_factory=dict)
    score_cells: GoodsAndBads | None = None
    """The score again, in cells that are fine enough for Gini and KS."""
    rows_by_cell: tuple[int, ...] = ()
    """Whether or not their outcome is known."""
    has_broken_score: bool = False
    unknown_values: dict[str, int] = field(default_factory=dict)
    """The commonest values that are listed neither as bad nor as good."""

    @property
    def known(self) -> int:
        return self.goods + self.bads

    @property
    def bad_rate(self) -> float:
        return self.bads / self.known
