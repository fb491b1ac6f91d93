"""Why a feature moved, as far as the frozen dimensions tell."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np

from psi_tasks.stability.baseline.frozen import FrozenFeature
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.drift.psi import Comparison
from psi_tasks.stability.values.arrays import Floats, Integers

_MOSTLY, _MOST_OF_THE_BOOK, _TIMES_ITS_SHARE = 0.5, 0.55, 1.3

_SHARE_OF_A_LAUNCH = 0.005

Groups = Mapping[str, tuple[int, ...]]


class Split(NamedTuple):
    """A PSI as change of mix plus change within groups."""

    dimension: str
    mix: float
    within: float
    driver: str
    """The group that adds most to the larger part."""
    driver_part: float
    driver_share_before: float
    driver_share_now: float


class Driver(NamedTuple):
    """The group that a shift goes with: its share changed (`mix`), or its own loans did (`group`)."""

    kind: Literal["mix", "group"]
    column: str
    group: str
    share_before: float
    share_now: float
    part: float = 1
    """Of the PSI."""

    @property
    def is_launch(self) -> bool:
        return self.kind == "mix" and self.share_before < _SHARE_OF_A_LAUNCH * self.share_now


def splits(feature: FrozenFeature, counts: Counts, comparison: Comparison) -> list[Split]:
    return [
        _split(dimension, before, counts.groups[dimension], comparison, counts.names)
        for dimension, before in feature.counts.groups.items()
        if len(before.keys() | counts.groups.get(dimension, {}).keys()) > 1 and dimension in counts.groups
    ]


def driver_of(found: Sequence[Split], psi: float) -> Driver | None:
    """Mix, if that explains most of it; else a minority that moved by more than its size would give."""
    drivers = [
        Driver(
            "mix" if split.mix > split.within else "group",
            split.dimension,
            split.driver,
            split.driver_share_before,
            split.driver_share_now,
            (split.mix if split.mix > split.within else split.driver_part) / psi,
        )
        for split in (found if psi else ())
    ]
    telling = [
        driver
        for driver in drivers
        if driver.part > _MOSTLY
        and (
            driver.kind == "mix" or driver.share_now < min(_MOST_OF_THE_BOOK, driver.part / _TIMES_ITS_SHARE)
        )
    ]
    return max(
        telling,
        key=lambda driver: (driver.kind == "mix", driver.part - driver.share_now * (driver.kind == "group")),
        default=None,
    )


def _split(
    dimension: str, before: Groups, now: Groups, comparison: Comparison, by_alias: Mapping[str, str]
) -> Split:
    names = sorted(before.keys() | now.keys())
    tables = [_table(side, names, comparison) for side in (before, now)]
    weight_before, weight_now = (table.sum(axis=1) / table.sum() for table in tables)
    mix, within = mix_and_within(tables[0], tables[1], comparison)
    if mix.sum() > within.sum():
        # A gain in one group is a loss in the others; the one that grew is the one to name.
        larger, driver = mix, int(np.where(weight_now > weight_before, mix, -np.inf).argmax())
    else:
        larger, driver = within, int(within.argmax())
    return Split(
        dimension,
        float(mix.sum()),
        float(within.sum()),
        by_alias.get(names[driver], names[driver]),
        float(larger[driver]),
        float(weight_before[driver]),
        float(weight_now[driver]),
    )


def mix_and_within(before: Integers, now: Integers, comparison: Comparison) -> tuple[Floats, Floats]:
    """Each group's two parts of the PSI, from rows by group and line."""
    weight_before, weight_now = (side.sum(axis=1) / side.sum() for side in (before, now))
    shape_before, shape_now = (side / np.maximum(side.sum(axis=1), 1)[:, None] for side in (before, now))
    # A group seen on one side only has no change within it: all that it does is change the mix.
    shape_before = np.where(weight_before[:, None] > 0, shape_before, shape_now)
    shape_now = np.where(weight_now[:, None] > 0, shape_now, shape_before)
    weight, shape = (weight_before + weight_now) / 2, (shape_before + shape_now) / 2

    # Each bin's log ratio, stretched where a share was smoothed so that the parts still sum to the PSI.
    change = comparison.actual_shares - comparison.expected_shares
    log_ratio = np.divide(comparison.contributions, change, out=np.zeros(len(change)), where=change != 0)
    mix = (weight_now - weight_before) * ((shape - weight @ shape) @ log_ratio)
    return mix, weight * ((shape_now - shape_before) @ log_ratio)


def _table(groups: Groups, names: list[str], comparison: Comparison) -> Integers:
    table = np.zeros((len(names), len(comparison.members)), dtype=np.int64)
    for row, name in enumerate(names):
        if bins := groups.get(name):
            table[row] = [sum(bins[index] for index in line) for line in comparison.members]
    return table
