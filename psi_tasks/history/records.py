"""What the store holds about a month, short of its counts and verdicts."""

from dataclasses import dataclass, field
from typing import Any, Literal

from psi_tasks.months import Month
from psi_tasks.stability.drift.problems import Problem
from psi_tasks.stability.loads.census import LoadFacts
from psi_tasks.stability.outcomes.impact import Impact
from psi_tasks.stability.values.names import ALL

Refusal = Literal["other_source", "fewer_rows", "lost_feature", "stale_copy"]


@dataclass(frozen=True, kw_only=True)
class Measurement:
    """What a month was found to hold."""

    id: int = 0
    month: Month
    baseline_version: int
    source: str
    source_key: str
    """Changes with any setting that decides what is counted."""
    source_path: str | None = None
    """Where a file lies from the baselines' folder, which tells two files of one name apart."""
    scope: str
    population_rows: dict[str, int]
    facts: LoadFacts
    lenders: dict[str, str] = field(default_factory=dict)
    """For each product that borrowed a baseline, whose. Stored history fixes its name."""
    code_version: str

    @property
    def rows(self) -> int:
        return self.population_rows[ALL]


@dataclass(frozen=True, kw_only=True)
class Reading:
    """One time that a month was counted. The latest-started one that was not refused is current."""

    measurement: Measurement
    started_at: str
    provisional: bool
    forced: bool
    refusal: Refusal | None = None
    """Why it did not replace the stored month."""
    most_rows: int = 0
    """What a later read is held against, so that a slow purge cannot pass 2% at a time."""
    settled_rows: int = 0
    """The most rows that the month had while it was settled, before this reading."""


@dataclass(frozen=True)
class RiskEvaluation:
    """What a month's report tells of outcomes."""

    baseline_version: int | None = None
    """The one with the outcomes, which may have been added after the month was counted."""
    outcomes: dict[str, list[str]] = field(default_factory=dict)
    """By population."""
    cohorts: list[int] = field(default_factory=list)
    impacts: list[Impact] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """A measurement judged under some settings."""

    id: int = 0
    measurement: Measurement
    digest: str
    """Of all that the verdicts depend on."""
    measured_at: str
    judged_at: str
    provisional: bool
    settings: dict[str, Any]
    thresholds: dict[str, Any]
    pooled: dict[str, list[int]] = field(default_factory=dict)
    """The earlier measurements that were judged with this one, by population."""
    problems: list[Problem] = field(default_factory=list)
    new_levels: list[str] = field(default_factory=list)
    """The populations whose changed volume is taken as usual from this month on."""
    risk: RiskEvaluation = field(default_factory=RiskEvaluation)
    code_version: str

    @property
    def is_settled(self) -> bool:
        return is_settled(self.provisional, self.problems)


def is_settled(provisional: bool, problems: list[Problem]) -> bool:
    return not provisional and not any(problem.is_load_problem for problem in problems)
