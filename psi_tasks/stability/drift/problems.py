"""Data problems, told apart from drift."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.binning.bins import Ranges
from psi_tasks.stability.counting.counts import PeriodCounts
from psi_tasks.stability.drift.verdicts import Verdict
from psi_tasks.stability.values.names import ALL

ProblemKind = Literal[
    "empty",
    "vanished",
    "new_product",
    "low_volume",
    "high_volume",
    "stops_early",
    "gap",
    "partial_snapshot",
    "stale_copy",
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
    "silence",
    "gone_null",
]

# Chance leaves a product of this size without a row once in a thousand months.
_ROWS_TO_EXPECT_EVERY_MONTH = 7
ROW_FAULTS = frozenset(
    {"low_volume", "high_volume", "stops_early", "gap", "partial_snapshot", "stale_copy", "repeated"}
)
COLUMN_FAULTS = frozenset({"absent", "retyped", "all_null"})

Place = tuple[str, str | None]


def places_of(verdict: Verdict) -> tuple[Place, ...]:
    """Where a problem would concern it: the whole load, its product, or its own column."""
    return (ALL, None), (verdict.product, None), (verdict.product, verdict.feature)


@dataclass(frozen=True)
class Problem:
    """Something wrong with a month's data, as opposed to a change in its borrowers."""

    kind: ProblemKind
    product: str = ALL
    feature: str | None = None
    figures: dict[str, int | str] = field(default_factory=dict)

    @property
    def place(self) -> Place:
        return self.product, self.feature

    @property
    def is_load_problem(self) -> bool:
        """Whether a later read of the month may well be better."""
        if self.kind == "vanished":
            return bool(self.figures.get("usual"))
        if self.kind == "book":
            return bool(self.figures["of_load"])
        return self.kind == "empty" or self.kind in ROW_FAULTS | COLUMN_FAULTS


def find_problems(
    baseline: FrozenBaseline,
    counts: PeriodCounts,
    verdicts: Sequence[Verdict],
    of_load: Sequence[Problem] = (),
    usual_rows: Mapping[str, int] | None = None,
) -> list[Problem]:
    """`counts` are the month's own, never pooled. `of_load` are the problems that its row counts showed."""
    if not counts[ALL].rows:
        return [Problem("empty"), *of_load]
    statuses = {verdict.product: verdict.status for verdict in verdicts}
    problems = [
        problem
        for problem in of_load
        if problem.product == ALL or statuses.get(problem.product, "no_baseline") != "no_baseline"
    ]
    for product, status in statuses.items():
        usual = (usual_rows or {}).get(product, 0)
        if status == "no_data" and not 0 < usual < _ROWS_TO_EXPECT_EVERY_MONTH:
            problems.append(Problem("vanished", product, figures={"usual": usual}))
        elif status == "no_baseline":
            problems.append(Problem("new_product", product, figures={"rows": counts[product].rows}))
    for verdict in verdicts:
        problems += _feature_problem(verdict, baseline, counts)
    return problems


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
            yield from [] if current.is_all_null else [Problem("null_baseline", *place)]
        elif current.is_all_null and (verdict.product == ALL or chance_of_all_null < 0.001):
            yield Problem("all_null", *place)
        elif current.mistyped and isinstance(frozen.bins, Ranges):
            yield Problem("unreadable", *place, figures={"rows": current.mistyped})
        elif verdict.reason == "merged_away":
            yield Problem("hidden", *place)


def spoiling_problems(product: str, problems: Sequence[Problem]) -> list[Problem]:
    """Those that put its counts in doubt. The whole book is made of its products."""
    return [
        problem
        for problem in problems
        if problem.is_load_problem and (product in (problem.product, ALL) or problem.place == (ALL, None))
    ]
