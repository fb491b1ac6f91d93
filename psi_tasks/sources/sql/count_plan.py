"""Which queries a server needs to count a selection, in as few scans as its limits allow."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass

import numpy as np

from psi_tasks.sources.dialects import Dialect
from psi_tasks.sources.dialects.expressions import Column, RowSet, SqlType
from psi_tasks.sources.sql.count_queries import CountQuery, Grids, KnownValuesQuery
from psi_tasks.sources.sql.packing import Packing
from psi_tasks.stability.binning.bins import Bins, Categories, Ranges
from psi_tasks.stability.counting.accumulator import CountAccumulator
from psi_tasks.stability.values.arrays import distinct_values
from psi_tasks.stability.values.batch import Batch
from psi_tasks.stability.values.names import ALL, match_key, product_key, spell

# Grouping by several features at once saves scans, until the groups themselves become the cost.
_JOINT_GROUPS = 20_000
_JOINT_FEATURES = 12
# Trying known spellings first takes a scan of its own, and a comparison for each.
_SCANS_WORTH_SAVING = 3
_MOST_KNOWN_VALUES = 30
# A fine grid slows every row, so a product with more than this share of them is worth a scan of its own.
_SMALL_PRODUCT, _POINTS_FOR_A_LARGE_PRODUCT = 0.05, 30


@dataclass
class _Pass:
    """Products that are counted together, on grids that have every point that any of them needs."""

    raw_values: list[object]
    grids: Grids


class CountPlan:
    """The queries that count a selection on a server."""

    def __init__(
        self,
        dialect: Dialect,
        rows: RowSet,
        columns: Mapping[str, Column],
        accumulator: CountAccumulator,
        confuses: Callable[[Column], set[str]],
    ) -> None:
        self._dialect = dialect
        self._rows = rows
        self._columns = columns
        self._accumulator = accumulator
        every_bins = accumulator.bins_by_column
        self.streamed = [
            name
            for name, bins in every_bins.items()
            if not _can_count(columns[name], bins, name in accumulator.keys, confuses)
        ]
        """The columns that the engine cannot be trusted to count."""
        self._bins = {
            name: every_bins[name]
            for name in accumulator.features
            if name not in (*accumulator.keys, *self.streamed)
        }
        self._key_grids = _union(
            {name: bins.grid}
            for shape in accumulator.shapes.values()
            for name, bins in shape.dimensions.items()
            if isinstance(bins, Ranges) and columns[name].kind.is_number
        )
        self._summed = [
            name
            for name, bins in self._bins.items()
            if columns[name].kind.is_number and all(isinstance(binning, Ranges) for binning in bins)
        ]

    def census(self) -> CountQuery:
        """The rows of each period, product and group. That also settles features which are such keys."""
        keys = self._accumulator.keys
        settled = [name for name in self._accumulator.features if name in keys]
        return CountQuery(
            self._rows, self._columns, keys, Packing(self._dialect, 0), settled, key_grids=self._key_grids
        )

    def shortcuts(self, census: Sequence[Batch]) -> Iterator[KnownValuesQuery]:
        """For many text features at once. Those that they do not settle are left to `queries`."""
        sizes = _group_sizes(census)
        known = {name: raw_values for name in self._bins if (raw_values := self._known_values(name))}
        if sizes and len(list(self._joint_features(known, len(sizes)))) >= _SCANS_WORTH_SAVING:
            packing = Packing(self._dialect, max(sizes))
            for lot in self._within_limits(known, packing):
                yield KnownValuesQuery(
                    self._rows, self._columns, self._accumulator.keys, packing, lot, key_grids=self._key_grids
                )

    def queries(self, census: Sequence[Batch], settled: Collection[str] = ()) -> Iterator[CountQuery]:
        """For all other features."""
        if not (sizes := _group_sizes(census)):
            return
        keys, packing = self._accumulator.keys, Packing(self._dialect, max(sizes))
        passes = self._passes(census) if self._summed else []
        for one_pass in passes:
            rows = self._rows.narrowed(self._is_product(one_pass.raw_values) if len(passes) > 1 else None)
            for grids in self._within_limits(one_pass.grids, packing):
                yield CountQuery(
                    rows, self._columns, keys, packing, list(grids), grids, key_grids=self._key_grids
                )
        grouped = [name for name in self._bins if name not in self._summed and name not in settled]
        for features in self._joint_features(grouped, len(sizes)):
            yield CountQuery(
                self._rows, self._columns, [*keys, *features], packing, features, key_grids=self._key_grids
            )

    def _known_values(self, name: str) -> list[str]:
        """Empty unless they are likely to cover every row."""
        raw_values: set[str] = set()
        for bins in self._bins[name]:
            if not isinstance(bins, Categories) or bins.rare:
                return []
            raw_values.update(*bins.groups)
        is_usable = (
            self._dialect.sum_limit
            and self._columns[name].kind is SqlType.TEXT
            and all(map(str.isprintable, raw_values))
        )
        return sorted(raw_values) if is_usable and len(raw_values) <= _MOST_KNOWN_VALUES else []

    def _passes(self, census: Sequence[Batch]) -> list[_Pass]:
        own = {
            match_key(population): {
                name: bins.grid
                for name in self._summed
                if isinstance(bins := shape.features.get(name), Ranges)
            }
            for population, shape in self._accumulator.shapes.items()
        }
        product = self._accumulator.product_column
        if product is None or self._columns[product].kind not in (
            SqlType.TEXT,
            SqlType.INTEGER,
            SqlType.BOOLEAN,
        ):
            # Other types have values that no literal matches for certain.
            return [_Pass([], _union(own.values()))]
        raw_values: dict[str, list[object]] = {}
        rows = Counter[object]()
        for batch in census:
            codes, values = distinct_values(batch.columns[product])
            rows.update(dict(zip(values, np.bincount(codes, batch.weights).tolist(), strict=False)))
        for value in sorted(+rows, key=lambda value: (rows[value], repr(value))):
            raw_values.setdefault(product_key(spell(value)), []).append(value)
        passes: list[_Pass] = []
        for key, raw in raw_values.items():
            grids = _union([own.get(ALL, {}), own.get(key, {})])
            is_small = sum(rows[value] for value in raw) <= _SMALL_PRODUCT * rows.total()
            most_points = self._dialect.shared_grid_points if is_small else _POINTS_FOR_A_LARGE_PRODUCT
            if passes and _fit_together(passes[-1].grids, grids, most_points):
                passes[-1] = _Pass(passes[-1].raw_values + raw, _union([passes[-1].grids, grids]))
            else:
                passes.append(_Pass(raw, grids))
        return passes

    def _is_product(self, raw_values: Sequence[object]) -> str:
        column = self._columns[str(self._accumulator.product_column)]
        return self._dialect.is_any_of(column, raw_values)

    def _within_limits[Points: Sized](
        self, points: Mapping[str, Points], packing: Packing
    ) -> Iterator[dict[str, Points]]:
        """Each point of a grid, or spelling, takes a condition, and missing values take one more."""
        costs = {
            name: max(
                packing.sum_count(len(edges) + 1) / self._dialect.sums_per_query,
                (len(edges) + 1) / self._dialect.conditions_per_query,
            )
            for name, edges in points.items()
        }
        for names in _filled(costs):
            yield {name: points[name] for name in names}

    def _joint_features(self, features: Iterable[str], key_groups: int) -> Iterator[list[str]]:
        """Groups multiply, so a feature's share of a query is the logarithm of its distinct values."""
        room = math.log(max(_JOINT_GROUPS / key_groups, 2))
        costs = {}
        for name in features:
            values = max(
                sum(map(len, binning.groups)) + len(binning.rare) + 1
                if isinstance(binning, Categories)
                else math.inf
                for binning in self._bins[name]
            )
            costs[name] = max(math.log(values) / room, 1 / _JOINT_FEATURES)
        return _filled(dict(sorted(costs.items(), key=lambda item: item[1])))


def _can_count(
    column: Column, every_bins: Sequence[Bins], is_key: bool, confuses: Callable[[Column], set[str]]
) -> bool:
    """Only Python reads numbers from text. An engine's groups must keep apart what the bins do."""
    if any(isinstance(bins, Ranges) for bins in every_bins) and not (
        is_key or column.kind.is_number or column.kind is SqlType.BOOLEAN
    ):
        return False
    minds_case = any(isinstance(bins, Categories) and bins.case_sensitive for bins in every_bins)
    return not confuses(column) - (set() if minds_case else {"case"})


def _fit_together(ours: Grids, theirs: Grids, most_points: int) -> bool:
    joint = _union([ours, theirs])
    return _points(joint) <= max(_points(ours), _points(theirs), most_points * len(joint))


def _group_sizes(census: Sequence[Batch]) -> list[int]:
    return [int(size) for batch in census if batch.weights is not None for size in batch.weights if size]


def _filled(costs: Mapping[str, float]) -> Iterator[list[str]]:
    """The names in lots that cost at most 1, or that hold a single name."""
    lot: list[str] = []
    spent = 0.0
    for name, cost in costs.items():
        if lot and spent + cost > 1:
            yield lot
            lot, spent = [], 0.0
        lot.append(name)
        spent += cost
    if lot:
        yield lot


def _union(many: Iterable[Grids]) -> Grids:
    joint: Grids = {}
    for grids in many:
        for name, grid in grids.items():
            joint[name] = np.union1d(joint[name], grid) if name in joint else grid
    return joint


def _points(grids: Grids) -> int:
    return sum(map(len, grids.values()))
