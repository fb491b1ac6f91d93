"""From a profile of the modelling sample to frozen populations, with notes on what was found."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from psi_tasks.errors import InputError, listed
from psi_tasks.months import Month
from psi_tasks.stability.baseline.frozen import FrozenFeature, Population
from psi_tasks.stability.baseline.profile import PopulationProfile, Profile, identifier_error, target_key
from psi_tasks.stability.binning import cuts as methods
from psi_tasks.stability.binning.bins import Bins, Categories, Ranges
from psi_tasks.stability.binning.categories import (
    COMMONEST_CATEGORIES,
    MOST_CATEGORIES,
    fit_categories,
    with_rare,
    without_rare_names,
)
from psi_tasks.stability.binning.coarse_bins import FullestRange, fullest_range, useless_bins_error
from psi_tasks.stability.binning.extremes import with_extremes
from psi_tasks.stability.binning.labels import label
from psi_tasks.stability.counting.accumulator import Shape
from psi_tasks.stability.counting.counts import PeriodCounts, pool_periods
from psi_tasks.stability.settings import FeatureSpec
from psi_tasks.stability.values.arrays import Floats, Integers
from psi_tasks.stability.values.names import ALL, merge_spellings
from psi_tasks.stability.values.numerals import is_numeral
from psi_tasks.stability.values.parallel import in_parallel
from psi_tasks.stability.values.privacy import ROWS_TO_BE_NAMED, may_be_named

_WISE_BINS = range(5, 21)
_MOST_CLASSES = 20


@dataclass
class Notes:
    """Things that whoever freezes should know, each said once for all the columns or products concerned."""

    _subjects: dict[str, set[str]] = field(default_factory=dict)

    def add(self, note: str, subject: str | None = None) -> None:
        self._subjects.setdefault(note, set()).update([subject] if subject else [])

    def __iter__(self) -> Iterator[str]:
        for note, subjects in sorted(self._subjects.items()):
            yield f"{listed(sorted(subjects))}: {note}" if subjects else note


def looks_like_identifier(rows: Mapping[str, int]) -> bool:
    distinct, total = len(rows), sum(rows.values())
    return distinct > COMMONEST_CATEGORIES and distinct >= total * (0.5 if distinct > 100 else 0.9)


def freeze_populations(
    profile: Profile,
    months: Sequence[Month],
    count: Callable[[Mapping[str, Shape]], list[PeriodCounts]],
    notes: Notes,
) -> tuple[dict[str, Population], list[PeriodCounts]]:
    """Learn the bins, have `count` count them, and return the populations and each period."""
    profiles = profile.populations()
    if len(profiles) <= profile.product_count:
        notes.add(
            f"Products with under {ROWS_TO_BE_NAMED} baseline rows are counted only in {ALL}, without their "
            "names. To judge one by itself, list it under `products`."
        )
    fitters = [_BinFitter(profile, name, seen, profiles[ALL], notes) for name, seen in profiles.items()]
    shapes = {fitter.population: fitter.shape() for fitter in fitters}
    if profile.binning_plan.refuses_useless_bins:
        _refuse_useless_bins(fitters, shapes)
    periods = count(shapes)
    pooled, populations = pool_periods(periods), {}
    for name, shape in shapes.items():
        whole = pooled[name]
        seen, features = profiles[name], {}
        for feature, bins in shape.features.items():
            counts = replace(whole.features[feature], new_categories={}, names={})
            points = given.points if (given := seen.given.get(feature)) else None
            features[feature] = FrozenFeature(bins, counts, seen.specs[feature].signature(), points)
            _remark_on_counts(name, feature, features[feature], notes)
            if given:
                _check_given_categories(name, feature, features[feature], notes)
        populations[name] = Population(
            whole.rows,
            features,
            monthly_rows={
                month: period[name].rows if name in period else 0
                for month, period in zip(months, periods, strict=False)
            },
            sampled_rows=seen.sample.rows if seen.sample.is_partial else None,
            dimensions={
                name: groups for name, groups in shape.dimensions.items() if isinstance(groups, Categories)
            },
            score_variables=profile.scorecards.score_variables(name, profile.binning_plan.product_column),
        )
    return populations, periods


def _remark_on_counts(population: str, name: str, feature: FrozenFeature, notes: Notes) -> None:
    counts = feature.counts
    if counts.is_all_null:
        notes.add(f"null in every baseline row of {population}, so no shift can be measured.", name)
    if isinstance(feature.bins, Ranges) and counts.mistyped and population == ALL:
        if counts.is_retyped:
            raise InputError(
                f"'{name}' is set up as numeric, but {counts.mistyped:,} of its values are not numbers. "
                "Give it `type: categorical`, or turn it into numbers in a `query`."
            )
        notes.add(f"{counts.mistyped:,} values are not numbers, and have a bin of their own.", name)


def _refuse_useless_bins(fitters: Sequence[_BinFitter], shapes: Mapping[str, Shape]) -> None:
    """One product may sit in one range of shared cuts, so these must fail every population that has them."""
    errors: dict[tuple[str, tuple[float, ...]], list[InputError | None]] = {}
    for fitter in fitters:
        for name, bins in shapes[fitter.population].features.items():
            if isinstance(bins, Ranges):
                errors.setdefault((name, bins.cuts), []).append(fitter.refusal(name, bins))
    for first, *others in errors.values():
        if first and all(others):
            raise first


def _check_given_categories(population: str, name: str, feature: FrozenFeature, notes: Notes) -> None:
    if isinstance(feature.bins, Categories):
        unused = [index for index in range(len(feature.bins.groups)) if not feature.counts.bins[index]]
        if unused and population == ALL:
            names = listed(repr(label(feature.bins, [index])) for index in unused)
            notes.add(
                f"no row is in the scorecard's {names}. Check the spelling; `|` joins categories.", name
            )


@dataclass(frozen=True)
class _BinFitter:
    profile: Profile
    population: str
    seen: PopulationProfile
    book: PopulationProfile
    notes: Notes
    fullest: dict[str, FullestRange] = field(default_factory=dict)

    def shape(self) -> Shape:
        bins = in_parallel(self._bins, self.seen.specs, self.seen.sample.rows)
        dimensions = {
            name: self._categories(name, False, COMMONEST_CATEGORIES) for name in self.seen.dimensions
        }
        return Shape(dict(zip(self.seen.specs, bins, strict=True)), dimensions)

    def refusal(self, name: str, bins: Ranges) -> InputError | None:
        spec, fullest = self.seen.specs[name], self.fullest[name]
        origin = "scorecard" if name in self.seen.given else "edges" if spec.edges else spec.method
        is_one_range = name in self.seen.given and self.seen.given[name].range_count < 2
        if fullest.is_useless and not is_one_range and origin in ("scorecard", "edges", "equal_width"):
            return useless_bins_error(name, self.population, bins, fullest.place, origin)
        return None

    def _bins(self, name: str) -> Bins:
        spec = self.seen.specs[name]
        given = self.seen.given.get(name)
        if given and isinstance(given.bins, Categories):
            return with_rare(given.bins, self._spelt_as_given(name, given.bins))
        if self.profile.type_of(name, self.seen) == "categorical":
            return self._categories(name, spec.case_sensitive, MOST_CATEGORIES)
        values, weights = self.seen.sample.column(name), self.seen.sample.weights()
        codes = given.special_values if given else spec.special_codes
        distribution = methods.Distribution.of(values, weights, codes)
        specials = tuple(spec.special_groups)
        if given and isinstance(given.bins, Ranges):
            bins = given.bins
        elif spec.edges:
            bins = Ranges(tuple(spec.edges), spec.closed, specials)
        else:
            if len(distribution.values) < 2:
                cuts = methods.around_constant(float(distribution.values[0])) if distribution.total else set()
            else:
                cuts = self._tree_cuts(name, spec, values, weights)
                cuts = cuts or self._cuts(name, spec, distribution)
            bins = Ranges(methods.with_outer_cuts(distribution, cuts), "left", specials)
            bins = replace(bins, lone_values=_lone_values(distribution, bins))
        bins = replace(bins, exact_labels=True)
        is_special = np.isin(values, codes)
        special_rows = int((is_special if weights is None else weights[is_special]).sum())
        self.fullest[name] = fullest_range(bins, distribution, special_rows)
        if self.population == ALL and self.fullest[name].is_coarse:
            self.notes.add(
                "nearly all rows share one bin, inside which no shift shows. Bin it otherwise.", name
            )
        extremes = self.seen.extremes.get(name)
        return with_extremes(bins, distribution, *extremes) if extremes else bins

    def _spelt_as_given(self, name: str, bins: Categories) -> dict[str, int]:
        rows = self.seen.categories[name]
        raw_values = bins.raw_values_of(list(rows), name in self.seen.from_numbers)
        return dict(zip(map(str, raw_values), rows.values(), strict=True))

    def _cuts(self, name: str, spec: FeatureSpec, distribution: methods.Distribution) -> set[float]:
        if spec.percentiles:
            return methods.at_percentiles(distribution, spec.percentiles)
        if spec.bins not in _WISE_BINS:
            why = "too few to show a shift" if spec.bins < _WISE_BINS.start else "thin, so noise inflates PSI"
            self.notes.add(f"{spec.bins} bins are {why}; the usual thresholds assume 5 to 20.", name)
        min_bin_rows = self.profile.binning_plan.min_bin_rows
        bins = min(spec.bins, max(2, distribution.total // min_bin_rows))
        if bins < spec.bins:
            self.notes.add(
                f"too few values for {spec.bins} bins of {min_bin_rows} rows, so some features get fewer.",
                self.population,
            )
        if spec.method == "equal_width":
            return methods.equal_width(distribution, bins)
        return methods.equal_frequency(distribution, bins, min(min_bin_rows, distribution.total // bins))

    def _tree_cuts(
        self, name: str, spec: FeatureSpec, values: Floats, weights: Integers | None
    ) -> set[float]:
        if spec.method != "tree":
            return set()
        if spec.target is None:
            raise InputError(f"'{name}': `method: tree` needs a `target`, such as an overdue flag.")
        classes = self.seen.sample.column(target_key(spec.target))
        known = np.isfinite(values) & ~np.isin(values, spec.special_codes) & ~np.isnan(classes)
        class_count = len(np.unique(classes[known]))
        if class_count > _MOST_CLASSES:
            raise InputError(f"'{name}': the target '{spec.target}' has too many values. Use a flag.")
        cuts: set[float] = set()
        if class_count > 1:
            known_weights = None if weights is None else weights[known]
            rows = (known if known_weights is None else known_weights).sum()
            leaf_share = min(0.5, max(spec.min_leaf_share, self.profile.binning_plan.min_bin_rows / rows))
            cuts = methods.by_tree(values[known], classes[known], known_weights, spec.bins, leaf_share)
        if not cuts:
            self.notes.add(
                f"the tree found no split in {self.population}, so bins are equal-frequency.", name
            )
        return cuts

    def _categories(self, name: str, case_sensitive: bool, most_bins: int) -> Categories:
        rows = self.seen.categories[name]
        # A small product cannot tell a postcode from an identifier, so the whole book decides if it can.
        whole = self.book.categories.get(name, rows)
        if name != self.profile.binning_plan.product_column and looks_like_identifier(whole):
            raise identifier_error(name)
        # Products are matched with the config's names, which YAML may have read as numbers.
        is_code = name not in self.seen.from_numbers and name != self.profile.binning_plan.product_column
        bins = fit_categories(rows, Categories((), case_sensitive, keeps_zeros=is_code), most_bins)
        if rows is whole:
            self._remark_on_categories(name, rows, bins)
        if self.profile.binning_plan.keeps_every_name:
            return bins
        return without_rare_names(bins, self.profile.book_rows(name), self.profile.given_names(name))

    def _remark_on_categories(self, name: str, rows: Counter[str], bins: Categories) -> None:
        merged = merge_spellings(rows, bins.key)
        for raw_values in merged[:COMMONEST_CATEGORIES]:
            is_named = may_be_named(
                next(iter(raw_values)), raw_values.total(), self.profile.given_names(name)
            )
            if len(raw_values) > 1 and (is_named or self.profile.binning_plan.keeps_every_name):
                self.notes.add(f"{listed(map(repr, raw_values))} are one category.", name)
        if len(merged) > COMMONEST_CATEGORIES and all(map(is_numeral, rows)):
            self.notes.add("numbers stored as text are categories; `type: numeric` gives ranges.", name)


def _lone_values(distribution: methods.Distribution, bins: Ranges) -> tuple[float, ...]:
    starts = np.searchsorted(distribution.values, [-np.inf, *bins.cuts, np.inf])
    alone = starts[:-1][np.diff(starts) == 1]
    return tuple(distribution.values[alone[distribution.rows[alone] >= ROWS_TO_BE_NAMED]].tolist())
