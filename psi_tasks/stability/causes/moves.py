"""The changes of share that give most of a PSI."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from psi_tasks.stability.binning.bins import Bins, Ranges, ordinary_count
from psi_tasks.stability.drift.psi import Comparison

_MOST_MOVES, _MOST_CATEGORIES = 3, 3
MOST_OF_THE_PSI = 0.5
_PART_OF_A_TAIL = 0.1
_PART_OF_ITS_NEIGHBOURS = 1 / 3
_ONE_SIDED = 4


class Move(NamedTuple):
    """Some lines of a comparison, taken together."""

    lines: list[int]
    members: list[int]
    """Their bins."""
    before: float
    now: float
    contribution: float

    @classmethod
    def of(cls, comparison: Comparison, lines: list[int]) -> Move:
        members = [member for line in lines for member in comparison.members[line]]
        before, now = (
            int(side[lines].sum()) / int(side.sum()) for side in (comparison.expected, comparison.actual)
        )
        return cls(lines, members, before, now, float(comparison.contributions[lines].sum()))

    @property
    def rose(self) -> bool:
        return self.now > self.before


def main_moves(bins: Bins, comparison: Comparison) -> list[Move]:
    """Largest first: enough for most of the PSI, and any tail or missing value that moved as well."""
    ranges = range_lines(bins, comparison)
    found = [Move.of(comparison, lines) for lines in _alike(bins, comparison)]
    found.sort(key=lambda move: -move.contribution)
    told = found[:1] + [
        move
        for move in found[1:]
        if move.contribution >= _PART_OF_A_TAIL * comparison.psi
        and (move.lines[0] not in ranges or ranges[0] in move.lines or ranges[-1] in move.lines)
    ]
    for move in found:
        if move not in told and sum(other.contribution for other in told) < MOST_OF_THE_PSI * comparison.psi:
            told.append(move)
    told = [move for move in found if move in told][:_MOST_MOVES]
    if len(told) == 2 and abs(told[0].before + told[1].before + told[0].now + told[1].now - 2) < 1e-12:
        # They are all the loans, so each says it all. Missing values, or else the rise, are easier to act on.
        return [max(told, key=lambda move: (move.members[0] >= ordinary_count(bins), move.rose))]
    return told


def direction(bins: Bins, comparison: Comparison) -> Literal["up", "down"] | None:
    """None unless the numbers moved one way, and that is most of the shift."""
    ranges = range_lines(bins, comparison)
    before, now = comparison.expected[ranges], comparison.actual[ranges]
    if len(ranges) < 2 or not (before.any() and now.any()):
        return None
    # Ranges also change share when values go missing, which is no move along the scale.
    if abs(before.sum() / comparison.expected.sum() - now.sum() / comparison.actual.sum()) > (
        MOST_OF_THE_PSI * _moved_share(comparison)
    ):
        return None
    gaps = before.cumsum() / before.sum() - now.cumsum() / now.sum()
    up, down = gaps.clip(min=0).sum(), -gaps.clip(max=0).sum()
    if comparison.contributions[ranges].sum() < MOST_OF_THE_PSI * comparison.psi:
        return None
    return "up" if up > _ONE_SIDED * down else "down" if down > _ONE_SIDED * up else None


def _moved_share(comparison: Comparison) -> float:
    """The share of loans that would have to change bins to match the reference."""
    return float(abs(comparison.actual_shares - comparison.expected_shares).sum() / 2)


def range_lines(bins: Bins, comparison: Comparison) -> list[int]:
    count = bins.range_count if isinstance(bins, Ranges) else 0
    return [line for line, members in enumerate(comparison.members) if members[0] < count]


def _alike(bins: Bins, comparison: Comparison) -> Iterator[list[int]]:
    """Lines that moved the same way: a run of ranges, a few categories, or one line with no order."""
    parts = comparison.contributions.tolist()
    changes = (comparison.actual_shares - comparison.expected_shares).tolist()
    signs = [(change > 0) - (change < 0) for change in changes]
    ordinary = [line for line, members in enumerate(comparison.members) if members[0] < ordinary_count(bins)]
    yield from ([line] for line, sign in enumerate(signs) if sign and line not in ordinary)
    if not isinstance(bins, Ranges):
        for sign in (1, -1):
            lines = sorted((line for line in ordinary if signs[line] == sign), key=lambda line: -parts[line])
            if large := [line for line in lines if parts[line] >= _PART_OF_ITS_NEIGHBOURS * parts[lines[0]]]:
                yield sorted(large[:_MOST_CATEGORIES])
        return
    for sign, run in groupby(ordinary, signs.__getitem__):
        lines = list(run)
        least = _PART_OF_ITS_NEIGHBOURS * sum(parts[line] for line in lines) / len(lines)
        # Ranges that hardly moved would only blur it. A tail keeps its open end.
        kept = [line for line in lines if parts[line] >= least or line in (ordinary[0], ordinary[-1])]
        if sign and kept:
            yield list(range(kept[0], kept[-1] + 1))
