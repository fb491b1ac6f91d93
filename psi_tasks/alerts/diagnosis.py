"""What is known of one alert: what moved, what it goes with, and how much it weighs."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from psi_tasks.alerts.assessment import Assessment
from psi_tasks.alerts.context import ReportContext
from psi_tasks.stability.baseline.frozen import FrozenFeature
from psi_tasks.stability.binning.bins import MISSING_BIN
from psi_tasks.stability.causes.explanation import Search
from psi_tasks.stability.causes.moves import Move, main_moves
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.drift.attribution import Driver, driver_of, score_shift, splits
from psi_tasks.stability.drift.checks import CHECKS, Check, failures
from psi_tasks.stability.drift.problems import places_of
from psi_tasks.stability.drift.psi import Comparison
from psi_tasks.stability.outcomes.feeds import FEWEST_ROWS, LOST_SHARE, looks_broken
from psi_tasks.stability.outcomes.figures import Estimate
from psi_tasks.stability.outcomes.records import OutcomeResult
from psi_tasks.stability.settings import FeatureSpec

FeedFault = Literal["missing", "out_of_range", "collapsed"]
_CHANCE_OF_A_CHECK = 0.001
_FAR = 0.2


class Weight(NamedTuple):
    """What alerts are ranked by, the most telling first. Each effect counts once for each loan."""

    is_large: bool
    is_broken: bool
    """A broken feed's effect is unknown, and may be the largest."""
    on_bad_rate: float
    is_score: bool
    on_score: float
    on_loans: float


@dataclass(frozen=True)
class Diagnosis(Assessment):
    """An assessment with the evidence behind it. All but `is_score` is only for a result with a PSI."""

    context: ReportContext
    spec: FeatureSpec

    @property
    def is_score(self) -> bool:
        return self.spec.score

    @property
    def is_small(self) -> bool:
        return self.context.is_small(self.verdict.product)

    @cached_property
    def sides(self) -> tuple[FrozenFeature, Counts]:
        return self.context.result.sides(self.verdict)

    @cached_property
    def comparison(self) -> Comparison:
        return self.context.result.comparison(self.verdict)

    @cached_property
    def moves(self) -> list[Move]:
        return main_moves(self.sides[0].bins, self.comparison)

    @property
    def search(self) -> Search | None:
        return self.context.searches.get((self.verdict.product, self.verdict.feature))

    @cached_property
    def driver(self) -> Driver | None:
        """A search has tried more columns than the stored splits have, so its word stands."""
        if self.search:
            causes = self.search.causes
            return next(
                (
                    Driver(cause.kind, cause.column, cause.group, cause.share_before, cause.share_now)
                    for cause in causes
                ),
                None,
            )
        if self.verdict.reason in CHECKS:
            return None
        return driver_of(splits(*self.sides, self.comparison), self.comparison.psi)

    @cached_property
    def failed_checks(self) -> set[Check]:
        """Also of a result that alerts on its PSI alone."""
        return {
            failure.check
            for failure in failures(*self.sides, self.verdict.warning, self.spec.range_check)
            if failure.p_value < _CHANCE_OF_A_CHECK or failure.check == self.verdict.reason
        }

    @cached_property
    def feed_fault(self) -> FeedFault | None:
        """What a broken feed would show, though a change in lending may show it too."""
        frozen, counts = self.sides
        gain = counts.missing / counts.rows - frozen.counts.missing / frozen.counts.rows
        leads = (
            self.verdict.reason not in CHECKS
            and self.moves
            and self.moves[0].members == [frozen.bins.size + MISSING_BIN]
        )
        if gain > 0 and (leads or (self._looks_broken and gain >= LOST_SHARE)):
            return "missing"
        return (
            "out_of_range"
            if "out_of_range" in self.failed_checks
            else "collapsed"
            if self._looks_broken
            else None
        )

    @cached_property
    def is_broken(self) -> bool:
        """Whether the fault is more than a raised limit, or a mostly empty column, would give."""
        frozen, counts = self.sides
        if self.feed_fault == "missing":
            before, now = (side.missing / side.rows for side in (frozen.counts, counts))
            return counts.missing >= FEWEST_ROWS and now >= min(2 * before, before + _FAR)
        if self.feed_fault == "out_of_range":
            return self._looks_broken or counts.below + counts.above >= max(_FAR * counts.rows, FEWEST_ROWS)
        return bool(self.feed_fault)

    @cached_property
    def _looks_broken(self) -> bool:
        return looks_broken(*self.sides, is_score=self.is_score)

    @property
    def is_on_a_bad_load(self) -> bool:
        places = places_of(self.verdict)
        return any(
            problem.is_load_problem and problem.place in places for problem in self.context.result.problems
        )

    @cached_property
    def effects(self) -> list[tuple[OutcomeResult, Estimate]]:
        """For each outcome, the change in bad rate that the shift implies."""
        return [
            (result, effect)
            for result in self.context.risk.at_once
            if result.product == self.verdict.product
            and not self.is_broken
            and (effect := result.effect_of(self.verdict.feature))
        ]

    @property
    def points(self) -> float | None:
        shift = score_shift(*self.sides)
        return shift.points if shift else None

    @cached_property
    def weight(self) -> Weight:
        rows = self.verdict.rows / self.context.result.counts[self.verdict.product].months
        on_bad_rate = max(
            (
                abs(effect.value) / result.outcome.cohort.bad_rate
                for result, effect in self.effects
                if effect.is_clear
            ),
            default=0,
        )
        return Weight(
            not self.is_small,
            self.is_broken,
            rows * on_bad_rate,
            self.is_score,
            rows * abs(self.points or 0),
            rows * max(self.comparison.psi_with_half_rows, self.verdict.warning),
        )
