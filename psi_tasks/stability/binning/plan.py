"""What to freeze: each population's features, and how each is to be binned."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from psi_tasks.stability.settings import Binning, FeatureSpec
from psi_tasks.stability.values.names import ALL, is_among, lookup


@dataclass(frozen=True)
class BinningPlan:
    """Which features each product has, and how each is to be binned."""

    features: Mapping[str, FeatureSpec]
    binning: Binning = field(default_factory=Binning)
    product_features: Mapping[str, Mapping[str, FeatureSpec]] = field(default_factory=dict)
    product_column: str | None = None
    dimensions: Sequence[str] = ()
    min_bin_rows: int = 10
    named_products: Collection[str] = ()
    """Those that the config names, which keep their names and populations however few their rows."""
    keeps_every_name: bool = False
    """For a caller who holds the rows anyway."""
    refuses_useless_bins: bool = True

    @cached_property
    def _with_defaults(self) -> dict[str, FeatureSpec]:
        return {name: spec.over(self.binning) for name, spec in self.features.items()}

    def features_of(self, population: str) -> dict[str, FeatureSpec]:
        own = lookup(self.product_features, population) or {}
        specs = {}
        for name, spec in self._with_defaults.items():
            if override := lookup(own, name):
                specs[name] = override.over(spec)
            elif spec.products is None or is_among(population, spec.products):
                specs[name] = spec
        for name, spec in own.items():
            if not is_among(name, self.features):
                specs[self._first_spelling(name)] = spec.over(self.binning)
        if column := self.product_column:
            shown_as = lookup(specs, column) or FeatureSpec()
            specs = {name: spec for name, spec in specs.items() if not is_among(name, [column])}
            if population == ALL:
                specs[column] = FeatureSpec(type="categorical", label=shown_as.label)
        return specs

    def score_of(self, population: str) -> str | None:
        """A product's own score comes before one that all share."""
        own = lookup(self.product_features, population) or {}
        scores = {name: spec for name, spec in self.features_of(population).items() if spec.score}
        return min(scores, key=lambda name: not (is_among(name, own) or scores[name].products), default=None)

    def range_exempt(self, populations: Iterable[str]) -> dict[str, list[str]]:
        """The features with `range_check: false`, for the populations that have any."""
        exempt = {
            population: [name for name, spec in self.features_of(population).items() if not spec.range_check]
            for population in populations
        }
        return {population: names for population, names in exempt.items() if names}

    def dimensions_of(self, population: str) -> list[str]:
        product = [self.product_column] if self.product_column else []
        others = [name for name in self.dimensions if not is_among(name, product)]
        return product + others if population == ALL else others

    def every_spec(self) -> list[tuple[str, FeatureSpec]]:
        """Each feature as it is set for each kind of population."""
        restricted = [product for spec in self.features.values() for product in spec.products or []]
        populations = dict.fromkeys([ALL, *self.product_features, *restricted])
        return [item for population in populations for item in self.features_of(population).items()]

    def columns(self) -> list[str]:
        """Those that a freeze reads."""
        specs = self.every_spec()
        targets = [spec.target for _, spec in specs if spec.method == "tree" and spec.target]
        return list(dict.fromkeys([*(name for name, _ in specs), *self.dimensions_of(ALL), *targets]))

    def _first_spelling(self, feature: str) -> str:
        return next(
            name for own in self.product_features.values() for name in own if is_among(name, [feature])
        )
