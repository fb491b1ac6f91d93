"""The counts behind an explanation.

The feature is counted as a dimension, so one pass serves every column.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from psi_tasks.months import Period
from psi_tasks.sources.source import Selection, Source
from psi_tasks.stability.binning.bins import Bins, Categories
from psi_tasks.stability.binning.labels import label
from psi_tasks.stability.causes.what_ifs import SplitTable
from psi_tasks.stability.counting.accumulator import Shape
from psi_tasks.stability.counting.counts import Counts, PopulationCounts, pool_periods
from psi_tasks.stability.drift.psi import Comparison
from psi_tasks.stability.values.arrays import Integers
from psi_tasks.stability.values.names import ALL

_SHARE_WORTH_A_GROUP = 0.005


@dataclass(frozen=True)
class Side:
    """One population's rows in a source."""

    source: Source
    selection: Selection
    population: str

    def count(self, shape: Shape) -> list[PopulationCounts]:
        """By period."""
        selection = replace(self.selection.without_ids(), needs_census=False)
        if self.population == ALL:
            selection = selection.without_products()
        periods = self.source.count(selection, {self.population: shape}).periods
        return [period.get(self.population, PopulationCounts(0)) for period in periods]

    def during(self, periods: Sequence[Period]) -> "Side":
        return replace(self, selection=replace(self.selection, periods=periods))


class ColumnCounts(NamedTuple):
    """Each column's counts, with the groups that they were made by."""

    groups: dict[str, Bins]
    reference: dict[str, Counts]
    current: dict[str, Counts]


def count_by_columns(
    reference: Side, current: Side, feature: str, bins: Bins, groups: Mapping[str, Bins]
) -> ColumnCounts:
    """The feature's own counts are among them. They are lacking on a side that has no rows."""

    def count(columns: Mapping[str, Bins]) -> list[dict[str, Counts]]:
        shape = Shape({**columns, feature: bins}, {feature: bins})
        pooled = (
            pool_periods([{ALL: period} for period in side.count(shape)]) for side in (reference, current)
        )
        return [side[ALL].features if side else {} for side in pooled]

    before, now = count(groups)
    if not (before and now):
        return ColumnCounts(dict(groups), before, now)
    # The cause may be a value that neither the baseline nor the first rows had, such as a new dealer.
    widened: dict[str, Bins] = {}
    for name, known in groups.items():
        values = {
            known.key(value): value
            for side in (before[name], now[name])
            for value, rows in side.new_categories.items()
            if isinstance(known, Categories) and rows >= _SHARE_WORTH_A_GROUP * side.rows
        }
        if values and isinstance(known, Categories):
            widened[name] = replace(known, groups=(*known.groups, *((value,) for value in values.values())))
    again = count(widened) if widened else [{}, {}]
    return ColumnCounts({**groups, **widened}, before | again[0], now | again[1])


def split_tables(counted: ColumnCounts, feature: str, bins: Bins, lines: Comparison) -> list[SplitTable]:
    tables = []
    for name, groups in counted.groups.items():
        before, now = (
            by_line(
                np.array(
                    [
                        side[name].groups[feature].get(label(bins, [index]), [0] * groups.size)
                        for index in range(bins.size)
                    ]
                ).T,
                lines,
            )
            for side in (counted.reference, counted.current)
        )
        used = np.flatnonzero((before + now).any(axis=1)).tolist()
        tables.append(SplitTable(name, [label(groups, [index]) for index in used], before[used], now[used]))
    return tables


def by_line(by_bin: Integers, lines: Comparison) -> Integers:
    """Rows of counts, with their bins joined as the comparison joins them."""
    return np.column_stack([by_bin[:, members].sum(axis=1) for members in lines.members])
