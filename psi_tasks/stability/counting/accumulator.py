"""Adds up batches, from any source, into counts by period, population, feature and group."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial

import numpy as np

from psi_tasks.errors import TransientError
from psi_tasks.stability.binning.bins import OTHER_BIN, Bins, Categories, Ranges
from psi_tasks.stability.binning.labels import label
from psi_tasks.stability.counting.aliases import AliasedRows
from psi_tasks.stability.counting.counter import RowCounter, bins_of_numbers
from psi_tasks.stability.counting.counts import Counts, PeriodCounts, PopulationCounts
from psi_tasks.stability.counting.other_values import OtherValues
from psi_tasks.stability.counting.slots import SlotLayout
from psi_tasks.stability.values.arrays import Categorical, Integers, RowIndex, read_categorical, read_numbers
from psi_tasks.stability.values.batch import Batch, Reader, check_product_count
from psi_tasks.stability.values.names import ALL, match_key, product_name, rows_by_name
from psi_tasks.stability.values.parallel import in_parallel

# A feature's counts should stay in the processor's cache, and those of all features in about 100 MB.
_MOST_SLOTS, _MOST_COUNTS = 4_096, 16_000_000
_FEATURES_PER_PASS = 64


@dataclass(frozen=True)
class Shape:
    """What to count for one population."""

    features: Mapping[str, Bins]
    dimensions: Mapping[str, Bins] = field(default_factory=dict)


def table_changed() -> TransientError:
    return TransientError(
        "The table changed while it was being counted, so nothing was stored. Run again once its load "
        "has finished."
    )


class CountAccumulator:
    """Adds up batches of rows by period, population, feature and group."""

    def __init__(self, shapes: Mapping[str, Shape], periods: int, product_column: str | None) -> None:
        self.shapes = shapes
        self.product_column = product_column
        self.features = list(dict.fromkeys(name for shape in shapes.values() for name in shape.features))
        self.dimensions = list(dict.fromkeys(name for shape in shapes.values() for name in shape.dimensions))
        cells = sum(bins.cell_count for shape in shapes.values() for bins in shape.features.values())
        most_slots = min(_MOST_SLOTS, _MOST_COUNTS // max(cells, 1))
        self._populations = {
            match_key(name): _PopulationCells(shape, periods, most_slots) for name, shape in shapes.items()
        }
        self._rows = np.zeros(periods, dtype=np.int64)
        self._product_rows = [Counter[str]() for _ in range(periods)]
        self.bins_by_column = {
            name: [
                bins
                for shape in shapes.values()
                for bins in (shape.features.get(name), shape.dimensions.get(name))
                if bins
            ]
            for name in self.columns
        }
        self._aliased = {name: AliasedRows(bins) for name, bins in self.bins_by_column.items()}

    @property
    def keys(self) -> list[str]:
        """The columns that decide where a row is counted."""
        return list(dict.fromkeys(filter(None, [self.product_column, *self.dimensions])))

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(self.keys + self.features))

    def fill(self, read: Reader, *, by_column: bool = False) -> None:
        """Count rows. An engine's own counts come through the two steps below.

        A source that stores rows `by_column` is read some features at a time, so that its batches stay long.
        """
        passes = math.ceil(len(self.features) / _FEATURES_PER_PASS) if by_column else 1
        for first in range(passes := max(passes, 1)):
            features = self.features[first::passes]
            for batch in read(list(dict.fromkeys(self.keys + features))):
                if not first:
                    self.add_rows(batch)
                self.add_features(batch, features)

    def add_rows(self, batch: Batch) -> None:
        for name in self.keys:
            if self._aliased[name]:
                self._aliased[name].add(read_categorical(batch.columns[name]), batch)
        self._rows += np.bincount(batch.periods, batch.weights, len(self._rows)).astype(np.int64)
        if self.product_column is None:
            return
        products = read_categorical(batch.columns[self.product_column])
        for code, period, rows in products.tally(batch.periods, batch.weights):
            self._product_rows[period][product_name(products.raw_values[code])] += rows
        check_product_count(max(len(rows_by_name(rows)) for rows in self._product_rows), self.product_column)

    def add_features(self, batch: Batch, features: Iterable[str]) -> None:
        if not len(batch.periods):
            return
        categorical = cache(lambda name: read_categorical(batch.columns[name]))
        targets = [
            (cells, rows, cells.counter(batch, categorical, rows))
            for key, rows in batch.by_population(self.product_column, self._populations)
            if (cells := self._populations.get(key))
        ]
        in_parallel(partial(self._add_feature, batch, targets), features, len(batch.periods))

    def totals(self) -> list[PeriodCounts]:
        return [self._period_counts(period) for period in range(len(self._rows))]

    def _period_counts(self, period: int) -> PeriodCounts:
        known = {match_key(name): name for name in self.shapes}
        names = {column: aliased.names(period) for column, aliased in self._aliased.items()}
        counted: PeriodCounts = {}
        for name, rows in {ALL: int(self._rows[period]), **rows_by_name(self._product_rows[period])}.items():
            cells = self._populations.get(match_key(name))
            features = cells.counts(period, names) if cells and rows else {}
            if any(counts.rows != rows or min(counts.bins) < 0 for counts in features.values()):
                raise table_changed()
            counted[known.get(match_key(name), name)] = PopulationCounts(rows, features)
        return counted

    def _add_feature(
        self, batch: Batch, targets: list[tuple[_PopulationCells, RowIndex, RowCounter]], name: str
    ) -> None:
        numbers = cache(lambda: read_numbers(batch.columns[name]))
        categorical = cache(lambda: read_categorical(batch.columns[name]))
        if self._aliased[name] and name not in self.keys:
            self._aliased[name].add(categorical(), batch)
        for cells, rows, counter in targets:
            bins = cells.shape.features.get(name)
            if isinstance(bins, Categories):
                cells.add_categorical(name, bins, categorical().take(rows), batch.periods[rows], counter)
            elif bins and (tally := batch.tallies.get(name)):
                counter.add_tallies(cells.by_feature[name], tally.cells[rows], tally.grid, bins.grid)
            elif bins:
                counter.add_numbers(cells.by_feature[name], numbers().take(rows), bins.grid)


class _PopulationCells:
    """One population's counts, by feature, slot and cell."""

    def __init__(self, shape: Shape, periods: int, most_slots: int) -> None:
        self.shape = shape
        self._layout = SlotLayout(periods, [groups.size for groups in shape.dimensions.values()], most_slots)
        self._group_names = [
            (dimension, label(groups, [index]))
            for dimension, groups in shape.dimensions.items()
            for index in range(groups.size)
        ]
        self.by_feature = {
            name: np.zeros((self._layout.size, bins.cell_count), dtype=np.int64)
            for name, bins in shape.features.items()
        }
        self._others: dict[tuple[str, int], OtherValues] = {}

    def counter(self, batch: Batch, categorical: Callable[[str], Categorical], rows: RowIndex) -> RowCounter:
        groups = []
        for name, bins in self.shape.dimensions.items():
            if isinstance(bins, Ranges):
                groups.append(bins_of_numbers(read_numbers(batch.columns[name]).take(rows), bins))
            else:
                codes, raw_values, from_numbers = categorical(name)
                groups.append(bins.bins_of(bins.raw_values_of(raw_values, from_numbers))[codes[rows]])
        weights = None if batch.weights is None else batch.weights[rows]
        return RowCounter(self._layout.slots(batch.periods[rows], groups), weights)

    def add_categorical(
        self, name: str, bins: Categories, categorical: Categorical, periods: Integers, counter: RowCounter
    ) -> None:
        raw_values = bins.raw_values_of(categorical.raw_values, categorical.from_numbers)
        bin_of_code = bins.bins_of(raw_values)
        bin_of_row = bin_of_code[categorical.codes]
        counter.add_cells(self.by_feature[name], bin_of_row)
        if bins.size + OTHER_BIN in bin_of_code:
            others = np.flatnonzero(bin_of_row == bins.size + OTHER_BIN)
            weights = None if counter.weights is None else counter.weights[others]
            for code, period, rows in categorical.take(others).tally(periods[others], weights):
                if (name, period) not in self._others:
                    self._others[name, period] = OtherValues(bins)
                self._others[name, period].add(str(raw_values[code]), rows)

    def counts(self, period: int, names: Mapping[str, Mapping[str, str]]) -> dict[str, Counts]:
        """`names` are by column and alias."""
        group_names = _names_of(self.shape.dimensions, names)
        return {
            name: self._feature_counts(name, bins, period, group_names | _names_of({name: bins}, names))
            for name, bins in self.shape.features.items()
        }

    def _feature_counts(self, name: str, bins: Bins, period: int, names: dict[str, str]) -> Counts:
        summed = self._layout.totals(self.by_feature[name], period)
        summed = summed @ bins.fold if isinstance(bins, Ranges) else summed
        totals, by_group = summed[0].tolist(), summed[1:, : bins.size].tolist()
        groups: dict[str, dict[str, tuple[int, ...]]] = {}
        for (dimension, group), row in zip(self._group_names, by_group, strict=True):
            if dimension != name and any(row):
                groups.setdefault(dimension, {})[group] = tuple(row)
        if isinstance(bins, Ranges):
            *in_bins, below, above = totals
            return Counts(tuple(in_bins), below, above, in_bins[OTHER_BIN], groups=groups, names=names)
        counts = Counts(tuple(totals), groups=groups, names=names)
        others = self._others.get((name, period))
        return others.added_to(counts) if others else counts


def _names_of(columns: Mapping[str, Bins], names: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
    return {
        alias: name
        for column, bins in columns.items()
        for alias, name in names[column].items()
        if isinstance(bins, Categories) and alias in bins.aliases
    }
