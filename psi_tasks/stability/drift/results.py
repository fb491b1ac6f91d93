"""A judged month, and its figures as the flat records that every interface prints."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from psi_tasks.months import Month
from psi_tasks.stability.baseline.frozen import FrozenBaseline, FrozenFeature
from psi_tasks.stability.binning.labels import label
from psi_tasks.stability.counting.counts import Counts, PeriodCounts
from psi_tasks.stability.drift.problems import Place, Problem, places_of
from psi_tasks.stability.drift.psi import Comparison, compare_with_baseline
from psi_tasks.stability.drift.verdicts import Verdict
from psi_tasks.stability.settings import PsiSettings

Record = dict[str, Any]

RESULT_FIELDS = (
    *("month", "product", "feature", "psi", "band", "status", "p_value", "warning", "critical", "rows"),
    *("baseline_rows", "baseline_version", "noise_level", "reason", "data_problem", "provisional"),
)
BIN_FIELDS = ("month", "product", "feature", "bin", "baseline_count", "current_count", "contribution", "mark")


@dataclass(frozen=True, kw_only=True)
class Result:
    """Verdicts with all that they were made from."""

    month: Month | None = None
    baseline: FrozenBaseline
    counts: PeriodCounts
    """As judged, so pooled where a product pools its months."""
    settings: PsiSettings
    verdicts: list[Verdict]
    problems: list[Problem] = field(default_factory=list)
    provisional: bool = False
    source: str = ""
    scope: str = "rows"
    """Which rows were counted: `rows`, `live_book` or `new_loans`."""
    measured_at: str = ""
    code_version: str = ""

    def sides(self, verdict: Verdict) -> tuple[FrozenFeature, Counts]:
        """Only for a verdict that has a PSI."""
        frozen = self.baseline.populations[verdict.product].features[verdict.feature]
        counts = self.counts[verdict.product].features[verdict.feature]
        return frozen.with_names(counts), counts

    def comparison(self, verdict: Verdict) -> Comparison:
        if (place := (verdict.product, verdict.feature)) not in self._comparisons:
            self._comparisons[place] = compare_with_baseline(*self.sides(verdict), self.settings)
        return self._comparisons[place]

    @cached_property
    def _comparisons(self) -> dict[tuple[str, str], Comparison]:
        return {}

    def records(self) -> Iterator[Record]:
        for verdict in self.verdicts:
            kinds = [problem.kind for problem in self.problems if problem.place in places_of(verdict)]
            shared = {
                "month": self.month,
                "baseline_version": self.baseline.version,
                "data_problem": " ".join(dict.fromkeys(kinds)) or None,
                "provisional": self.provisional,
            }
            yield {name: shared[name] if name in shared else getattr(verdict, name) for name in RESULT_FIELDS}

    def bin_records(self) -> Iterator[Record]:
        for verdict in self.verdicts:
            if verdict.psi is not None:
                bins, lines = self.sides(verdict)[0].bins, self.comparison(verdict)
                figures = lines.expected.tolist(), lines.actual.tolist(), lines.contributions.tolist()
                for members, *line, mark in zip(lines.members, *figures, lines.marks, strict=True):
                    values = self.month, verdict.product, verdict.feature, label(bins, members), *line, mark
                    yield dict(zip(BIN_FIELDS, values, strict=True))


@dataclass(frozen=True)
class PastMonth:
    """As much of a month as a trend needs."""

    month: Month | None
    frozen_in: dict[str, int]
    """By population."""
    verdicts: dict[tuple[str, str], Verdict]
    problems: list[Problem]
    provisional: bool = False
    in_own_window: frozenset[str] = frozenset()
    """The populations whose bins were made from this very month, so that it is compared with itself."""
    risk: Sequence[tuple[str, str]] = ()
    """The product and status of each figure on outcomes that the month told of."""

    @classmethod
    def of(
        cls,
        month: Month | None,
        baseline: FrozenBaseline,
        verdicts: list[Verdict],
        problems: list[Problem],
        provisional: bool,
    ) -> PastMonth:
        populations = baseline.populations.items()
        return cls(
            month,
            {name: population.frozen_in for name, population in populations},
            {(verdict.product, verdict.feature): verdict for verdict in verdicts},
            problems,
            provisional,
            frozenset(
                name for name, population in populations if month and population.monthly_rows.get(month)
            ),
        )

    def is_troubled(self, verdict: Verdict) -> bool:
        """Whether a data problem concerns it."""
        return bool(self.problems) and not self._troubled.isdisjoint(places_of(verdict))

    @cached_property
    def _troubled(self) -> set[Place]:
        return {problem.place for problem in self.problems}
