"""One pass over the modelling sample, which keeps just what is needed to learn bins."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache, partial
from typing import Literal

import numpy as np
import pyarrow as pa

from psi_tasks import limits
from psi_tasks.errors import InputError
from psi_tasks.stability.columns import (
    Batch,
    Floats,
    Labels,
    Rows,
    as_typed,
    check_product_count,
    decoded,
    holds_numbers,
    holds_text,
    read_labels,
    read_numbers,
)
from psi_tasks.stability.ledger import in_parallel
from psi_tasks.stability.names import ALL, match_key, product_name, rows_by_name
from psi_tasks.stability.recipe import Recipe
from psi_tasks.stability.sample import Sample
from psi_tasks.stability.scorecard import GivenBins, Scorecards, given_bins
from psi_tasks.stability.settings import FeatureSpec

SAMPLE_VALUES = 10_000_000
SAMPLE_ROWS = 2_000_000

FeatureType = Literal["numeric", "categorical"]


def infer_type(column: pa.Array, text_may_be_numeric: bool) -> FeatureType | None:
    """None while the column has shown no value."""
    column = decoded(column)
    if holds_text(column):
        numbers = read_numbers(column)
        words = 0 if numbers.unreadable is None else np.count_nonzero(numbers.unreadable)
        numerals = np.count_nonzero(~np.isnan(numbers.values))
        if not words and not numerals:
            return None
        return "numeric" if text_may_be_numeric and numerals > words else "categorical"
    if column.null_count == len(column):
        return None
    return "numeric" if holds_numbers(column) else "categorical"


def identifier_error(name: str) -> InputError:
    return InputError(
        f"'{name}' looks like an identifier or free text: it has too many different values to be a category. "
        "Leave it out of the features, or give it `type: numeric` if it holds numbers as text."
    )


def target_key(target: str) -> str:
    return f"target of a tree: {target}"


class PopulationProfile:
    def __init__(
        self, specs: dict[str, FeatureSpec], given: Mapping[str, GivenBins], dimensions: list[str]
    ) -> None:
        self.specs = specs
        self.given = given
        self.dimensions = dimensions
        self.sample = Sample()
        self.categories: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.extremes: dict[str, tuple[float, float]] = {}

    def add_numbers(self, name: str, values: Floats) -> None:
        specials = self.given[name].special_values if name in self.given else self.specs[name].special_values
        ordinary = values[np.isfinite(values) & ~np.isin(values, specials)]
        if len(ordinary):
            low, high = self.extremes.get(name, (np.inf, -np.inf))
            self.extremes[name] = (
                min(low, float(ordinary.min())) + 0.0,
                max(high, float(ordinary.max())) + 0.0,
            )

    def add_labels(self, name: str, labels: Labels) -> None:
        rows = np.bincount(labels.codes, minlength=len(labels.spellings)).tolist()
        for spelling, count in zip(labels.spellings, rows, strict=True):
            if count and spelling is not None:
                self.categories[name][spelling] += count
        if len(self.categories[name]) > limits.CATEGORIES:
            raise identifier_error(name)


class Profile:
    def __init__(
        self, recipe: Recipe, scorecards: Scorecards, *, text_may_be_numeric: bool, bounded: bool
    ) -> None:
        self.recipe = recipe
        self._scorecards = scorecards
        self.rows = 0
        self._text_may_be_numeric = text_may_be_numeric
        self._inferred: dict[str, FeatureType | None] = {}
        self._profiles: dict[str, PopulationProfile] = {}
        self._product_rows = Counter[str]()
        self._most_rows = (
            min(SAMPLE_VALUES // max(len(recipe.columns()), 1), SAMPLE_ROWS) if bounded else None
        )

    def type_of(self, name: str, profile: PopulationProfile) -> FeatureType | None:
        if name in profile.given:
            return profile.given[name].bins.kind
        return profile.specs[name].type or self._inferred.get(name)

    def add(self, batch: Batch) -> None:
        size = len(batch.periods)
        if not size:
            return
        self.rows += size
        if column := self.recipe.product_column:
            products = read_labels(batch.columns[column])
            for spelling, count in zip(
                products.spellings, np.bincount(products.codes).tolist(), strict=False
            ):
                self._product_rows[product_name(spelling)] += count
            check_product_count(len(rows_by_name(+self._product_rows)), column)
        targets = [(self._profile(key), rows) for key, rows in batch.by_population(column)]
        sampled = in_parallel(partial(self._add_column, batch, targets), batch.columns, size)
        for index, (profile, rows) in enumerate(targets):
            columns = {name: values for of_column in sampled for name, values in of_column[index].items()}
            profile.sample.add(columns, len(batch.periods[rows]))
        self._trim(slack=1.5)

    def populations(self) -> dict[str, PopulationProfile]:
        self._trim(slack=1)
        names = [ALL, *sorted(rows_by_name(+self._product_rows), key=match_key)]
        return {name: self._profiles[match_key(name)] for name in names}

    def _profile(self, key: str) -> PopulationProfile:
        if key not in self._profiles:
            specs = self.recipe.features_of(key)
            given = given_bins(self._scorecards, key, specs)
            self._profiles[key] = PopulationProfile(specs, given, self.recipe.dimensions_of(key))
        return self._profiles[key]

    def _add_column(
        self, batch: Batch, targets: list[tuple[PopulationProfile, Rows]], name: str
    ) -> list[Mapping[str, Floats]]:
        """Returns what each population should sample of this column."""
        column = batch.columns[name]
        if self._inferred.get(name) is None:
            self._inferred[name] = infer_type(column, self._text_may_be_numeric)
        numbers = cache(lambda: as_typed(read_numbers(column).values))
        labels = cache(lambda: read_labels(column))
        sampled: list[Mapping[str, Floats]] = []
        for profile, rows in targets:
            spec, columns = profile.specs.get(name), {}
            kind = self.type_of(name, profile) if spec else None
            if kind == "numeric":
                columns[name] = numbers()[rows]
                profile.add_numbers(name, columns[name])
            if name in profile.dimensions or (spec and kind != "numeric"):
                profile.add_labels(name, labels().take(rows))
            if any(it.method == "tree" and it.target == name for it in profile.specs.values()):
                columns[target_key(name)] = _classes(labels())[rows]
            sampled.append(columns)
        return sampled

    def _trim(self, slack: float) -> None:
        """The whole book has one allowance of rows, and the products share another."""
        if self._most_rows is not None:
            for key, profile in self._profiles.items():
                most_rows = self._most_rows // (1 if key == ALL else len(self._profiles) - 1)
                if profile.sample.rows > slack * most_rows:
                    profile.sample.trim(most_rows)


def _classes(labels: Labels) -> Floats:
    codes = [np.nan if name is None else zlib.crc32(match_key(name).encode()) for name in labels.spellings]
    return np.array(codes, dtype=float)[labels.codes]
