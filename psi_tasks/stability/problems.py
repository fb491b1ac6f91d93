"""Data problems, told apart from drift."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import Literal, NamedTuple

from psi_tasks.stability.baseline import FrozenBaseline
from psi_tasks.stability.bins import Ranges
from psi_tasks.stability.counts import Counts, PeriodCounts
from psi_tasks.stability.names import ALL
from psi_tasks.stability.verdicts import Verdict

Kind = Literal[
    "empty",
    "vanished",
    "new_product",
    "low_volume",
    "high_volume",
    "stops_early",
    "undated",
    "repeated",
    "absent",
    "retyped",
    "unfrozen",
    "all_null",
    "null_baseline",
    "unreadable",
    "hidden",
    "book",
]

RECENT_MONTHS = 3
_LOW_VOLUME, _HIGH_VOLUME = 0.6, 1.7
_VOLUME_SIGMAS = 4
# Against months long past, only a collapse says anything.
_LOW_AGAINST_LONG_AGO = 0.3
_DAYS_SHORT = 7
_SHARE_THAT_CROWDS, _ROWS_THAT_CROWD = 0.1, 30
_ROWS_TO_EXPECT_EVERY_WEEK = 100
_ROWS_TO_EXPECT_EVERY_MONTH = 10
_SIGNS_OF_A_BAD_LOAD = {"empty", "low_volume", "high_volume", "stops_early", "repeated", "absent", "retyped"}

Place = tuple[str, str | None]


def places_of(verdict: Verdict) -> tuple[Place, ...]:
    """Where a problem would concern it: the whole load, its product, or its own column."""
    return (ALL, None), (verdict.product, None), (verdict.product, verdict.feature)


@dataclass(frozen=True)
class Problem:
    kind: Kind
    product: str = ALL
    feature: str | None = None
    figures: dict[str, int] = field(default_factory=dict)

    @property
    def place(self) -> Place:
        return self.product, self.feature

    @property
    def suggests_partial_load(self) -> bool:
        if self.kind == "vanished":
            return self.figures.get("usual", 0) >= _ROWS_TO_EXPECT_EVERY_MONTH
        return self.kind in _SIGNS_OF_A_BAD_LOAD


@dataclass(frozen=True)
class LoadFacts:
    """What the source showed about a month, apart from its features."""

    days_short: int | None = None
    """From the month's latest date to its last day."""
    undated_rows: int = 0
    repeated_rows: int = 0


class Volume(NamedTuple):
    """An earlier month, to tell what is usual."""

    rows: Mapping[str, int]
    days_short: int | None = None
    is_long_ago: bool = False
    undated_rows: int = 0
    """As counted before the month that is being judged had ended."""


def find_problems(
    baseline: FrozenBaseline,
    counts: PeriodCounts,
    verdicts: Sequence[Verdict],
    facts: LoadFacts,
    recent: Sequence[Volume],
) -> list[Problem]:
    """`counts` are the month's own, never pooled. With no `recent` months, volume is not judged."""
    # Rows that were already there, and were reported then, are not this month's.
    is_news = facts.undated_rows not in (0, *(volume.undated_rows for volume in recent[-1:]))
    undated = [Problem("undated", figures={"rows": facts.undated_rows})] if is_news else []
    if not counts[ALL].rows:
        return [Problem("empty"), *undated]
    problems = [*_load_problems(counts[ALL].rows, facts, recent), *undated]
    for product, status in {verdict.product: verdict.status for verdict in verdicts}.items():
        rows = counts[product].rows if product in counts else 0
        usual = [volume.rows[product] for volume in recent if volume.rows.get(product)]
        if status == "no_data":
            problems.append(Problem("vanished", product, figures={"usual": round(median(usual or [0]))}))
        elif status == "no_baseline":
            problems.append(Problem("new_product", product, figures={"rows": rows}))
        elif usual:
            problems += _volume_problem(product, rows, usual, recent[-1].is_long_ago)
    return problems + [problem for it in verdicts for problem in _feature_problem(it, baseline, counts)]


def _load_problems(rows: int, facts: LoadFacts, recent: Sequence[Volume]) -> Iterator[Problem]:
    if facts.repeated_rows:
        yield Problem("repeated", figures={"rows": facts.repeated_rows})
    usual = [volume.days_short for volume in recent if volume.days_short is not None]
    # Dates such as 202503 always stop on the 1st, which is no sign of anything.
    dated_by_day = usual and min(usual) < 25
    short = facts.days_short or 0
    if dated_by_day and rows >= _ROWS_TO_EXPECT_EVERY_WEEK and short > min(usual) + _DAYS_SHORT:
        yield Problem("stops_early", figures={"days": short})


def _volume_problem(product: str, rows: int, recent: Sequence[int], is_long_ago: bool) -> Iterator[Problem]:
    usual = median(recent)
    # One product can grow fast, so it must also have outgrown its best month.
    ceiling = _HIGH_VOLUME * (usual if product == ALL else max(recent))
    floor, ceiling = (
        (_LOW_AGAINST_LONG_AGO * min(recent), math.inf) if is_long_ago else (_LOW_VOLUME * usual, ceiling)
    )
    # A small product's volume swings by chance.
    beyond_chance = abs(rows - usual) > _VOLUME_SIGMAS * math.sqrt(max(rows, usual))
    if beyond_chance and not floor <= rows <= ceiling:
        kind: Kind = "low_volume" if rows < usual else "high_volume"
        yield Problem(kind, product, figures={"rows": rows, "usual": round(usual)})


def _feature_problem(verdict: Verdict, baseline: FrozenBaseline, counts: PeriodCounts) -> Iterator[Problem]:
    place = verdict.product, verdict.feature
    if verdict.reason in ("absent", "retyped", "unfrozen"):
        yield Problem(verdict.reason, *place)
    elif verdict.psi is not None:
        frozen = baseline.populations[verdict.product].features[verdict.feature]
        current = counts[verdict.product].features[verdict.feature]
        # Where nulls are the rule, a small product may have nothing else by chance.
        chance_of_all_null = (frozen.counts.missing / frozen.counts.rows) ** current.rows
        if frozen.counts.is_all_null:
            yield Problem("null_baseline", *place)
        elif current.is_all_null and (verdict.product == ALL or chance_of_all_null < 0.001):
            yield Problem("all_null", *place)
        elif current.mistyped and isinstance(frozen.bins, Ranges):
            yield Problem("unreadable", *place, figures={"rows": current.mistyped})
        elif verdict.reason == "merged_away" or (
            verdict.band == "stable" and _is_crowded(frozen.counts, current)
        ):
            yield Problem("hidden", *place)


def _is_crowded(before: Counts, now: Counts) -> bool:
    """Whether one value has taken over the bin that rare categories share, which PSI cannot see."""
    gain = now.commonest_stray / now.rows - before.commonest_stray / before.rows
    return now.commonest_stray >= _ROWS_THAT_CROWD and gain >= _SHARE_THAT_CROWDS
