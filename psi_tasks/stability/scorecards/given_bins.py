"""Bins that a team already has. Every line of a scorecard is understood, or refused by its line and label."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from psi_tasks import limits
from psi_tasks.stability.binning.bins import MISSING_BIN, OTHER_BIN, Bins, Categories, Ranges
from psi_tasks.stability.scorecards.lines import Line, Scorecards, with_counts
from psi_tasks.stability.scorecards.notation import OTHER_WORDS
from psi_tasks.stability.scorecards.ranges import has_ranges, is_unused_special, read_ranges
from psi_tasks.stability.settings import FeatureSpec
from psi_tasks.stability.values.names import lookup, spell
from psi_tasks.stability.values.numerals import MAY_BE_CATEGORIES, is_missing, is_numeral


@dataclass(frozen=True)
class GivenBins:
    """One feature's bins as a scorecard gives them."""

    bins: Bins
    lines: Mapping[int, Line]
    """By bin. The missing bin shares its line with another if the scorecard joins them."""

    @property
    def special_values(self) -> list[float]:
        return self.bins.special_values if isinstance(self.bins, Ranges) else []

    @property
    def range_count(self) -> int:
        """Of those that the scorecard lists."""
        return (
            sum(index < self.bins.range_count for index in self.lines) if isinstance(self.bins, Ranges) else 0
        )

    @property
    def points(self) -> tuple[float | None, ...] | None:
        lines = [self.lines.get(index) for index in range(self.bins.size)]
        points = tuple(line.points if line else None for line in lines)
        return points if any(point is not None for point in points) else None


def given_bins(
    scorecards: Scorecards, population: str, specs: Mapping[str, FeatureSpec]
) -> dict[str, GivenBins]:
    """A product's own scorecard wins; then cuts that the config sets; then the general scorecard."""
    given = {}
    for name, spec in specs.items():
        general = None if spec.overrides_scorecard else lookup(scorecards.general, name)
        written = lookup(scorecards.own(population), name) or general or []
        column_type = lookup(scorecards.column_types, name)
        holds_words = column_type != "numeric" and not _is_numeric(written, spec, column_type)
        if lines := with_counts(written, holds_words):
            given[name] = _read(lines, spec, column_type)
    return given


def _read(lines: Sequence[Line], spec: FeatureSpec, column_type: str | None) -> GivenBins:
    if len(lines) > limits.BINS:
        raise lines[limits.BINS].refused(f"is past the limit of {limits.BINS} bins. Join some.")
    for line in (line for line in lines if "..." in line.members):
        raise line.refused("was cut short with '...'. Export it whole.")
    bins: Bins
    if _is_numeric(lines, spec, column_type):
        ranges, placed = read_ranges(lines, spec)
        bins, missing = replace(ranges, exact_labels=True), _missing_lines(lines, words=())
    else:
        # Beside other categories, or beside a plainer word, NONE and NA are categories too.
        missing = _missing_lines(lines, MAY_BE_CATEGORIES) or [
            line for line in _missing_lines(lines, words=()) if len(line.members) == 1
        ]
        bins, placed = _categories(lines, missing, spec)
    for line in missing[1:]:
        raise line.refused("is a second bin for missing values. Keep one.")
    return GivenBins(bins, placed | dict(zip([bins.size + MISSING_BIN], missing, strict=False)))


def _is_numeric(lines: Sequence[Line], spec: FeatureSpec, column_type: str | None) -> bool:
    if spec.type:
        return spec.type == "numeric"
    if column_type != "numeric":
        return column_type is None and has_ranges(lines)
    # A term of 36 or 60 is a category. A word that no number can match is a range that was not understood.
    values = [member for line in lines if not is_unused_special(line) for member in line.members]
    return not all(
        is_numeral(value) or is_missing(value) or value.casefold() in OTHER_WORDS for value in values
    )


def _missing_lines(lines: Sequence[Line], words: frozenset[str] | tuple[()]) -> list[Line]:
    """Those with a word for missing, other than these words."""
    return [
        line
        for line in lines
        if any(is_missing(member) and member.casefold() not in words for member in line.members)
    ]


def _categories(
    lines: Sequence[Line], missing: Sequence[Line], spec: FeatureSpec
) -> tuple[Bins, dict[int, Line]]:
    matching = Categories((), spec.case_sensitive, keeps_zeros=True)
    groups: list[tuple[str, ...]] = []
    placed: dict[int, Line] = {}
    others, keys = [], set()
    for line in lines:
        names = [
            spell(member) or member for member in line.members if not (line in missing and is_missing(member))
        ]
        if any(name.casefold() in OTHER_WORDS for name in names):
            if names[1:]:
                raise line.refused("joins all other values with more. Give each its own line.")
            others.append(line)
        elif names and not is_unused_special(line):
            for name in names:
                if matching.key(name) in keys:
                    raise line.refused(
                        f"has '{name}', which is in two bins. Remove one, or set `case_sensitive: true`."
                    )
                keys.add(matching.key(name))
            placed[len(groups)] = line
            groups.append(tuple(names))
    for line in others[1:]:
        raise line.refused("is a second bin for all other values. Keep one.")
    bins = replace(matching, groups=tuple(groups))
    return bins, placed | dict(zip([bins.size + OTHER_BIN], others, strict=False))
