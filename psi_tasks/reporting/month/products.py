"""A line for each product."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import mode

from psi_tasks.alerts.assessment import DISPLAY_STATUSES, DisplayStatus, product_status
from psi_tasks.reporting.month.findings import Finding
from psi_tasks.reporting.text.words import Words
from psi_tasks.stability.causes.score_shift import TotalShift, total_shift
from psi_tasks.stability.drift.results import Result
from psi_tasks.stability.values.names import ALL

_MONTHS_BEFORE_POOLING = 3


@dataclass(frozen=True)
class ProductLine:
    """One product's line in the summary."""

    name: str
    anchor: str
    findings: list[Finding]
    result: Result
    risk: DisplayStatus | None
    """Its worst alert or data problem on outcomes."""

    @property
    def label(self) -> str:
        return self.findings[0].product

    @property
    def rows(self) -> int:
        return self.result.counts[self.name].rows if self.name in self.result.counts else 0

    @property
    def months(self) -> int:
        """How many were pooled."""
        return self.result.counts[self.name].months if self.name in self.result.counts else 1

    @cached_property
    def score_shift(self) -> TotalShift:
        population = self.result.baseline.populations.get(self.name)
        verdicts = [finding.verdict for finding in self.findings if finding.verdict.psi is not None]
        if not (population and verdicts):
            return TotalShift(None, [])
        counts = self.result.counts[self.name].features
        return total_shift(population, {verdict.feature: counts[verdict.feature] for verdict in verdicts})

    @property
    def points(self) -> float | None:
        return self.score_shift.points

    @cached_property
    def statuses(self) -> Counter[DisplayStatus]:
        return Counter(finding.status for finding in self.findings)

    @cached_property
    def status(self) -> DisplayStatus:
        worst = next(status for status in DISPLAY_STATUSES if self.statuses[status] or status == self.risk)
        return product_status(worst, self.name, self.findings[0].months[-1])

    @cached_property
    def usual_levels(self) -> tuple[float, float]:
        """A feature with levels of its own shows them in its detail."""
        return mode((finding.verdict.warning, finding.verdict.critical) for finding in self.findings)

    @property
    def should_pool(self) -> bool:
        if self.name == ALL or self.months > 1 or self.result.scope == "live_book":
            return False
        stuck = sum(finding.was_inconclusive_for(_MONTHS_BEFORE_POOLING) for finding in self.findings)
        return 2 * stuck >= len(self.findings)


def in_an_email(
    lines: Sequence[ProductLine], room: int
) -> tuple[list[ProductLine], dict[DisplayStatus, list[ProductLine]]]:
    """Those that get a line, and the rest by status. Of many, the small ones get none."""
    listed = list(lines)
    if len(lines) > room:
        large = [line for line in lines if not line.findings[0].is_small]
        listed = sorted(large, key=lambda line: (line.name != ALL, DISPLAY_STATUSES.index(line.status)))[
            :room
        ]
    shown = {line.name for line in listed}
    rest = {
        status: [line for line in lines if line.status == status and line.name not in shown]
        for status in DISPLAY_STATUSES
    }
    return listed, {status: some for status, some in rest.items() if some}


def score_caveat(say: Words, lines: Sequence[ProductLine]) -> str:
    if left_out := dict.fromkeys(name for line in lines for name in line.score_shift.left_out):
        return say("score.left_out", names=say.listed(left_out))
    shown = [line.result.baseline.populations[line.name] for line in lines if line.points is not None]
    unverified = [population for population in shown if population.score_variables is None]
    summed = dict.fromkeys(
        name for population in unverified for name, frozen in population.features.items() if frozen.points
    )
    return say("score.partial", names=say.listed(summed)) if summed else ""
