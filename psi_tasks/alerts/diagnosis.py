"""What is known of one alert: what moved, what it goes with, and how much it weighs."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from psi_tasks.alerts.assessment import Assessment
from psi_tasks.alerts.context import ReportContext
from psi_tasks.stability.baseline.frozen import FrozenFeature
from psi_tasks.stability.binning.bins import MISSING_BIN
from psi_tasks.stability.binning.labels import label
from psi_tasks.stability.causes.explanation import Search
from psi_tasks.stability.causes.moves import Move, direction, main_moves
from psi_tasks.stability.causes.score_shift import score_shift
from psi_tasks.stability.causes.what_ifs import Spread
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.drift.attribution import Driver, driver_of, splits
from psi_tasks.stability.drift.checks import CHECKS, Check, failures
from psi_tasks.stability.drift.problems import places_of
from psi_tasks.stability.drift.psi import Comparison
from psi_tasks.stability.drift.verdicts import ALERTS
from psi_tasks.stability.outcomes.feeds import FEWEST_ROWS, LOST_SHARE, looks_broken, looks_filled
from psi_tasks.stability.outcomes.figures import Estimate
from psi_tasks.stability.outcomes.records import OutcomeResult
from psi_tasks.stability.settings import FeatureSpec
from psi_tasks.stability.values.names import ALL, OTHER

FeedFault = Literal["missing", "filled", "out_of_range", "collapsed"]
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

    @cached_property
    def large_parts(self) -> list[Diagnosis]:
        """Of an alert on the whole book: those on the same feature in its large products."""
        return [
            replace(self, verdict=verdict)
            for verdict in (self.context.result.verdicts if self.verdict.product == ALL else ())
            if verdict.feature == self.verdict.feature
            and verdict.product != ALL
            and verdict.status in ALERTS
            and not self.context.is_small(verdict.product)
        ]

    @cached_property
    def directions(self) -> dict[str, list[str]]:
        """Of a shift in the whole book whose large products moved opposite ways: those that went each way."""
        found = {
            part.verdict.product: direction(part.sides[0].bins, part.comparison) for part in self.large_parts
        }
        ways = {way: [product for product in found if found[product] == way] for way in ("up", "down")}
        return ways if all(ways.values()) else {}

    @cached_property
    def search(self) -> Search | None:
        """Without causes that are themselves broken feeds, since two faults of one month go together."""
        if not (search := self.context.searches.get((self.verdict.product, self.verdict.feature))):
            return None
        spread = search.spread._replace(
            is_even=search.spread.is_even and not (self.directions or self._is_mix)
        )
        if spread.concentration and self._is_suspect(spread.concentration.column):
            spread = Spread()
        causes = [cause for cause in search.causes if not self._is_suspect(cause.column)]
        return replace(search, causes=causes, spread=spread if causes == search.causes else Spread())

    @cached_property
    def driver(self) -> Driver | None:
        """A launch, or else the word of a search, which has tried more columns than the stored splits."""
        if self._is_mix:
            return self._own_mix()
        sound = [
            split for split in splits(*self.sides, self.comparison) if not self._is_suspect(split.dimension)
        ]
        stored = None if self.verdict.reason in CHECKS else driver_of(sound, self.comparison.psi)
        if stored and (stored.column, stored.group) == (self.context.result.baseline.product_column, OTHER):
            stored = stored._replace(group=self._newcomers or OTHER)
        if not self.search or (stored and stored.is_launch):
            return stored
        for cause in self.search.causes:
            return Driver(cause.kind, cause.column, cause.group, cause.share_before, cause.share_now)
        return None

    @property
    def _newcomers(self) -> str:
        """The products that have no group in the frozen split, and so share one."""
        baseline, counts = self.context.result.baseline, self.context.result.counts
        return ", ".join(
            name
            for name in counts
            if counts[name].rows and (name not in baseline.populations or name in baseline.baseline_from)
        )

    @property
    def _is_mix(self) -> bool:
        return self.verdict.feature == self.context.result.baseline.product_column

    def _own_mix(self) -> Driver | None:
        """The product that came or went, or else the one that grew most."""
        frozen, counts = self.sides
        told = {line for move in self.moves for line in move.lines}
        if not told:
            return None
        moves = {line: Move.of(self.comparison, [line]) for line in range(len(self.comparison.members))}
        came_or_went = [moves[line] for line in sorted(told) if not (moves[line].before and moves[line].now)]
        move = max(came_or_went or moves.values(), key=lambda move: (move.rose, abs(move.now - move.before)))
        name = label(frozen.bins, move.members)
        name = next(iter(counts.new_categories), name) if name == OTHER else name
        return Driver("mix", self.verdict.feature, name, move.before, move.now)

    def _is_suspect(self, column: str) -> bool:
        result, product = self.context.result, self.verdict.product
        frozen = result.baseline.populations[product].features.get(column)
        counts = result.counts[product].features.get(column)
        if not (frozen and counts) or column == result.baseline.product_column:
            return False
        return looks_broken(frozen, counts) or looks_filled(frozen, counts)

    @property
    def has_reversed(self) -> bool:
        """Whether last month's alert was of a shift the other way."""
        (frozen, counts), last_month = self.sides, (self.context.previous or {}).get(self.verdict.product)
        last = last_month.features.get(self.verdict.feature) if last_month else None
        if not (last and self.earlier_alerts and self.earlier_alerts[0][0] == self.months[-2].month):
            return False
        usual, then, now = (np.array(side.bins) / side.rows for side in (frozen.counts, last, counts))
        return bool((then - usual) @ (now - usual) < -0.25 * ((now - usual) ** 2).sum())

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
        if (
            gain > 0
            and frozen.missing_joins is None
            and (leads or (self._looks_broken and gain >= LOST_SHARE))
        ):
            return "missing"
        if looks_filled(frozen, counts):
            return "filled"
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
        return not self._is_mix and looks_broken(*self.sides, is_score=self.is_score)

    @property
    def is_on_a_bad_load(self) -> bool:
        """The whole book is made of its large products."""
        places, is_whole = places_of(self.verdict), self.verdict.product == ALL
        return any(
            problem.is_load_problem
            and (
                problem.place in places
                or (is_whole and not problem.feature and self.context.is_large_fault(problem))
            )
            for problem in self.context.result.problems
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
