"""Explaining shifts: the one function behind the command, the notebook and the monthly run."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import groupby

import numpy as np

from psi_tasks.errors import InputError, listed, suggest
from psi_tasks.explaining.columns import coarse, frozen_groups, groups_of, other_groups
from psi_tasks.explaining.tables import (
    ColumnCounts,
    Shift,
    Side,
    by_line,
    count_by_columns,
    count_together,
    split_tables,
)
from psi_tasks.months import DaySpan, days_of
from psi_tasks.stability.baseline.frozen import Population
from psi_tasks.stability.binning.bins import Bins
from psi_tasks.stability.causes.explanation import Explanation, Search, TimePart
from psi_tasks.stability.causes.onset import find_onset
from psi_tasks.stability.causes.what_ifs import Spread, find_causes, find_spread, group_parts, is_beyond_noise
from psi_tasks.stability.counting.accumulator import Shape
from psi_tasks.stability.counting.counts import PopulationCounts
from psi_tasks.stability.drift.p_values import noise_level
from psi_tasks.stability.drift.psi import compare, contributions
from psi_tasks.stability.loads.gaps import is_dated_by_month
from psi_tasks.stability.settings import PsiSettings
from psi_tasks.stability.values.arrays import Integers
from psi_tasks.stability.values.names import is_among


def spelt_as(name: str, names: Collection[str], kind: str) -> str:
    for known in names:
        if is_among(name, [known]):
            return known
    raise InputError(
        f"The baseline has no {kind} '{name}'.{suggest(name, names) or f' It has {listed(names)}.'}"
    )


def groups_to_try(
    population: Population, feature: str, sides: tuple[Side, Side], by: str | None, never: Collection[str]
) -> dict[str, Bins]:
    """By hand. `never` are the columns that a search must not offer."""
    current, frozen = sides[1], frozen_groups(population)
    if by in ("day", "week"):
        return {}
    if by:
        if is_among(by, [feature]):
            raise InputError(f"'{feature}' cannot be split by itself. Name another column.")
        sides[0].source.names.require([by])
        return groups_of(current.source, current.selection, by, frozen)
    others = [
        name
        for name in current.source.names
        if name in sides[0].source.names and not is_among(name, [*frozen, *never])
    ]
    return searchable(frozen | other_groups(current.source, current.selection, others), feature, sides, never)


def searchable(
    groups: Mapping[str, Bins], feature: str, sides: tuple[Side, Side], never: Collection[str]
) -> dict[str, Bins]:
    return {
        name: coarse(bins)
        for name, bins in groups.items()
        if not is_among(name, [feature, *never]) and all(name in side.source.names for side in sides)
    }


def explain(
    shifts: Sequence[Shift], settings: PsiSettings, by: str | None = None, *, is_against_baseline: bool = True
) -> list[Explanation]:
    """The shifts share their passes over the rows. One that lacks rows is left out, unless all do."""
    every = list(zip(shifts, count_by_columns(shifts), strict=True))
    usable = [(shift, counted) for shift, counted in every if counted.reference and counted.current] or every
    found = [_with_causes(shift, counted, settings, by, is_against_baseline) for shift, counted in usable]
    if found[0].form == "column":
        return found
    days = _days(shifts[0].current)
    spans = [DaySpan(day, day) for day in days]
    wanted = [(shift.current.during(spans), Shape({shift.feature: shift.frozen.bins})) for shift, _ in usable]
    by_day = count_together(wanted) if days else [[] for _ in wanted]
    return [_with_times(one, days, periods, by, settings) for one, periods in zip(found, by_day, strict=True)]


def _days(current: Side) -> list[date]:
    """Empty for a live book, whose rows are all of one day."""
    is_live_book = current.selection.last_day_only and not current.selection.origination_column
    return [] if is_live_book else [day for period in current.selection.periods for day in days_of(period)]


def _with_causes(
    shift: Shift, counted: ColumnCounts, settings: PsiSettings, by: str | None, is_against_baseline: bool
) -> Explanation:
    feature, frozen, current = shift.feature, shift.frozen, shift.current
    if not counted.current:
        raise InputError(f"There are no rows of {current.population} to explain. Check the month.")
    if not counted.reference:
        lacking = (
            "The baseline's rows are gone from the source"
            if is_against_baseline
            else "The reference has no rows"
        )
        raise InputError(f"{lacking}. Name other months to compare with, as in --against 2026-01:2026-03.")
    before, now = counted.reference[feature], counted.current[feature]
    lines = compare(frozen.bins, before, now, settings)
    tables = split_tables(counted, feature, frozen.bins, lines)
    causes = [] if by else find_causes(tables, lines, settings.empty_share)
    spread = Spread() if by or causes else find_spread(tables, lines, settings.empty_share)
    found = Explanation(
        Search(current.population, feature, len(tables), causes, spread),
        frozen,
        now,
        lines,
        "time" if by in ("day", "week") else "column" if by else "causes",
        reference_has_changed=is_against_baseline and before.bins != frozen.counts.bins,
    )
    for table in tables:
        if by or (causes and table.column == causes[0].column):
            found = replace(
                found, column=table.column, groups=group_parts(table, lines, settings.empty_share)
            )
    return found


def _with_times(
    found: Explanation,
    days: Sequence[date],
    periods: Sequence[PopulationCounts],
    by: str | None,
    settings: PsiSettings,
) -> Explanation:
    lines, feature, bins = found.comparison, found.search.feature, found.frozen.bins
    can_split = bool(days)
    if can_split:
        by_day = by_line(
            np.array(
                [period.features[feature].bins if period.rows else [0] * bins.size for period in periods]
            ),
            lines,
        )
        can_split = by_day.sum() == lines.actual.sum() and not is_dated_by_month(by_day.sum(axis=1).tolist())
    if not can_split:
        if by:
            raise InputError(
                "These rows cannot be split by day: they are snapshots, or dated by month. Split by a column."
            )
        return found
    onset = find_onset(lines.expected, by_day) if is_beyond_noise(lines) else None

    def first_day(place: int) -> date:
        return days[place] - timedelta(days=0 if by == "day" else days[place].weekday())

    def part(first: date, rows: Integers) -> TimePart:
        psi = float(contributions(lines.expected, rows, settings.empty_share).sum())
        return TimePart(
            str(first),
            int(rows.sum()),
            psi,
            noise_level(int(lines.expected.sum()), int(rows.sum()), len(rows)),
        )

    sums = {first: by_day[list(places)].sum(axis=0) for first, places in groupby(range(len(days)), first_day)}
    search = replace(found.search, onset=None if onset is None else days[onset])
    return replace(
        found, search=search, times=[part(first, rows) for first, rows in sums.items() if rows.any()]
    )
