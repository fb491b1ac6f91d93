"""The binning methods: from a feature's baseline values to its cuts."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from psi_tasks.stability.binning.bins import just_above
from psi_tasks.stability.values.arrays import Floats, Integers

_LOPSIDED = 100
_DIGITS_OF_A_QUANTILE = 12


@dataclass(frozen=True)
class Distribution:
    """Distinct finite values in rising order, and the rows of each."""

    values: Floats
    rows: Integers

    @classmethod
    def of(
        cls, values: Floats, weights: Integers | None = None, specials: Sequence[float] = ()
    ) -> Distribution:
        """Of the values that are finite, and no special ones."""
        ordinary = np.isfinite(values) & ~np.isin(values, specials)
        if weights is None:
            return cls(*np.unique(values[ordinary] + 0.0, return_counts=True))
        distinct, codes = np.unique(values[ordinary] + 0.0, return_inverse=True)
        return cls(distinct, np.bincount(codes, weights[ordinary]).astype(np.int64))

    def __getitem__(self, stretch: slice) -> Distribution:
        return Distribution(self.values[stretch], self.rows[stretch])

    @cached_property
    def rows_through(self) -> Integers:
        return np.cumsum(self.rows)

    @property
    def total(self) -> int:
        return int(self.rows.sum())

    def cut_after(self, index: int) -> float:
        """Midway to the next distinct value."""
        low, high = float(self.values[index]), float(self.values[index + 1])
        return next(cut for cut in (_tidy(low / 2 + high / 2), low / 2 + high / 2, high) if low < cut <= high)

    def cuts_around(self, indices: Iterable[int]) -> set[float]:
        return {cut for index in indices for cut in self._cuts_beside(index)}

    def _cuts_beside(self, index: int) -> list[float]:
        """Midway to each neighbour. But one stray -9999 must not give the zeros a bin that takes -999 too."""
        cuts = [self.cut_after(gap) for gap in (index - 1, index) if 0 <= gap < len(self.values) - 1]
        if len(cuts) < 2:
            return cuts
        value = float(self.values[index])
        below, above = value - cuts[0], cuts[1] - value
        if below > _LOPSIDED * above:
            cuts[0] = min(_tidy(value - above), value)
        elif above > _LOPSIDED * below:
            cuts[1] = max(_tidy(value + below), just_above(value))
        return cuts

    def index_at(self, position: float) -> int:
        return min(int(np.searchsorted(self.rows_through, position, side="right")), len(self.values) - 1)

    def quantile_cut(self, share: float) -> float:
        """`numpy.quantile`'s value, unless that touches a tie; then the nearest gap between values."""
        position = (int(self.rows_through[-1]) - 1) * share
        row = math.floor(position)
        below, above = self.index_at(row), self.index_at(row + 1)
        if self.rows[below] == self.rows[above] == 1:
            low, high, step = float(self.values[below]), float(self.values[above]), position - row
            exact = low + (high - low) * step if step < 0.5 else high - (high - low) * (1 - step)
            # Interpolation leaves dust in the last digits, which would put 30049 below a cut at 30049.
            tidy = _tidy(exact, _DIGITS_OF_A_QUANTILE)
            return tidy if abs(tidy - exact) <= (high - low) / 1000 else exact
        gaps = [gap for gap in (below - 1, below) if 0 <= gap < len(self.values) - 1]
        return self.cut_after(min(gaps, key=lambda gap: abs(self.rows_through[gap] - 0.5 - position)))


def equal_frequency(distribution: Distribution, bins: int, min_bin_rows: int) -> set[float]:
    """A value that fills a bin gets its own, and the stretches between such values share the other bins."""
    rows = distribution.rows
    filling = np.zeros(len(rows), dtype=bool)
    while True:
        bin_rows = max(int(rows[~filling].sum()) / max(bins - int(filling.sum()), 1), min_bin_rows)
        now_filling = filling | ((rows >= bin_rows) & (rows > 1))
        if now_filling.sum() == filling.sum():
            break
        filling = now_filling
    lone = np.flatnonzero(filling).tolist()
    cuts = distribution.cuts_around(lone)
    for start, end in zip([0, *(index + 1 for index in lone)], [*lone, len(rows)], strict=True):
        stretch = distribution[start:end]
        parts = min(round(stretch.total / bin_rows), end - start)
        cuts |= {stretch.quantile_cut(share) for share in np.linspace(0, 1, parts + 1)[1:-1].tolist()}
    return cuts


def at_percentiles(distribution: Distribution, percentiles: list[float]) -> set[float]:
    shares = [percentile / 100 for percentile in percentiles]
    hit = [distribution.index_at((distribution.total - 1) * share) for share in shares]
    filling = {index for index in hit if hit.count(index) > 1 and distribution.rows[index] > 1}
    return {distribution.quantile_cut(share) for share in shares} | distribution.cuts_around(filling)


def equal_width(distribution: Distribution, bins: int) -> set[float]:
    edges = np.linspace(distribution.values[0], distribution.values[-1], bins + 1)
    return {_tidy(edge) for edge in edges[1:-1].tolist()}


def by_tree(
    values: Floats, classes: Floats, weights: Integers | None, leaves: int, min_leaf_share: float
) -> set[float]:
    from sklearn.tree import DecisionTreeClassifier

    distribution = Distribution.of(values, weights)
    # Ranks, because scikit-learn works in single precision and would blur close values.
    ranks = np.searchsorted(distribution.values, values).reshape(-1, 1)
    tree = DecisionTreeClassifier(
        max_leaf_nodes=leaves, min_weight_fraction_leaf=min_leaf_share, random_state=0
    ).fit(ranks, classes, sample_weight=weights)
    splits = tree.tree_.threshold[tree.tree_.feature == 0]
    return {distribution.cut_after(int(split)) for split in splits}


def around_constant(value: float) -> set[float]:
    return {value, just_above(value)}


def with_outer_cuts(distribution: Distribution, cuts: set[float]) -> tuple[float, ...]:
    """Cut beyond a tied end value that has a bin to itself, so that zeros turning into -999 show."""
    values, rows, outer = distribution.values, distribution.rows, set()
    if cuts and len(values) > 1:
        lowest, highest = float(values[0]), float(values[-1])
        if rows[0] > 1 and lowest < min(cuts) <= values[1]:
            outer.add(min(_tidy(lowest - (min(cuts) - lowest)), lowest))
        if rows[-1] > 1 and values[-2] < max(cuts) <= highest:
            outer.add(max(_tidy(highest + (highest - max(cuts))), just_above(highest)))
    return tuple(sorted(float(cut) for cut in cuts | outer if math.isfinite(cut)))


def _tidy(cut: float, digits: int = 15) -> float:
    """0.15 for 0.15000000000000002, so that a value typed as 0.15 lies on the cut."""
    return float(f"{cut:.{digits}g}")
