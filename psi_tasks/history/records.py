"""What the store holds about a month, short of its counts and verdicts."""

from dataclasses import dataclass, field
from typing import Any

from psi_tasks.months import Month
from psi_tasks.stability.names import ALL
from psi_tasks.stability.problems import LoadFacts, Problem


@dataclass(frozen=True, kw_only=True)
class Measurement:
    id: int = 0
    month: Month
    baseline_version: int
    source: str
    source_key: str
    """Changes with any setting that decides what is counted."""
    scope: str
    population_rows: dict[str, int]
    facts: LoadFacts
    code_version: str

    @property
    def rows(self) -> int:
        return self.population_rows[ALL]


@dataclass(frozen=True)
class Reading:
    measurement: Measurement
    started_at: str
    provisional: bool
    forced: bool

    @property
    def precedence(self) -> tuple[bool, str]:
        """The latest-started reading is current, but an empty one replaces no counts unless forced."""
        return self.measurement.rows > 0 or self.forced, self.started_at


@dataclass(frozen=True, kw_only=True)
class Judgement:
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
    code_version: str

    @property
    def is_settled(self) -> bool:
        return not self.provisional and not any(problem.suggests_partial_load for problem in self.problems)
