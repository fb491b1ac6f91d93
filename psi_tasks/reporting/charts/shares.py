"""A feature's shares by bin: before and now, and month by month."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from psi_tasks.reporting.text.words import Words, grouped, percent
from psi_tasks.stability.binning.bins import MISSING_BIN, Bins, Ranges
from psi_tasks.stability.binning.labels import label, span
from psi_tasks.stability.causes.moves import Move, range_lines
from psi_tasks.stability.drift.psi import Comparison

_MOST_BARS, _MOST_LAYERS = 7, 12
_LEFT, _RIGHT, _BOTTOM, _HEIGHT = 4, 296, 92, 90


class ShareBar(NamedTuple):
    """Some bins' share before and now, each also as a percentage of the longest bar."""

    label: str
    before: str
    now: str
    before_length: int
    now_length: int
    is_told: bool


class Layer(NamedTuple):
    """Some bins in every column of the chart by month."""

    label: str
    colour: str
    path: str


class Distribution(NamedTuple):
    """A column for the baseline and for each month, split by bin."""

    layers: list[Layer]
    ticks: list[tuple[int, str]]
    width: int


def share_bars(say: Words, bins: Bins, comparison: Comparison, moves: Sequence[Move]) -> list[ShareBar]:
    parts = _parts(say, bins, comparison, moves, _MOST_BARS)
    longest = max(max(part.before, part.now) for _, part in parts)
    told = {line for move in moves for line in move.lines}
    return [
        ShareBar(
            name,
            percent(part.before, 0),
            percent(part.now, 0),
            max(round(100 * part.before / longest), int(part.before > 0)),
            max(round(100 * part.now / longest), int(part.now > 0)),
            part.lines[0] in told,
        )
        for name, part in parts
    ]


def distribution(
    say: Words,
    bins: Bins,
    comparison: Comparison,
    moves: Sequence[Move],
    columns: Mapping[str, Sequence[int]],
) -> Distribution:
    """`columns` has the counts by bin under each column's title. A month that has none stays empty."""
    parts = [(name, part.members) for name, part in _parts(say, bins, comparison, moves, _MOST_LAYERS)]
    shown = {member for _, members in parts for member in members}
    parts += [
        (say.name(label(bins, [index])), [index])
        for index in range(bins.size)
        if index not in shown and any(counts[index] for counts in columns.values() if counts)
    ]
    step = (_RIGHT - _LEFT) / max(len(columns), 7)
    places = [round(_LEFT + step * (index + 0.5)) for index in range(len(columns))]
    paths = [""] * len(parts)
    for x, counts in zip(places, columns.values(), strict=True):
        rows, y = 0, _BOTTOM
        for index, (_, members) in enumerate(parts if any(counts) else []):
            rows += sum(counts[member] for member in members)
            top = round(_BOTTOM - _HEIGHT * rows / sum(counts))
            paths[index] += f"M{x} {y}V{top}" if top != y else ""
            y = top
    layers = [
        Layer(name, _colour(bins, members, index, len(parts)), path)
        for index, ((name, members), path) in enumerate(zip(parts, paths, strict=True))
    ]
    return Distribution(layers, list(zip(places, columns, strict=True)), round(0.8 * step))


def _colour(bins: Bins, members: list[int], index: int, count: int) -> str:
    """Each differs from its neighbours in lightness too, for print."""
    if members == [bins.size + MISSING_BIN]:
        return "#b0307a"
    if isinstance(bins, Ranges) and members[0] < bins.range_count:
        return f"hsl(214 55% {88 - round(66 * index / max(count - 1, 1))}%)"
    return f"hsl({(205 + 67 * index) % 360} 45% {(72, 42)[index % 2]}%)"


def _parts(
    say: Words, bins: Bins, comparison: Comparison, moves: Sequence[Move], most: int
) -> list[tuple[str, Move]]:
    """Each line by itself. Of more than `most`, the moves that the sentence tells, and what lies between."""
    ranges, every = range_lines(bins, comparison), range(len(comparison.members))
    if len(every) <= most:
        groups = [[line] for line in every]
    else:
        move_of = {line: index for index, move in enumerate(moves) for line in move.lines}
        groups = [list(run) for _, run in groupby(ranges, move_of.get)]
        others = sorted(
            every[len(ranges) :], key=lambda line: (line not in move_of, -comparison.actual[line])
        )
        room = max(most - len(groups) - 1, sum(line in move_of for line in others))
        groups += [[line] for line in sorted(others[:room])] + [others[room:]] * bool(others[room:])
    return [(_name(say, bins, comparison, lines, ranges), Move.of(comparison, lines)) for lines in groups]


def _name(say: Words, bins: Bins, comparison: Comparison, lines: list[int], ranges: list[int]) -> str:
    members = [member for line in lines for member in comparison.members[line]]
    if not (isinstance(bins, Ranges) and lines[0] in ranges):
        return say.name(label(bins, members)) if len(lines) == 1 else say("chart.rest")
    inside = [member for member in members if member < bins.range_count]
    low, high, includes_low, includes_high = span(bins, inside[0], inside[-1], rounded=True)
    if low and high:
        return grouped(f"{low} – {high}")
    if high:
        return grouped(f"{'≤' if includes_high else '<'} {high}")
    return grouped(f"{'≥' if includes_low else '>'} {low}") if low else say("chart.any_value")
