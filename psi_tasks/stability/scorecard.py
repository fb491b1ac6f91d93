"""Bins that a team already has: a scorecard's lines, in the notations of the common libraries."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from psi_tasks import limits
from psi_tasks.errors import InputError
from psi_tasks.stability.baseline import FrozenFeature
from psi_tasks.stability.bins import MISSING_BIN, STRAY_BIN, Bins, Categories, Ranges
from psi_tasks.stability.counts import Counts
from psi_tasks.stability.names import ALL, lookup, spell, without_trailing_zeros
from psi_tasks.stability.numerals import parse_number
from psi_tasks.stability.settings import FeatureSpec

_INTERVAL = re.compile(r"(?:\d+\.)?([\[(])\s*([^,~;]+?)\s*[,~;]\s*([^,~;]+?)\s*([\])])")
_COMPARISON = re.compile(r"(<=|>=|<|>|≤|≥)\s*(\S+)")
_QUOTED = re.compile(r"'((?:[^'\\]|\\.)*)'|\"((?:[^\"\\]|\\.)*)\"")
_PRINTED_PANDAS_ARRAY = re.compile(r"(?:<\w+>\s*)?(\[.*?\])\s*(?:Length: |Categories \().*", re.DOTALL)
_MISSING_WORDS = {"missing", "(missing)", "nan", "null", "缺失"}
_OTHER_WORDS = {"(other)", "else"}


@dataclass(frozen=True)
class Line:
    """One bin of a scorecard: the intervals, values or categories that it holds."""

    members: tuple[str, ...]
    points: float | None = None
    count: int | None = None


Scorecards = Mapping[str, Mapping[str, Sequence[Line]]]
"""Lines by population and feature. Those of `(all)` serve every product that has none of its own."""


class _Interval(NamedTuple):
    low: float
    high: float
    includes_low: bool
    includes_high: bool


@dataclass(frozen=True)
class GivenBins:
    bins: Bins
    lines: Mapping[int, Line] = field(default_factory=dict)
    """By bin. The missing bin shares its line with another if the scorecard joins them."""

    @property
    def special_values(self) -> list[float]:
        return (
            [value for group in self.bins.specials for value in group] if self.bins.kind == "numeric" else []
        )

    @property
    def points(self) -> tuple[float | None, ...] | None:
        points = tuple(self.lines[it].points if it in self.lines else None for it in range(self.bins.size))
        return points if any(it is not None for it in points) else None

    def frozen(self, spec: FeatureSpec) -> FrozenFeature | None:
        """The feature as the scorecard's own counts describe it, if it has them."""
        if any(line.count is None for line in self.lines.values()):
            return None
        counts = [self.lines[it].count or 0 if it in self.lines else 0 for it in range(self.bins.size)]
        missing = self.lines.get(self.bins.size + MISSING_BIN)
        joins = next(
            (it for it in range(self.bins.size - 1) if missing and self.lines.get(it) is missing), None
        )
        if joins is not None:
            counts[MISSING_BIN] = 0
        frozen = FrozenFeature(self.bins, Counts(tuple(counts)), spec.signature(), self.points, joins)
        return frozen if any(counts) else None


def split_members(text: str) -> tuple[str, ...]:
    """scorecardpy joins members with `%,%`, optbinning prints an array, and a plain table uses `|`."""
    text = text.strip()
    if printed := _PRINTED_PANDAS_ARRAY.fullmatch(text):
        text = printed[1]
    if text.startswith("[") and text.endswith("]"):
        if quoted := _QUOTED.findall(text):
            cut_short = ["..."] if "..." in _QUOTED.sub("", text) else []
            return (*(re.sub(r"\\(.)", r"\1", single or double) for single, double in quoted), *cut_short)
        if not _interval(text) and "|" not in text:
            return tuple(re.sub(r"(?<=\d)\.$", "", it) for it in re.split(r"[\s,]+", text[1:-1].strip()))
    return tuple(member.strip() for member in re.split(r"%,%|\|", text))


def given_bins(
    scorecards: Scorecards, population: str, specs: Mapping[str, FeatureSpec]
) -> dict[str, GivenBins]:
    """A product's own scorecard wins; then cuts that the config sets; then the general scorecard."""
    own = {} if population == ALL else lookup(scorecards, population) or {}
    given = {}
    for name, spec in specs.items():
        general = None if spec.overrides_scorecard else lookup(scorecards.get(ALL, {}), name)
        if lines := lookup(own, name) or general:
            try:
                given[name] = _parse(lines, spec)
            except ValueError as error:
                raise InputError(f"The scorecard's bins for '{name}': {error}") from None
    return given


def _parse(lines: Sequence[Line], spec: FeatureSpec) -> GivenBins:
    if len(lines) > limits.BINS:
        raise ValueError(f"there are more than {limits.BINS}. Join some.")
    if any("..." in line.members for line in lines):
        raise ValueError("a list of categories was cut short with '...'. Export it whole.")
    numeric = spec.type != "categorical" and any(_interval(it) for line in lines for it in line.members)
    bins, placed = _ranges(lines, spec) if numeric else _categories(lines, spec)
    for line in lines:
        if any(member.casefold() in _MISSING_WORDS for member in line.members):
            placed[bins.size + MISSING_BIN] = line
    return GivenBins(bins, placed)


def _values(line: Line) -> list[str]:
    return [member for member in line.members if member.casefold() not in _MISSING_WORDS]


def _categories(lines: Sequence[Line], spec: FeatureSpec) -> tuple[Bins, dict[int, Line]]:
    other = next((line for line in lines if line.members[0].casefold() in _OTHER_WORDS), None)
    # optbinning always prints a line named Special, whether or not it was given any codes.
    named = [
        it for it in lines if _values(it) and it is not other and (it.members != ("Special",) or it.count)
    ]
    groups = tuple(tuple(spell(member) or member for member in _values(line)) for line in named)
    names = [name for group in groups for name in group]
    # A scorecard that never writes a trailing zero may have been made from numbers.
    keeps_zeros = any(name != without_trailing_zeros(name) for name in names)
    bins = Categories(groups, spec.case_sensitive, keeps_zeros=keeps_zeros)
    keys = [bins.key(name) for name in names]
    if repeated := next((key for key in keys if keys.count(key) > 1), None):
        raise ValueError(f"'{repeated}' is in two bins. Remove one, or set `case_sensitive: true`.")
    if spec.type == "numeric":
        raise ValueError("a numeric feature needs ranges such as [5000, 8000).")
    return bins, dict(enumerate(named)) | ({bins.size + STRAY_BIN: other} if other else {})


def _ranges(lines: Sequence[Line], spec: FeatureSpec) -> tuple[Bins, dict[int, Line]]:
    ranged, coded, named = [], [], []
    for line in filter(_values, lines):
        intervals, codes = [_interval(it) for it in _values(line)], [parse_number(it) for it in _values(line)]
        if len(intervals) == 1 and intervals[0]:
            ranged.append((intervals[0], line))
        elif None not in codes:
            coded.append((tuple(code for code in codes if code is not None), line))
        elif any(intervals):
            raise ValueError(f"'{' | '.join(line.members)}' joins a range with more. Give each its own line.")
        else:
            named.append(line)
    ranged.sort(key=lambda item: item[0])
    closed_right = {below.includes_high for (below, _), _ in pairwise(ranged)}
    for (below, _), (above, _) in pairwise(ranged):
        if below.high != above.low or below.includes_high == above.includes_low or len(closed_right) > 1:
            raise ValueError(f"the ranges do not meet at {below.high:g}. Write them all as [a, b) or (a, b].")
    configured = [
        it for it in dict.fromkeys(spec.special_values) if not any(it in group for group, _ in coded)
    ]
    specials = [*coded, *_named_specials(named, configured)]
    bins = Ranges(
        tuple(interval.high for interval, _ in ranged[:-1]),
        "right" if True in closed_right else "left",
        tuple(group for group, _ in specials),
    )
    return bins, {index: line for index, (_, line) in enumerate([*ranged, *specials]) if line}


def _named_specials(named: list[Line], codes: list[float]) -> Sequence[tuple[tuple[float, ...], Line | None]]:
    """optbinning names its special bins but not their codes, which the config must therefore give."""
    if not named:
        return [((code,), None) for code in codes]
    if len(named) == len(codes):
        return [((code,), line) for code, line in zip(codes, named, strict=True)]
    if len(named) == 1 and codes:
        return [(tuple(codes), named[0])]
    if [line.members for line in named] == [("Special",)] and not named[0].count:
        return []
    raise ValueError(
        f"'{named[0].members[0]}' is not a range such as [5000, 8000). If it is a special bin, list the "
        "feature's codes under `special_values`, in the table's order."
    )


def _interval(text: str) -> _Interval | None:
    text = text.replace("∞", "inf")
    if match := _INTERVAL.fullmatch(text):
        low, high = parse_number(match[2]), parse_number(match[3])
        if low is not None and high is not None and low < high:
            return _Interval(low, high, match[1] == "[", match[4] == "]")
    elif (match := _COMPARISON.fullmatch(text)) and (edge := parse_number(match[2])) is not None:
        included = match[1] not in "<>"
        if match[1][0] in "<≤":
            return _Interval(-math.inf, edge, False, included)
        return _Interval(edge, math.inf, included, False)
    return None
