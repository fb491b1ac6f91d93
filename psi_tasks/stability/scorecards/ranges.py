"""A numeric feature's scorecard lines as ranges and special values."""

import math
import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from psi_tasks.stability.binning.bins import Ranges, just_above
from psi_tasks.stability.scorecards.lines import Line
from psi_tasks.stability.scorecards.notation import Interval, Notation, are_neighbours
from psi_tasks.stability.settings import FeatureSpec
from psi_tasks.stability.values.names import lookup
from psi_tasks.stability.values.numerals import is_missing

_SPECIAL = re.compile(r"special( (values?|codes?))?|特殊值?", re.IGNORECASE)
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d+[-/][a-z]{3}|[a-z]{3}[-/]\d+|\d+月\d+日", re.IGNORECASE)

_Range = tuple[Interval, Line]
_Special = tuple[tuple[float, ...], Line | None]


def has_ranges(lines: Sequence[Line]) -> bool:
    return any(
        Notation(comma).interval(text) for line in lines for text in line.members for comma in (False, True)
    )


def is_unused_special(line: Line) -> bool:
    """optbinning always prints a line named Special, whether or not it was given any codes."""
    return line.members == ("Special",) and not line.count


def read_ranges(lines: Sequence[Line], spec: FeatureSpec) -> tuple[Ranges, dict[int, Line]]:
    """The bins, and the line of each but the missing bin."""
    ranges, specials = _sorted_out(lines, spec, _notation(lines))
    codes = {code for group, _ in specials for code in group}
    edges: list[tuple[float, bool]] = []
    placed: list[Line | None] = [ranges[0][1] if ranges else None]
    for ((below, _), (above, line)), edge in zip(pairwise(ranges), _edges(ranges, codes, spec), strict=True):
        if _are_parted(below, above, codes):
            # Stretched over the codes, either range would be labelled as holding them.
            edges.append((below.high.value, below.high.included is not False))
            placed.append(None)
        edges.append(edge)
        placed.append(line)
    if len(ranges) == 1:
        # Opened at both ends, a lone range would hold every number.
        [((low, high), _)] = ranges
        if math.isfinite(low.value):
            edges, placed = [(low.value, low.included is False)], [None, *placed]
        if math.isfinite(high.value):
            edges, placed = [*edges, (high.value, high.included is not False)], [*placed, None]

    groups = tuple(group for group, _ in specials)
    if edges and all(belongs_below for _, belongs_below in edges):
        bins = Ranges(tuple(edge for edge, _ in edges), "right", groups)
    else:
        bins = Ranges(tuple(just_above(edge) if below else edge for edge, below in edges), "left", groups)
    return bins, {
        index: line for index, line in enumerate([*placed, *(line for _, line in specials)]) if line
    }


def _notation(lines: Sequence[Line]) -> Notation:
    """The file's, unless the other reads more: a spreadsheet changes the mark in numbers, but not in text."""
    typed = [(text, line) for line in lines if not line.is_from_bounds for text in line.members]
    usual, other = (Notation(is_usual == (lines[0].decimal == ",")) for is_usual in (True, False))
    as_usual, as_other = (
        [notation.interval(text) or notation.codes(text) for text, _ in typed] for notation in (usual, other)
    )
    if as_usual.count(None) != as_other.count(None):
        return usual if as_usual.count(None) < as_other.count(None) else other
    for (_, line), first, second in zip(typed, as_usual, as_other, strict=True):
        if line.decimal is None and first and second and first != second:
            raise line.refused(
                "can be read in two ways. Say which mark is the decimal one: set the scorecard's `decimal` "
                "to ',' or '.'."
            )
    return usual


def _codes(line: Line, text: str, notation: Notation, has_fractions: bool) -> list[float] | None:
    codes = notation.codes(text)
    if not codes or line.is_from_bounds or (notation.has_decimal_commas and has_fractions):
        return codes
    if len(notation.codes(re.sub(r",(?=[1-9])", ", ", text)) or ()) > len(codes):
        raise line.refused(
            "may be one number or several. Write several as 1 | 2, or give its codes under the "
            "feature's `special_bins`."
        )
    return codes


def _codes_of_all(
    line: Line, members: Sequence[str], spec: FeatureSpec, notation: Notation, has_fractions: bool
) -> list[float] | None:
    """Each member is the name of a special bin, or codes. None if any is neither."""
    named = [code for member in members for code in lookup(spec.special_bins, member) or ()]
    if not (rest := [member for member in members if not lookup(spec.special_bins, member)]):
        return named
    codes = _codes(line, "|".join(rest), notation, has_fractions)
    return codes and [*named, *codes]


def _sorted_out(
    lines: Sequence[Line], spec: FeatureSpec, typed: Notation
) -> tuple[list[_Range], list[_Special]]:
    ranges: list[_Range] = []
    specials: list[_Special] = []
    named = []
    intervals = [typed.interval(member) for line in lines for member in line.members]
    has_fractions = any(end.decimals for interval in intervals if interval for end in interval)
    for line in lines:
        notation = Notation() if line.is_from_bounds else typed
        if not (members := [member for member in line.members if not is_missing(member)]):
            continue
        intervals = [notation.interval(member) for member in members]
        if intervals[0] and len(members) == 1:
            ranges.append((intervals[0], line))
        elif any(intervals):
            raise line.refused("joins a range with more. Give each its own line.")
        elif codes := _codes_of_all(line, members, spec, notation, has_fractions):
            specials.append((tuple(codes), line))
        else:
            named.append(line)

    listed: list[float] = []
    for group, coded in specials:
        if coded and len({*listed, *group}) < len(listed) + len(group):
            raise coded.refused("has a value twice, or one that another line has. Keep it in one.")
        listed += group
    rest = [group for group in spec.special_groups if not set(group) & set(listed)]
    for line in named:
        if _SPECIAL.fullmatch(line.members[0]) and rest:
            specials.append((tuple(code for group in rest for code in group), line))
            rest = []
        elif not is_unused_special(line):
            raise line.refused(_why_not_understood(line))
    ranges.sort(key=lambda pair: (pair[0].low.value, pair[0].high.value))
    return ranges, [*specials, *((group, None) for group in rest)]


def _why_not_understood(line: Line) -> str:
    if _SPECIAL.fullmatch(line.members[0]):
        return "does not say its codes. List them under the feature's `special_values`."
    if _DATE.fullmatch(line.members[0]):
        return "is a date. A spreadsheet makes one of a range such as 1-2: write that as 1~2."
    return (
        "is not a range such as [5000, 8000) or 18-25. If it is a special bin, give its codes under the "
        "feature's `special_bins`. If the column holds categories, give the feature `type: categorical`."
    )


def _edges(ranges: Sequence[_Range], codes: Collection[float], spec: FeatureSpec) -> list[tuple[float, bool]]:
    """Where each range gives way to the next, and whether that very value belongs below."""
    found = [_edge(below, above, line, codes) for (below, _), (above, line) in pairwise(ranges)]
    # Where two ranges share an edge and neither says whose it is, the card's other edges may show its habit.
    habits = {
        below.high.value < above.low.value or belongs_below
        for ((below, _), (above, _)), (_, belongs_below) in zip(pairwise(ranges), found, strict=True)
        if belongs_below is not None
    }
    has_steps = any(below.high.value < above.low.value for (below, _), (above, _) in pairwise(ranges))
    edges = []
    for (edge, belongs_below), ((below, _), (_, line)) in zip(found, pairwise(ranges), strict=True):
        if belongs_below is None:
            if "closed" in spec.model_fields_set or (line.is_from_bounds and not habits):
                belongs_below = spec.closed == "right"
            elif has_steps and below.low.value == -math.inf:
                # Ranges such as 0-2 and 3-5 hold both their ends, so "0以下" has to give way.
                belongs_below = False
            elif len(habits) == 1:
                [belongs_below] = habits
            else:
                raise line.refused(
                    f"does not say where {edge:g} belongs. Give the feature `closed: left` if each range "
                    "holds its lower end, or `closed: right` if its upper end."
                )
        edges.append((edge, belongs_below))
    return edges


def _are_parted(below: Interval, above: Interval, codes: Collection[float]) -> bool:
    """Whether special values lie between two ranges. An end that its range leaves out is one."""
    top, bottom = below.high.value, above.low.value
    return top < bottom and (
        False in (below.high.included, above.low.included) or any(top < code < bottom for code in codes)
    )


def _edge(
    below: Interval, above: Interval, line: Line, codes: Collection[float]
) -> tuple[float, bool | None]:
    (top, has_top, top_decimals), (bottom, has_bottom, bottom_decimals) = below.high, above.low
    if top == bottom and (has_top != has_bottom or has_top is None):
        return top, has_top if has_bottom is None else not has_bottom
    if top <= bottom and not (top == bottom and has_top):
        # Whole numbers, or those of a last digit, as in 18-25 and 26-30; some may have lines of their own.
        steps = sorted({top, bottom, *(code for code in codes if top < code < bottom)})
        are_held = all(end.included is not False or end.value in codes for end in (below.high, above.low))
        if are_held and are_neighbours(steps, max(top_decimals, bottom_decimals)):
            return bottom, has_bottom is False and top < bottom
    raise line.refused(
        f"and the range below it do not meet at {top:g}. Leave no gap and no overlap, as in [a, b) and "
        "[b, c)."
    )
