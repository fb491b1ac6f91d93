"""At once: the bad rate that a month's scores imply, if the model still holds."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from psi_tasks.stability.baseline.frozen import FrozenBaseline, FrozenFeature, FrozenOutcome, Population
from psi_tasks.stability.counting.counts import Counts, PeriodCounts, PopulationCounts
from psi_tasks.stability.drift.problems import Problem, spoiling_problems
from psi_tasks.stability.drift.verdicts import Band
from psi_tasks.stability.outcomes.feeds import looks_broken
from psi_tasks.stability.outcomes.figures import (
    Estimate,
    bad_rate_shift,
    chance_of_rise,
    expected_bad_rate,
    unrated_share,
)
from psi_tasks.stability.outcomes.significance import (
    FEWEST_BADS,
    SHARE_OF_IMPACT,
    UNRATED_SHARE,
    LevelTest,
    are_alerts,
)
from psi_tasks.stability.settings import PsiSettings, Thresholds


@dataclass(frozen=True)
class Impact:
    """The bad rate that one product's scores imply for one outcome."""

    product: str
    outcome: str
    status: Literal[Band, "inconclusive"]
    expected_bad_rate: float | None = None
    usual_bad_rate: float | None = None
    """What the baseline's own scores imply. It is the baseline's bad rate if every outcome was known."""
    reason: Literal["broken_feed", "noise", "few_bads", "few_rows", "unrated"] | None = None
    unrated_share: float = 0
    """Of loans in bins where the baseline knows no outcome."""


def evaluate_impacts(
    baseline: FrozenBaseline,
    outcomes: Mapping[str, Collection[str]],
    counts: PeriodCounts,
    problems: Sequence[Problem],
    thresholds: Thresholds,
    settings: PsiSettings,
) -> list[Impact]:
    """`outcomes` are those to judge, by population. There is no impact without a score and rows."""
    impacts, tests = [], []
    for product, names in outcomes.items():
        population, counted = baseline.populations[product], counts.get(product, PopulationCounts(0))
        for name in names if counted.rows else ():
            outcome = population.frozen_outcomes[name]
            if not (score := outcome.score) or score not in outcome.cohort.features:
                continue
            if any(_broken_inputs(product, population, score, counted, problems)):
                impacts.append(Impact(product, name, "inconclusive", reason="broken_feed"))
                tests.append(LevelTest())
                continue
            rates, before = outcome.cohort.features[score], population.features[score].counts.bins
            now, usual = (expected_bad_rate(rates, rows) for rows in (counted.features[score].bins, before))
            p_value = chance_of_rise(bad_rate_shift(rates, before, counted.features[score].bins))
            tests.append(
                LevelTest.of(
                    now / usual if usual else 1, thresholds.outcome_levels(product, "impact"), p_value
                )
            )
            impact = Impact(
                product, name, "stable", now, usual, None, unrated_share(rates, counted.features[score].bins)
            )
            if outcome.cohort.bads < FEWEST_BADS:
                impact, tests[-1] = replace(impact, status="inconclusive", reason="few_bads"), LevelTest()
            elif counted.rows < settings.min_rows:
                impact = replace(impact, status="inconclusive", reason="few_rows")
            elif impact.unrated_share - unrated_share(rates, before) >= UNRATED_SHARE:
                impact = replace(impact, status="inconclusive", reason="unrated")
            impacts.append(impact)
    alerts = are_alerts(tests, settings.significance, SHARE_OF_IMPACT)
    return [_decided(*result) for result in zip(impacts, tests, alerts, strict=True)]


def _decided(impact: Impact, test: LevelTest, is_alert: bool) -> Impact:
    if is_alert:
        return replace(impact, status=test.band, reason=None)
    return impact if test.band == "stable" else replace(impact, status="inconclusive", reason="noise")


def _broken_inputs(
    product: str, population: Population, score: str, counted: PopulationCounts, problems: Sequence[Problem]
) -> Iterator[bool]:
    """Without a scorecard, a column that has failed outright may be any of the model's inputs."""
    inputs = [score, *(name for name, frozen in population.features.items() if frozen.points)]
    for problem in spoiling_problems(product, problems):
        yield problem.feature is None or problem.feature in inputs or not inputs[1:]
    yield score not in counted.features
    for name in counted.features.keys() & inputs:
        yield looks_broken(population.features[name], counted.features[name], is_score=name == score)


def feature_effect(
    outcome: FrozenOutcome, name: str, frozen: FrozenFeature, counts: Counts
) -> Estimate | None:
    """The change in bad rate that this feature's shift alone implies."""
    rates = outcome.cohort.features.get(name)
    if (
        not rates
        or outcome.cohort.bads < FEWEST_BADS
        or looks_broken(frozen, counts, is_score=name == outcome.score)
    ):
        return None
    return bad_rate_shift(rates, frozen.counts.bins, counts.bins)
