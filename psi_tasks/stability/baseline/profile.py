"""One pass over the modelling sample, which keeps just what is needed to learn bins."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Literal

import numpy as np
import pyarrow as pa

from psi_tasks import limits
from psi_tasks.errors import InputError
from psi_tasks.stability.baseline.sample import Sample
from psi_tasks.stability.binning.plan import BinningPlan
from psi_tasks.stability.scorecards.given_bins import GivenBins, given_bins
from psi_tasks.stability.scorecards.lines import Scorecards
from psi_tasks.stability.settings import FeatureSpec
from psi_tasks.stability.values.arrays import (
    MIXED,
    Categorical,
    Floats,
    Numbers,
    RowIndex,
    as_typed,
    decoded,
    holds_numbers,
    holds_text,
    read_categorical,
    read_numbers,
)
from psi_tasks.stability.values.batch import Batch, Reader, check_product_count
from psi_tasks.stability.values.names import ALL, lookup, match_key, product_name, rows_by_name
from psi_tasks.stability.values.parallel import in_parallel
from psi_tasks.stability.values.privacy import may_be_named

SAMPLE_VALUES = 10_000_000
SAMPLE_ROWS = 2_000_000
_FEWEST_SAMPLE_ROWS = 1_000

FeatureType = Literal["numeric", "categorical"]


def infer_type(column: pa.Array, text_may_be_numeric: bool) -> FeatureType | None:
    """None while the column has shown no value."""
    return _commonest_type(_rows_by_type(column, text_may_be_numeric, partial(read_numbers, column)))


def _rows_by_type(
    column: pa.Array, text_may_be_numeric: bool, numbers: Callable[[], Numbers]
) -> Counter[FeatureType]:
    """The rows that speak for each type."""
    text_may_be_numeric, column = text_may_be_numeric or column.type == MIXED, decoded(column)
    if not (holds_numbers(column) or (text_may_be_numeric and holds_text(column))):
        return Counter({"categorical": len(column) - column.null_count})
    values, unreadable = numbers()
    words = 0 if unreadable is None else int(np.count_nonzero(unreadable))
    return Counter({"numeric": int(np.count_nonzero(~np.isnan(values))), "categorical": words})


def _commonest_type(rows: Counter[FeatureType]) -> FeatureType | None:
    if not rows.total():
        return None
    return "numeric" if rows["numeric"] > rows["categorical"] else "categorical"


def identifier_error(name: str) -> InputError:
    return InputError(
        f"'{name}' looks like an identifier or free text: it has too many different values to be a category. "
        "Leave it out of the features, or give it `type: numeric` if it holds numbers as text."
    )


def target_key(target: str) -> str:
    return f"target of a tree: {target}"


class PopulationProfile:
    """The values seen in the whole book or one product, from which its bins are fitted."""

    def __init__(
        self, specs: dict[str, FeatureSpec], given: Mapping[str, GivenBins], dimensions: list[str]
    ) -> None:
        self.specs = specs
        self.given = given
        self.dimensions = dimensions
        self.tree_targets = {spec.target for spec in specs.values() if spec.method == "tree"}
        self.sample = Sample()
        self.categories: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.from_numbers: set[str] = set()
        """The columns in `categories` that held true numbers."""
        self.extremes: dict[str, tuple[float, float]] = {}

    def add_numbers(self, name: str, values: Floats) -> None:
        specials = self.given[name].special_values if name in self.given else self.specs[name].special_codes
        ordinary = values[~np.isin(values, specials)] if specials else values
        ends = np.array([np.fmin.reduce(ordinary, initial=np.inf), np.fmax.reduce(ordinary, initial=-np.inf)])
        # Most columns have no infinity, and so need no copy without it.
        ordinary = ends if np.isfinite(ends).all() else ordinary[np.isfinite(ordinary)]
        if len(ordinary):
            low, high = self.extremes.get(name, (np.inf, -np.inf))
            self.extremes[name] = (
                min(low, float(ordinary.min())) + 0.0,
                max(high, float(ordinary.max())) + 0.0,
            )

    def add_categorical(self, name: str, categorical: Categorical) -> None:
        if categorical.from_numbers:
            self.from_numbers.add(name)
        self.categories[name].update(categorical.rows_by_value())
        if len(self.categories[name]) > limits.CATEGORIES:
            raise identifier_error(name)


class Profile:
    """What one pass over the modelling sample found."""

    def __init__(
        self, binning_plan: BinningPlan, scorecards: Scorecards, *, text_may_be_numeric: bool, bounded: bool
    ) -> None:
        self.binning_plan = binning_plan
        self.scorecards = scorecards
        self._text_may_be_numeric = text_may_be_numeric
        self._most_rows = (
            min(SAMPLE_VALUES // max(len(binning_plan.columns()), 1), SAMPLE_ROWS) if bounded else None
        )
        self._untyped = {name for name, spec in binning_plan.every_spec() if not spec.type}
        self._settled_types: dict[str, FeatureType | None] = {}
        self._start()

    def _start(self) -> None:
        self.rows = 0
        self._type_rows: defaultdict[str, Counter[FeatureType]] = defaultdict(Counter)
        self._taken_as: defaultdict[str, set[FeatureType | None]] = defaultdict(set)
        self._profiles: dict[str, PopulationProfile] = {}
        self._product_rows = Counter[str]()

    def fill(self, read: Reader) -> None:
        """All of a column's rows decide its type. If a batch was taken for the other type, read again."""
        for batch in read(self.binning_plan.columns()):
            self._add(batch)
        self._settled_types = {name: _commonest_type(rows) for name, rows in self._type_rows.items()}
        if any(taken - {None, self._settled_types[name]} for name, taken in self._taken_as.items()):
            self._start()
            for batch in read(self.binning_plan.columns()):
                self._add(batch)

    def type_of(self, name: str, profile: PopulationProfile) -> FeatureType | None:
        if name in profile.given:
            return profile.given[name].bins.kind
        return profile.specs[name].type or self._settled_types.get(name)

    def _add(self, batch: Batch) -> None:
        size = len(batch.periods)
        if not size:
            return
        self.rows += size
        if column := self.binning_plan.product_column:
            products = read_categorical(batch.columns[column])
            for code, _, count in products.tally(batch.periods, None):
                self._product_rows[product_name(products.raw_values[code])] += count
            check_product_count(len(rows_by_name(self._product_rows)), column)
        targets = [(self._profile(key), rows) for key, rows in batch.by_population(column)]
        sampled = in_parallel(partial(self._add_column, batch, targets), batch.columns, size)
        for index, (profile, rows) in enumerate(targets):
            columns = {name: values for of_column in sampled for name, values in of_column[index].items()}
            profile.sample.add(columns, len(batch.periods[rows]))
        self._trim(slack=1.2)

    def populations(self) -> dict[str, PopulationProfile]:
        """The whole book, and each product that may be named."""
        self._trim(slack=1)
        products = rows_by_name(self._product_rows)
        binning_plan = self.binning_plan
        given = self.given_names(binning_plan.product_column or "")
        named = [
            name
            for name, rows in products.items()
            if binning_plan.keeps_every_name or may_be_named(name, rows, given)
        ]
        return {name: self._profiles[match_key(name)] for name in [ALL, *sorted(named, key=match_key)]}

    @property
    def product_count(self) -> int:
        return len(self._profiles) - 1

    def given_names(self, column: str) -> list[str]:
        """The column's values that the config or a scorecard names."""
        binning_plan = self.binning_plan
        if column == binning_plan.product_column:
            restricted = [name for spec in binning_plan.features.values() for name in spec.products or []]
            return [
                *binning_plan.named_products,
                *binning_plan.product_features,
                *restricted,
                *self.scorecards.by_population,
            ]
        lines = [
            line for card in self.scorecards.by_population.values() for line in lookup(card, column) or []
        ]
        return [member for line in lines for member in line.members]

    def book_rows(self, column: str) -> Counter[str]:
        """The rows of each spelling, over all the products that have the column."""
        if column in self._profiles[ALL].categories:
            return self._profiles[ALL].categories[column]
        return sum(
            (profile.categories.get(column, Counter()) for profile in self._profiles.values()), Counter()
        )

    def _profile(self, key: str) -> PopulationProfile:
        if key not in self._profiles:
            specs = self.binning_plan.features_of(key)
            given = given_bins(self.scorecards, key, specs)
            self._profiles[key] = PopulationProfile(specs, given, self.binning_plan.dimensions_of(key))
        return self._profiles[key]

    def _add_column(
        self, batch: Batch, targets: list[tuple[PopulationProfile, RowIndex]], name: str
    ) -> list[Mapping[str, Floats]]:
        """Returns what each population should sample of this column."""
        column = batch.columns[name]
        as_read = cache(lambda: read_numbers(column))
        guess = self._guess_type(name, column, as_read) if name in self._untyped else None
        numbers = cache(lambda: as_typed(as_read().values))
        categorical = cache(lambda: read_categorical(column))
        sampled: list[Mapping[str, Floats]] = []
        for profile, rows in targets:
            spec, columns = profile.specs.get(name), {}
            kind = self.type_of(name, profile) or guess if spec else None
            if kind == "numeric":
                columns[name] = numbers()[rows]
                profile.add_numbers(name, columns[name])
            if name in profile.dimensions or (spec and kind != "numeric"):
                profile.add_categorical(name, categorical().take(rows))
            if name in profile.tree_targets:
                columns[target_key(name)] = _classes(categorical())[rows]
            sampled.append(columns)
        return sampled

    def _guess_type(self, name: str, column: pa.Array, numbers: Callable[[], Numbers]) -> FeatureType | None:
        rows = _rows_by_type(column, self._text_may_be_numeric, numbers)
        guess = _commonest_type(rows)
        self._type_rows[name] += rows
        self._taken_as[name].add(guess)
        return guess

    def _trim(self, slack: float) -> None:
        """The whole book has one allowance of rows, and the products share another."""
        if self._most_rows is not None:
            per_product = max(self._most_rows // max(len(self._profiles) - 1, 1), _FEWEST_SAMPLE_ROWS)
            for key, profile in self._profiles.items():
                most_rows = self._most_rows if key == ALL else per_product
                if profile.sample.rows > slack * most_rows:
                    profile.sample.trim(most_rows)


def _classes(categorical: Categorical) -> Floats:
    codes = [
        np.nan if name is None else zlib.crc32(match_key(name).encode()) for name in categorical.raw_values
    ]
    classes: Floats = np.array(codes, dtype=float)[categorical.codes]
    return classes
