"""Counts are the facts. Everything else is derived from them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from psi_tasks.stability.binning.bins import OTHER_BIN
from psi_tasks.stability.values.privacy import may_be_named

NAMED_CATEGORIES = 5


@dataclass(frozen=True)
class Counts:
    """One feature in one population and period."""

    bins: tuple[int, ...]
    below: int = 0
    above: int = 0
    mistyped: int = 0
    """Text in a numeric feature, or numbers in a feature whose categories are all words."""
    new_categories: dict[str, int] = field(default_factory=dict)
    commonest_stray: int = 0
    """The rows of the commonest category that has no bin of its own; when pooled, in any one period.

    Stored baselines and history fix its name.
    """
    groups: dict[str, dict[str, tuple[int, ...]]] = field(default_factory=dict)
    """The bins again, by dimension and group."""
    unseen: int = 0
    """Rows in `(other)` whose category the baseline never saw, or is known to have seen only once."""
    buckets: list[int] = field(default_factory=list)
    """The rows of `(other)` by a hash of their category, if the baseline has categories without a bin."""
    names: dict[str, str] = field(default_factory=dict)
    """By alias, the baseline's unnamed categories and groups that now have enough rows to be named."""

    @property
    def rows(self) -> int:
        return sum(self.bins)

    @property
    def missing(self) -> int:
        return self.bins[-1]

    @property
    def is_all_null(self) -> bool:
        return self.missing == self.rows

    @property
    def has_buckets(self) -> bool:
        """Counts stored by 0.1.0 have none, so neither has a pool that includes them."""
        return sum(self.buckets) == self.bins[OTHER_BIN]

    @property
    def fewest_unseen(self) -> int:
        """Counts stored by 0.1.0 have only the new categories that they name."""
        return max(self.unseen, sum(self.new_categories.values()))

    @property
    def is_retyped(self) -> bool:
        return 2 * self.mistyped > self.rows - self.missing


@dataclass(frozen=True)
class PopulationCounts:
    """The rows of the whole book or one product, and each feature's counts."""

    rows: int
    features: dict[str, Counts] = field(default_factory=dict)
    months: int = 1


PeriodCounts = dict[str, PopulationCounts]
"""By population. A product that the baseline lacks has rows but no features."""


def nameable(categories: Counter[str]) -> dict[str, int]:
    commonest = sorted(categories.items(), key=lambda item: (-item[1], item[0]))[:NAMED_CATEGORIES]
    return {name: rows for name, rows in commonest if may_be_named(name, rows, ())}


def pool(periods: Sequence[PopulationCounts]) -> PopulationCounts:
    """Several periods as one. The first decides which features there are."""
    if len(periods) == 1:
        return periods[0]
    features = {
        name: _add([period.features[name] for period in periods if name in period.features])
        for name in periods[0].features
    }
    return PopulationCounts(sum(period.rows for period in periods), features, len(periods))


def pool_periods(periods: Sequence[PeriodCounts]) -> PeriodCounts:
    """Every population that has rows in any of them."""
    parts: dict[str, list[PopulationCounts]] = {}
    for period in periods:
        for name, counted in period.items():
            if counted.rows:
                parts.setdefault(name, []).append(counted)
    return {name: pool(of_population) for name, of_population in parts.items()}


def _add(parts: list[Counts]) -> Counts:
    groups: dict[str, dict[str, tuple[int, ...]]] = {}
    for part in parts:
        for dimension, of_dimension in part.groups.items():
            summed = groups.setdefault(dimension, {})
            for group, bins in of_dimension.items():
                summed[group] = _add_bins([summed[group], bins]) if group in summed else bins
    return Counts(
        bins=_add_bins(part.bins for part in parts),
        below=sum(part.below for part in parts),
        above=sum(part.above for part in parts),
        mistyped=sum(part.mistyped for part in parts),
        new_categories=nameable(sum((Counter(part.new_categories) for part in parts), Counter())),
        commonest_stray=max(part.commonest_stray for part in parts),
        groups=groups,
        unseen=sum(part.fewest_unseen for part in parts),
        buckets=[sum(rows) for rows in zip_longest(*(part.buckets for part in parts), fillvalue=0)],
        names={alias: name for part in reversed(parts) for alias, name in part.names.items()},
    )


def _add_bins(parts: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*parts, strict=True)))
