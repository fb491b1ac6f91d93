"""The Population Stability Index of two sets of counts, bin by bin."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from psi_tasks.stability.baseline.frozen import FrozenFeature
from psi_tasks.stability.binning.bins import MISSING_BIN, Bins, Ranges
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.settings import PsiSettings
from psi_tasks.stability.values.arrays import Floats, Integers

Mark = Literal["", "smoothed", "merged"]


def contributions(expected: Integers | Floats, actual: Integers | Floats, empty_share: float) -> Floats:
    """(actual - expected) * ln(actual / expected) on shares, along the last axis."""
    before, after = _shares(expected, empty_share), _shares(actual, empty_share)
    return (after - before) * np.log(after / before)


def psi_with_half_rows(expected: Integers, actual: Integers) -> float:
    used = (expected + actual) > 0
    before, after = (np.maximum(side[used], 0.5) / side.sum() for side in (expected, actual))
    return float(((after - before) * np.log(after / before)).sum())


def _shares(counts: Integers | Floats, empty_share: float) -> Floats:
    return np.where(counts == 0, empty_share, counts / counts.sum(axis=-1, keepdims=True))


@dataclass(frozen=True)
class Comparison:
    """A line per bin, or per set of joined bins. Bins for other and missing values appear only if used."""

    members: list[list[int]]
    expected: Integers
    actual: Integers
    contributions: Floats
    marks: list[Mark]

    @property
    def psi(self) -> float:
        return float(self.contributions.sum())

    @property
    def expected_shares(self) -> Floats:
        return self.expected / float(self.expected.sum())

    @property
    def actual_shares(self) -> Floats:
        return self.actual / float(self.actual.sum())

    @property
    def psi_with_half_rows(self) -> float:
        """The PSI if each empty bin held half a row, which shows how much rests on `empty_share`."""
        return psi_with_half_rows(self.expected, self.actual)


def compare(
    bins: Bins, reference: Counts, current: Counts, settings: PsiSettings, missing_joins: int | None = None
) -> Comparison:
    """`missing_joins` is the bin in which the reference counted its missing values, if not in their own."""
    before, after, size = list(reference.bins), list(current.bins), bins.size
    joined: list[int] = []
    if missing_joins is not None:
        after[missing_joins] += after[MISSING_BIN]
        after[MISSING_BIN] = 0
        joined = [size + MISSING_BIN]
    members = [[index] for index in range(size) if index < size - 2 or before[index] or after[index]]
    if settings.empty_bins == "merge" and isinstance(bins, Ranges):
        ranges = bins.range_count
        members[:ranges] = _merge_empty(before[:ranges], after[:ranges])
    expected, actual = ([sum(side[index] for index in line) for line in members] for side in (before, after))
    marks: list[Mark] = [
        "smoothed" if bool(was) != bool(now) else "merged" if len(line) > 1 else ""
        for line, was, now in zip(members, expected, actual, strict=True)
    ]
    members = [line + joined if missing_joins in line else line for line in members]
    sides = np.array(expected), np.array(actual)
    return Comparison(members, *sides, contributions(*sides, settings.empty_share), marks)


def compare_with_baseline(feature: FrozenFeature, current: Counts, settings: PsiSettings) -> Comparison:
    return compare(feature.bins, feature.counts, current, settings, feature.missing_joins)


def _merge_empty(before: list[int], after: list[int]) -> list[list[int]]:
    """Each empty range joins the next one up; those at the top join the one below."""
    lines: list[list[int]] = []
    waiting: list[int] = []
    for index in range(len(before)):
        waiting.append(index)
        if any(before[member] for member in waiting) and any(after[member] for member in waiting):
            lines.append(waiting)
            waiting = []
    if len(lines) < 2:
        # A single range would score 0 whatever had happened, so these are smoothed after all.
        return [[index] for index in range(len(before))]
    lines[-1] += waiting
    return lines
