"""Once a month has matured: whether its loans did as their scores said they would."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

import numpy as np

from psi_tasks.stability.baseline.frozen import FrozenOutcome
from psi_tasks.stability.counting.cohorts import Cohort, GoodsAndBads
from psi_tasks.stability.drift.verdicts import SEVERITY, Band
from psi_tasks.stability.outcomes.feeds import is_a_real_gain
from psi_tasks.stability.outcomes.figures import (
    Estimate,
    Ranking,
    bad_rate_tails,
    expected_bad_rate,
    unrated_share,
)
from psi_tasks.stability.outcomes.significance import (
    FEWEST_BADS,
    SHARE_OF_COHORTS,
    UNRATED_SHARE,
    LevelTest,
    are_alerts,
)
from psi_tasks.stability.settings import PsiSettings, Thresholds

Fault = Literal["gini", "bad_rate", "low_bad_rate"]
Unusable = Literal["unknown_outcomes", "no_loans", "no_score", "unreadable"]

_IMPLAUSIBLY_LOW = 2 / 3
_TIMES_THE_USUAL_ODDS = 1.3
_HIDES_A_WARNING = 0.2


@dataclass(frozen=True)
class Performance:
    """One outcome of one product's mature month."""

    product: str
    status: Literal[Band, "inconclusive", "error"]
    rows: int
    known: int = 0
    bads: int = 0
    reason: (
        Literal[Fault, Unusable, "noise", "few_bads", "few_rows", "own_window", "unrated", "never_ranked"]
        | None
    ) = None
    """The worst fault of an alert, or why the status is neither that nor stable."""
    faults: tuple[Fault, ...] = ()
    gini_band: Band | None = None
    bad_rate: float | None = None
    expected_bad_rate: float | None = None
    """Of the loans whose outcome is known."""
    baseline_bad_rate: float | None = None
    baseline_known_share: float | None = None
    gini: Estimate | None = None
    baseline_gini: Estimate | None = None
    ks: Estimate | None = None
    baseline_ks: Estimate | None = None
    unknown_values: dict[str, int] = field(default_factory=dict)

    @property
    def is_settled(self) -> bool:
        """Otherwise outcomes may still be arriving."""
        return self.status != "error" and "low_bad_rate" not in self.faults


class _Tested(NamedTuple):
    performance: Performance
    tests: dict[Fault, LevelTest]


def evaluate_cohorts(
    outcomes: Mapping[str, FrozenOutcome],
    cohorts: Mapping[str, Cohort],
    thresholds: Thresholds,
    settings: PsiSettings,
    outcome_count: int = 1,
) -> list[Performance]:
    """Both are by population. The monitor's outcomes share the chance of a false alert evenly."""
    candidates = [
        _measure(product, outcomes[product], cohort, thresholds, settings.min_rows)
        for product, cohort in cohorts.items()
    ]
    tests = [test for candidate in candidates for test in candidate.tests.values()]
    alerts = iter(are_alerts(tests, settings.significance, SHARE_OF_COHORTS / outcome_count))
    return [
        _decided(candidate, [fault for fault in candidate.tests if next(alerts)]) for candidate in candidates
    ]


def _measure(
    product: str, outcome: FrozenOutcome, cohort: Cohort, thresholds: Thresholds, min_rows: int
) -> _Tested:
    baseline = outcome.cohort
    before = Ranking.of(baseline.score_cells, outcome.safest_first)
    performance = Performance(
        product,
        "stable",
        cohort.rows,
        cohort.known,
        cohort.bads,
        baseline_bad_rate=baseline.bad_rate,
        baseline_known_share=_usual_known_share(baseline, cohort),
        baseline_gini=before.gini if before else None,
        baseline_ks=before.ks if before else None,
        unknown_values=cohort.unknown_values,
    )
    if reason := _why_unusable(baseline, cohort):
        return _Tested(replace(performance, status="error", reason=reason), {})
    if not cohort.known:
        return _Tested(replace(performance, status="inconclusive", reason="few_bads"), {})

    # Without a score, all loans are one cell.
    rates, bands = (
        side.score_cells or GoodsAndBads((side.goods,), (side.bads,)) for side in (baseline, cohort)
    )
    expected = expected_bad_rate(rates, bands.known)
    now = Ranking.of(cohort.score_cells, outcome.safest_first)
    performance = replace(
        performance,
        bad_rate=cohort.bad_rate,
        expected_bad_rate=expected,
        gini=now.gini if now else None,
        ks=now.ks if now else None,
    )
    if unrated_share(rates, bands.known) >= UNRATED_SHARE:
        return _Tested(replace(performance, status="inconclusive", reason="unrated"), {})
    tests: dict[Fault, LevelTest] = {}
    can_rank = all(side and min(side.goods, side.bads) >= FEWEST_BADS for side in (before, now))
    if before and now and can_rank and before.gini.value > 0:
        fall, levels = 1 - now.gini.value / before.gini.value, thresholds.outcome_levels(product, "gini_drop")
        tests["gini"] = LevelTest.of(fall, levels, now.chance_of_fall_from(before))
        performance = replace(performance, gini_band=tests["gini"].band)
    ratio = cohort.bad_rate / expected if expected else math.inf if cohort.bads else 1
    at_least, at_most = bad_rate_tails(rates, bands)
    if ratio < _IMPLAUSIBLY_LOW:
        tests["low_bad_rate"] = LevelTest("warning", at_most)
    else:
        tests["bad_rate"] = LevelTest.of(ratio, thresholds.outcome_levels(product, "bad_rate"), at_least)
    if min(baseline.bads, cohort.bads) < FEWEST_BADS or (outcome.score and not can_rank):
        performance = replace(performance, status="inconclusive", reason="few_bads")
    elif cohort.known < min_rows:
        performance = replace(performance, status="inconclusive", reason="few_rows")
    elif outcome.score and "gini" not in tests:
        performance = replace(performance, status="inconclusive", reason="never_ranked")
    return _Tested(performance, tests)


def _decided(candidate: _Tested, faults: list[Fault]) -> Performance:
    performance, tests = candidate
    if faults:
        # Outcomes that have not arrived spoil Gini too, so they are the first thing to check.
        worst = max(faults, key=lambda fault: (fault == "low_bad_rate", SEVERITY[tests[fault].band]))
        band = max((tests[fault].band for fault in faults), key=SEVERITY.__getitem__)
        return replace(performance, status=band, reason=worst, faults=tuple(faults))
    if performance.status == "stable" and any(test.band != "stable" for test in tests.values()):
        return replace(performance, status="inconclusive", reason="noise")
    return performance


def _why_unusable(baseline: Cohort, cohort: Cohort) -> Unusable | None:
    if not cohort.rows:
        return "no_loans"
    if cohort.has_broken_score:
        return "no_score"
    usual, share = 1 - _usual_known_share(baseline, cohort), 1 - cohort.known / cohort.rows
    has_far_more_unknown = (
        share * (1 - usual) >= _TIMES_THE_USUAL_ODDS * usual * (1 - share)
        and share - usual >= _HIDES_A_WARNING * baseline.bad_rate
        and is_a_real_gain(
            round(usual * baseline.rows), baseline.rows, cohort.rows - cohort.known, cohort.rows
        )
    )
    return "unknown_outcomes" if has_far_more_unknown else None


def _usual_known_share(baseline: Cohort, cohort: Cohort) -> float:
    """At the month's own scores, since low ones may be rejected and so never have an outcome."""
    if not (baseline.score_cells and any(cohort.rows_by_cell)):
        return baseline.known / baseline.rows
    rows, found = np.array(baseline.rows_by_cell), sum(baseline.rows_by_cell)
    shares = np.where(
        rows > 0, np.array(baseline.score_cells.known) / np.maximum(rows, 1), baseline.known / found
    )
    return float(shares @ cohort.rows_by_cell / sum(cohort.rows_by_cell) * found / baseline.rows)
