"""One population's usual volume, learned month by month from those that were sound."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

RECENT_MONTHS = 3
# Times the usual volume. A live book changes far more slowly than new business does.
_BOUNDS, _BOUNDS_OF_A_LIVE_BOOK = (0.6, 1.7), (0.7, 1.4)

_SIGMAS = 4
_SAME_LEVEL = 0.15
_SUDDEN_CHANGE = 1.3
_MONTHS_TO_PROJECT = 4
_MONTHS_TO_RETURN = 24


class MonthVolume(NamedTuple):
    """A month's rows, scaled up for any days on which the lender was closed."""

    ordinal: int
    rows: float


class VolumeCheck(NamedTuple):
    """How one month's volume compares with the usual."""

    usual: float | None = None
    is_flagged: bool = False
    is_new_level: bool = False


class VolumeNorm:
    """Is shown each month in turn, oldest first."""

    def __init__(self, *, is_live_book: bool, is_whole_book: bool) -> None:
        self._floor, self._ceiling = _BOUNDS_OF_A_LIVE_BOOK if is_live_book else _BOUNDS
        self._is_whole_book = is_whole_book
        self._sound: list[MonthVolume] = []
        self._recent: list[MonthVolume] = []
        self._flagged: list[MonthVolume] = []
        self._last_seen = 0
        self.first_month: MonthVolume | None = None
        """Of a product that was launched in it. It may be only part of a month, so it sets just a floor."""

    @property
    def usual(self) -> float:
        return median(level.rows for level in self._recent) if self._recent else 0

    def check(self, level: MonthVolume) -> VolumeCheck:
        if not self._recent:
            first = self.first_month
            if first and first.ordinal == level.ordinal - 1 and self._is_under(level, first.rows):
                return VolumeCheck(first.rows, is_flagged=True)
            return VolumeCheck()
        if self._is_long_after(level):
            # Nothing is known of the months between, in which the book may have grown by any amount.
            lowest = min(earlier.rows for earlier in self._recent)
            return VolumeCheck(self.usual, self._is_under(level, lowest))
        usual = median(_projected(self._recent, level))
        if self._fits(level, self._recent) or self._is_return(level, usual):
            return VolumeCheck(usual)
        is_new_level = self._has_held(level)
        return VolumeCheck(usual, not is_new_level, is_new_level)

    def learn(self, level: MonthVolume, check: VolumeCheck) -> None:
        """From a month that has no other sign of a bad load."""
        if check.is_flagged:
            self._flagged.append(level)
        else:
            if check.is_new_level:
                self._recent = self._flagged[-RECENT_MONTHS:]
                self._sound += self._recent
            elif self._recent and (self._is_long_after(level) or not self._fits(level, self._recent)):
                self._recent = []
            self._recent = [*self._recent, level][-RECENT_MONTHS:]
            self._sound.append(level)
            self._flagged = []
        self._last_seen = level.ordinal

    def pass_over(self, level: MonthVolume) -> None:
        """A badly loaded month sets no norm, and breaks a run of months at a new level."""
        self._flagged = []
        if not self._is_long_after(level):
            self._last_seen = level.ordinal

    def _is_under(self, level: MonthVolume, rows: float) -> bool:
        return level.rows < self._floor * rows and _is_beyond_chance(level.rows, rows)

    def _is_long_after(self, level: MonthVolume) -> bool:
        return level.ordinal - self._last_seen > RECENT_MONTHS

    def _fits(self, level: MonthVolume, recent: Sequence[MonthVolume]) -> bool:
        projected = _projected(recent, level)
        usual = median(projected)
        # One product can grow by fits and starts, so it must also have outgrown its best month.
        ceiling = self._ceiling * (usual if self._is_whole_book else max(projected))
        is_in_bounds = self._floor * usual <= level.rows <= ceiling
        return (
            is_in_bounds or _is_same(level.rows, recent[-1].rows) or not _is_beyond_chance(level.rows, usual)
        )

    def _is_return(self, level: MonthVolume, usual: float) -> bool:
        """Half of a growing book and twice a shrinking one are earlier levels too.

        So a return must undo a sudden change.
        """
        sound = [earlier for earlier in self._sound if level.ordinal - earlier.ordinal <= _MONTHS_TO_RETURN]
        way = -1 if level.rows > usual else 1
        return any(
            _is_same(level.rows, before.rows)
            and _is_same(before.rows, earlier.rows)
            and (after.rows / before.rows) ** way >= _SUDDEN_CHANGE
            for earlier, before, after in zip(sound, sound[1:], sound[2:], strict=False)
        )

    def _has_held(self, level: MonthVolume) -> bool:
        run = self._flagged[-RECENT_MONTHS:]
        return len(run) == RECENT_MONTHS and all(
            self._fits(later, run[:count]) or _is_rising([*run, level])
            for count, later in enumerate([*run[1:], level], start=1)
        )


def _projected(recent: Sequence[MonthVolume], level: MonthVolume) -> list[float]:
    """Each recent month's rows, carried forward at the slowest rate of a trend that all of them share."""
    rates = [
        (after.rows / before.rows) ** (1 / (after.ordinal - before.ordinal))
        for before, after in pairwise(recent)
    ]
    is_trend = len(rates) > 1 and (min(rates) > 1 or max(rates) < 1)
    rate = min(rates, key=lambda ratio: abs(math.log(ratio))) if is_trend else 1
    return [
        earlier.rows * rate ** min(level.ordinal - earlier.ordinal, _MONTHS_TO_PROJECT) for earlier in recent
    ]


def _is_rising(levels: Sequence[MonthVolume]) -> bool:
    return all(after.rows > (1 + _SAME_LEVEL) * before.rows for before, after in pairwise(levels))


def _is_same(rows: float, other: float) -> bool:
    return abs(rows - other) <= _SAME_LEVEL * max(rows, other)


def _is_beyond_chance(rows: float, usual: float) -> bool:
    return abs(rows - usual) > _SIGMAS * math.sqrt(max(rows, usual))
