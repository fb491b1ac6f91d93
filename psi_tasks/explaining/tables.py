"""The counts behind an explanation.

The feature is counted as a dimension, so one pass serves every column, and several shifts.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from psi_tasks.months import Period
from psi_tasks.sources.source import Selection, Source
from psi_tasks.stability.baseline.frozen import FrozenFeature
from psi_tasks.stability.binning.bins import OTHER_BIN, Bins, Categories, Ranges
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

    def during(self, periods: Sequence[Period]) -> "Side":
        return replace(self, selection=replace(self.selection, periods=periods))


class ColumnCounts(NamedTuple):
    """Each column's counts, with the bins that they were made by, and the groups that they are told in."""

    counted_by: dict[str, Bins]
    reference: dict[str, Counts]
    current: dict[str, Counts]
    groups: Mapping[str, Bins] = {}


class Shift(NamedTuple):
    """What is to be explained, and the columns to try."""

    feature: str
    frozen: FrozenFeature
    reference: Side
    current: Side
    groups: Mapping[str, Bins]


def count_together(wanted: Sequence[tuple[Side, Shape]]) -> list[list[PopulationCounts]]:
    """Each by period. Sides that differ only in their population share a pass."""
    counted: dict[int, list[PopulationCounts]] = {}
    for first, (leader, _) in enumerate(wanted):
        if first in counted:
            continue
        alike = {
            place: (side.population, shape)
            for place, (side, shape) in enumerate(wanted)
            if side.source is leader.source and side.selection == leader.selection
        }
        shapes: dict[str, Shape] = {}
        for name, shape in alike.values():
            known = shapes.get(name, shape)
            shapes[name] = Shape(
                {**known.features, **shape.features}, {**known.dimensions, **shape.dimensions}
            )
        selection = replace(leader.selection.without_ids(), needs_census=False)
        periods = leader.source.count(
            selection.without_products() if set(shapes) == {ALL} else selection, shapes
        ).periods
        counted |= {
            place: [period.get(name, PopulationCounts(0)) for period in periods]
            for place, (name, _) in alike.items()
        }
    return [counted[place] for place in range(len(wanted))]


def count_by_columns(shifts: Sequence[Shift]) -> list[ColumnCounts]:
    """A feature's own counts are among them. They are lacking on a side that has no rows."""

    def count(columns: Sequence[Mapping[str, Bins]]) -> Iterator[tuple[dict[str, Counts], dict[str, Counts]]]:
        wanted = [
            (side, Shape(of_shift, {shift.feature: shift.frozen.bins}))
            for shift, of_shift in zip(shifts, columns, strict=True)
            for side in (shift.reference, shift.current)
            if of_shift
        ]
        pooled = (pool_periods([{ALL: period} for period in periods]) for periods in count_together(wanted))
        sides = (side[ALL].features if side else {} for side in pooled)
        return ((next(sides), next(sides)) if of_shift else ({}, {}) for of_shift in columns)

    # A pass bins a column in one way, so a feature keeps its own bins where it is another's column.
    first = [
        {
            **shift.groups,
            **{other.feature: other.frozen.bins for other in shifts if other.current == shift.current},
        }
        for shift in shifts
    ]
    counted = [ColumnCounts(bins, *sides) for bins, sides in zip(first, count(first), strict=True)]
    widened = [_widened(shift.groups, of_shift) for shift, of_shift in zip(shifts, counted, strict=True)]
    return [
        ColumnCounts(
            known.counted_by | more, known.reference | before, known.current | now, {**shift.groups, **more}
        )
        for shift, known, more, (before, now) in zip(shifts, counted, widened, count(widened), strict=True)
    ]


def _widened(groups: Mapping[str, Bins], counted: ColumnCounts) -> dict[str, Bins]:
    """The cause may be a value that neither the baseline nor the first rows had, such as a new dealer."""
    widened: dict[str, Bins] = {}
    for name, known in groups.items():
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
    """The matrix that adds up bins into groups of them."""
    if fine == groups:
        places: Iterable[int] = range(fine.size)
    elif isinstance(fine, Ranges) and isinstance(groups, Ranges):
        places = [
            *groups.range_of(np.array([-np.inf, *fine.starts])),
            *range(groups.range_count, groups.size),
        ]
    else:
        assert isinstance(fine, Categories) and isinstance(groups, Categories)
        other = groups.size + OTHER_BIN
        places = [
            *(groups.groups.index(one) if one in groups.groups else other for one in fine.groups),
            other,
            other + 1,
        ]
    return np.eye(groups.size, dtype=np.int64)[list(places)]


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
