"""A cause is a what-if: at the reference's mix of a column, or without one group, the PSI would be far
less.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np
from scipy.special import chdtrc, ndtri

from psi_tasks.stability.drift.attribution import mix_and_within
from psi_tasks.stability.drift.p_values import NOISE_LEVEL_CHANCE, noise_level
from psi_tasks.stability.drift.psi import Comparison, contributions
from psi_tasks.stability.values.arrays import Floats, Integers

_MOST_LEFT = 0.5
_LARGEST_GROUP = 0.5
_ROWS_TO_CALL_IT_EVEN, _ROWS_OF_A_GROUP = 300, 10
_MOST_ON_ONE_SIDE = 0.75


class SplitTable(NamedTuple):
    """A feature's rows on both sides, by one column's group and by the comparison's line."""

    column: str
    groups: list[str]
    reference: Integers
    current: Integers


@dataclass(frozen=True)
class Cause:
    """A column that accounts for at least half of a PSI."""

    column: str
    kind: Literal["mix", "group"]
    group: str
    psi_without: float
    share_before: float
    share_now: float
    larger_fall: tuple[str, float, float] | None = None
    """A group, with its shares, that lost more than `group` gained."""


@dataclass(frozen=True)
class Concentration:
    """Groups that hold most of a shift, though they are too many or too large to be its cause."""

    column: str
    groups: list[str]
    share_now: float
    psi_without: float


class Spread(NamedTuple):
    """How a shift with no cause lies over the book. It may be too small to tell."""

    is_even: bool = False
    concentration: Concentration | None = None


class GroupPart(NamedTuple):
    """One group's own PSI, and its two parts of the whole's."""

    group: str
    baseline_rows: int
    rows: int
    psi: float | None
    mix: float
    within: float


def is_beyond_noise(lines: Comparison) -> bool:
    return lines.psi > noise_level(int(lines.expected.sum()), int(lines.actual.sum()), len(lines.members))


def find_causes(tables: Sequence[SplitTable], lines: Comparison, empty_share: float) -> list[Cause]:
    """Best first. Many what-ifs are tried, so each must do more than chance would among them all."""
    if not tables or not is_beyond_noise(lines):
        return []
    least_z = -ndtri(NOISE_LEVEL_CHANCE / sum(len(table.groups) + 1 for table in tables))
    causes = []
    for table in tables:
        what_ifs = _WhatIfs(table, lines, empty_share)
        found = [
            cause
            for cause, z in what_ifs.every()
            if z >= least_z and cause.psi_without <= _MOST_LEFT * lines.psi
        ]
        causes += sorted(found, key=lambda cause: (cause.kind != "mix", cause.psi_without))[:1]
    return sorted(causes, key=lambda cause: cause.psi_without)


def find_spread(tables: Sequence[SplitTable], lines: Comparison, empty_share: float) -> Spread:
    if not tables or not is_beyond_noise(lines):
        return Spread()
    every = [_WhatIfs(table, lines, empty_share) for table in tables]
    uneven = [what_ifs for what_ifs in every if what_ifs.chance_if_even() < NOISE_LEVEL_CHANCE / len(tables)]
    if not uneven:
        return Spread(is_even=int(lines.actual.sum()) >= _ROWS_TO_CALL_IT_EVEN)
    best = min((what_ifs.concentration() for what_ifs in uneven), key=lambda found: found.psi_without)
    return Spread(concentration=best if best.psi_without <= _MOST_LEFT * lines.psi else None)


def group_parts(table: SplitTable, lines: Comparison, empty_share: float) -> list[GroupPart]:
    parts = []
    mix, within = mix_and_within(table.reference, table.current, lines)
    for place, (group, before, now) in enumerate(
        zip(table.groups, table.reference, table.current, strict=True)
    ):
        psi = _psi(before, now, empty_share) if before.any() and now.any() else None
        parts.append(
            GroupPart(group, int(before.sum()), int(now.sum()), psi, float(mix[place]), float(within[place]))
        )
    return parts


class _WhatIfs:
    """The PSI is the change in the mean of each row's log ratio, so noise is judged on that mean."""

    def __init__(self, table: SplitTable, lines: Comparison, empty_share: float) -> None:
        self._table, self._empty_share = table, empty_share
        # Half a row keeps an empty bin's ratio from swamping the others.
        self._log_ratios = np.log((lines.actual + 0.5) / (lines.expected + 0.5))
        self._before, self._now = (
            _GroupedRows(side, self._log_ratios) for side in (table.reference, table.current)
        )

    def every(self) -> Iterator[tuple[Cause, float]]:
        """Each with its drop in standard errors."""
        before, now = self._before, self._now
        yield from self._at_the_reference_mix()
        for place in np.flatnonzero(np.maximum(before.shares, now.shares) < _LARGEST_GROUP).tolist():
            left_before, left_now = (side.table.sum(axis=0) - side.table[place] for side in (before, now))
            drop = now.pull_of(place) - before.pull_of(place)
            variance = now.variance_of_pull(place) + before.variance_of_pull(place)
            yield (
                self._cause("group", place, _psi(left_before, left_now, self._empty_share)),
                _z(drop, variance),
            )

    def _moves(self) -> tuple[Integers, Floats, Floats]:
        """The groups that both sides have, with the change in each one's mean and its precision."""
        before, now = self._before, self._now
        places = np.flatnonzero(np.minimum(before.rows, now.rows) >= _ROWS_OF_A_GROUP)
        variances = max(before.variance, now.variance) * (1 / before.rows[places] + 1 / now.rows[places])
        return (
            places,
            (now.shapes - before.shapes)[places] @ self._log_ratios,
            1 / np.maximum(variances, 1e-12),
        )

    def chance_if_even(self) -> float:
        """Of groups moving this differently, by Cochran's test."""
        places, moves, precisions = self._moves()
        if len(places) < 2:
            return 1.0
        return float(
            chdtrc(len(places) - 1, precisions @ (moves - np.average(moves, weights=precisions)) ** 2)
        )

    def concentration(self) -> Concentration:
        """The groups that moved more than the average, largest first."""
        places, moves, precisions = self._moves()
        moved = sorted(
            places[moves > np.average(moves, weights=precisions)], key=lambda place: -self._now.rows[place]
        )
        before, now = (np.delete(side.table, moved, axis=0).sum(axis=0) for side in (self._before, self._now))
        names = [self._table.groups[place] for place in moved]
        return Concentration(
            self._table.column,
            names,
            float(self._now.shares[moved].sum()),
            _psi(before, now, self._empty_share),
        )

    def _at_the_reference_mix(self) -> Iterator[tuple[Cause, float]]:
        before, now = self._before, self._now
        is_present = now.rows > 0
        # A group that has gone is taken to be as it was. If most have, the column has only been recoded.
        if (
            before.shares[~is_present].sum() > _MOST_ON_ONE_SIDE
            or now.shares[before.rows == 0].sum() > _MOST_ON_ONE_SIDE
        ):
            return
        shapes = np.where(is_present[:, None], now.shapes, before.shapes)
        means, change = shapes @ self._log_ratios, now.shares - before.shares
        of_means = (
            now.variance * (change**2 / np.where(is_present, now.rows, np.maximum(before.rows, 1))).sum()
        )
        of_shares = before.shares @ (means - before.shares @ means) ** 2 * (1 / now.total + 1 / before.total)
        psi = _psi(before.table.sum(axis=0), before.shares @ shapes, self._empty_share)
        cause, fell = self._cause("mix", int(change.argmax()), psi), int(change.argmin())
        if -change[fell] > 1.5 * change.max():
            cause = replace(
                cause,
                larger_fall=(self._table.groups[fell], float(before.shares[fell]), float(now.shares[fell])),
            )
        yield cause, _z(float(change @ means), of_means + of_shares)

    def _cause(self, kind: Literal["mix", "group"], place: int, psi: float) -> Cause:
        shares = float(self._before.shares[place]), float(self._now.shares[place])
        return Cause(self._table.column, kind, self._table.groups[place], psi, *shares)


class _GroupedRows:
    def __init__(self, table: Integers, log_ratios: Floats) -> None:
        self.table, self.rows, self.total = table, table.sum(axis=1), int(table.sum())
        self.shares, self.shapes = self.rows / self.total, table / np.maximum(self.rows, 1)[:, None]
        whole = table.sum(axis=0) / self.total
        self._deviations = log_ratios - whole @ log_ratios
        self.variance = float(whole @ self._deviations**2)

    def pull_of(self, place: int) -> float:
        """How much higher the mean is with this group than without."""
        return float(self.table[place] @ self._deviations / (self.total - self.rows[place]))

    def variance_of_pull(self, place: int) -> float:
        return float(self.variance * self.shares[place] / (self.total - self.rows[place]))


def _psi(before: Integers | Floats, now: Integers | Floats, empty_share: float) -> float:
    return float(contributions(before, now, empty_share).sum())


def _z(drop: float, variance: float) -> float:
    return drop / variance**0.5 if variance > 0 else 0.0
