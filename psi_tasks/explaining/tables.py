"""The counts behind an explanation.

The feature is counted as a dimension, so one pass serves every column, and several shifts.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from psi_tasks.months import Period
from psi_tasks.sources.source import Selection, Source
from psi_tasks.stability.baseline.frozen import FrozenFeature
from psi_tasks.stability.binning.bins import Bins, Categories, Ranges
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

    def during(self, periods: Sequence[Period]) -> Side:
        return replace(self, selection=replace(self.selection, periods=periods))


class ColumnCounts(NamedTuple):
    """Each column's counts, with the bins that they were made by, and the groups that they are told in."""

    counted_by: dict[str, Bins]
    reference: dict[str, Counts]
    current: dict[str, Counts]
    groups: Mapping[str, Bins]


class Shift(NamedTuple):
    """What is to be explained, and the columns to try."""

    feature: str
    frozen: FrozenFeature
    reference: Side
    current: Side
    groups: Mapping[str, Bins]


def count_together(wanted: Sequence[tuple[Side, Shape]]) -> list[list[PopulationCounts]]:
    """Each by period. Sides that differ only in their population share a pass, if their bins agree."""
    counted: dict[int, list[PopulationCounts]] = {}
    while left := [place for place in range(len(wanted)) if place not in counted]:
        leader, sharing = wanted[left[0]][0], {}
        shapes: dict[str, Shape] = {}
        for place in left:
            side, shape = wanted[place]
            is_alike = side.source is leader.source and side.selection == leader.selection
            if is_alike and (merged := _merged(shapes.get(side.population, shape), shape)):
                shapes[side.population], sharing[place] = merged, side.population
        selection = replace(leader.selection.without_ids(), needs_census=False)
        periods = leader.source.count(
            selection.without_products() if set(shapes) == {ALL} else selection, shapes
        ).periods
        counted |= {
            place: [period.get(name, PopulationCounts(0)) for period in periods]
            for place, name in sharing.items()
        }
    return [counted[place] for place in range(len(wanted))]


def _merged(ours: Shape, theirs: Shape) -> Shape | None:
    """None if they bin a column differently."""
    pairs = (ours.features, theirs.features), (ours.dimensions, theirs.dimensions)
    if any(one[name] != other[name] for one, other in pairs for name in one.keys() & other.keys()):
        return None
    return Shape(*({**one, **other} for one, other in pairs))


def count_by_columns(shifts: Sequence[Shift]) -> list[ColumnCounts]:
    """A feature's own counts are among them. They are lacking on a side that has no rows."""

    def count(columns: Sequence[Mapping[str, Bins]]) -> Iterator[tuple[dict[str, Counts], dict[str, Counts]]]:
        wanted = [
            (side, Shape(of_shift, {shift.feature: shift.frozen.bins}))
            for shift, of_shift in zip(shifts, columns, strict=True)
            for side in (shift.reference, shift.current)
            if of_shift
        ]
        counted = iter(count_together(wanted))

        def next_side(names: Collection[str]) -> dict[str, Counts]:
            pooled = pool_periods([{ALL: period} for period in next(counted)]) if names else {}
            return (
                {name: counts for name, counts in pooled[ALL].features.items() if name in names}
                if pooled
                else {}
            )

        return ((next_side(of_shift), next_side(of_shift)) for of_shift in columns)

    first = [_first_bins(shift, shifts) for shift in shifts]
    counted = [
        ColumnCounts(bins, *sides, shift.groups)
        for shift, bins, sides in zip(shifts, first, count(first), strict=True)
    ]
    widened = list(map(_widened, counted))
    return [
        ColumnCounts(
            known.counted_by | more, known.reference | before, known.current | now, {**shift.groups, **more}
        )
        for shift, known, more, (before, now) in zip(shifts, counted, widened, count(widened), strict=True)
    ]


def _first_bins(shift: Shift, shifts: Sequence[Shift]) -> dict[str, Bins]:
    """A pass bins a column in one way, so another shift's feature keeps its own bins, which are finer.

    Not if it has rare categories: its bins would leave unnamed one that has since become common.
    """
    own = {other.feature: other.frozen.bins for other in shifts if other.current == shift.current}
    shared = {
        name: bins
        for name, bins in own.items()
        if isinstance(bins, Ranges) or not (bins.rare or bins.aliases)
    }
    return {**shift.groups, **shared, shift.feature: shift.frozen.bins}


def _widened(counted: ColumnCounts) -> dict[str, Bins]:
    """The cause may be a value that neither the baseline nor the first rows had, such as a new dealer."""
    widened: dict[str, Bins] = {}
    for name, known in counted.groups.items():
        if isinstance(known, Categories) and counted.reference and counted.current:
            values = {
                known.key(value): value
                for side in (counted.reference[name], counted.current[name])
                for value, rows in side.new_categories.items()
                if rows >= _SHARE_WORTH_A_GROUP * side.rows
            }
            if values:
                widened[name] = replace(
                    known, groups=(*known.groups, *((value,) for value in values.values()))
                )
    return widened


def _joining(fine: Bins, groups: Bins) -> Integers:
    """The matrix that adds up bins into groups of them. Categories are counted in their groups."""
    places = list(range(fine.size))
    if isinstance(fine, Ranges) and isinstance(groups, Ranges):
        ranges = groups.range_of(np.array([-np.inf, *fine.starts]))
        places = [*ranges, *range(groups.range_count, groups.size)]
    return np.eye(groups.size, dtype=np.int64)[places]


def split_tables(counted: ColumnCounts, feature: str, bins: Bins, lines: Comparison) -> list[SplitTable]:
    tables = []
    for name, groups in counted.groups.items():
        fine = counted.counted_by[name]
        before, now = (
            by_line(
                _joining(fine, groups).T
                @ np.array(
                    [
                        side[name].groups[feature].get(label(bins, [index]), [0] * fine.size)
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
