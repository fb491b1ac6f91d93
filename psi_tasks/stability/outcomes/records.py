"""A month's outcomes as the flat records that every interface prints."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from psi_tasks.months import Month
from psi_tasks.stability.baseline.frozen import FrozenBaseline, FrozenOutcome, Population
from psi_tasks.stability.binning.labels import label
from psi_tasks.stability.counting.cohorts import Cohort
from psi_tasks.stability.counting.counts import PopulationCounts
from psi_tasks.stability.drift.problems import spoiling_problems
from psi_tasks.stability.drift.results import Record, Result
from psi_tasks.stability.outcomes import figures
from psi_tasks.stability.outcomes.impact import Impact, feature_effect
from psi_tasks.stability.outcomes.performance import Performance

OUTCOME_FIELDS = (
    *("month", "product", "outcome", "status", "impact", "rows", "known", "bads", "bad_rate"),
    *("expected_bad_rate", "baseline_bad_rate", "gini", "baseline_gini", "ks", "baseline_ks"),
    *("gini_low", "gini_high", "ks_low", "ks_high", "expected_bads", "reason"),
)
OUTCOME_BIN_FIELDS = (
    *("month", "product", "outcome", "feature", "bin", "current_count", "baseline_goods", "baseline_bads"),
    *("goods", "bads", "baseline_bad_rate", "bad_rate", "p_value"),
    *("bad_rate_shift", "baseline_iv", "iv", "risk_order"),
)


@dataclass(frozen=True)
class OutcomeResult:
    """All that is known of one outcome of one product's month."""

    month: Month | None
    product: str
    name: str
    population: Population
    counts: PopulationCounts | None = None
    """The month's own, for the features that no data problem concerns."""
    impact: Impact | None = None
    performance: Performance | None = None
    cohort: Cohort | None = None
    rows: int = 0
    is_due: bool = False
    failure: str | None = None

    @property
    def outcome(self) -> FrozenOutcome:
        return self.population.frozen_outcomes[self.name]

    @property
    def usable_cohort(self) -> Cohort | None:
        return self.cohort if self.performance and self.performance.bad_rate is not None else None

    def record(self) -> Record:
        performance, impact, baseline = self.performance, self.impact, self.outcome.cohort
        before = figures.Ranking.of(baseline.score_cells, self.outcome.safest_first)
        record: Record = dict.fromkeys(OUTCOME_FIELDS) | self._key
        record |= {
            "status": "unread" if self.is_due else "immature",
            "rows": self.rows,
            "baseline_bad_rate": baseline.bad_rate,
        }
        if before:
            record |= {"baseline_gini": before.gini.value, "baseline_ks": before.ks.value}
        if impact:
            record |= {
                "impact": impact.status,
                "expected_bad_rate": impact.expected_bad_rate,
                "reason": impact.reason,
            }
        if performance:
            record |= {
                name: getattr(performance, name) for name in ("status", "rows", "known", "bad_rate", "reason")
            }
            if performance.expected_bad_rate is not None:
                record |= {
                    "bads": performance.bads,
                    "expected_bads": performance.expected_bad_rate * performance.known,
                }
            for name, estimate in (("gini", performance.gini), ("ks", performance.ks)):
                if estimate:
                    record[name], (record[f"{name}_low"], record[f"{name}_high"]) = (
                        estimate.value,
                        estimate.interval,
                    )
        return record

    def effect_of(self, feature: str) -> figures.Estimate | None:
        counts = self.counts.features.get(feature) if self.counts else None
        return (
            feature_effect(self.outcome, feature, self.population.features[feature], counts)
            if counts
            else None
        )

    def feature_record(self, feature: str) -> Record:
        """The figures that each of a feature's bins repeats."""
        before, cohort = self.outcome.cohort.features[feature], self.usable_cohort
        now = cohort.features.get(feature) if cohort else None
        effect = self.effect_of(feature)
        return {
            "feature": feature,
            "bad_rate_shift": effect.value if effect else None,
            "baseline_iv": figures.information_value(before),
            "iv": figures.information_value(now) if now else None,
            "risk_order": figures.risk_order(before, now) if now else None,
        }

    def bin_records(self, feature: str) -> Iterator[Record]:
        """For the bins that hold any loan."""
        before, cohort = self.outcome.cohort.features[feature], self.usable_cohort
        now = cohort.features.get(feature) if cohort else None
        counts = self.counts.features.get(feature) if self.counts else None
        shared = dict.fromkeys(OUTCOME_BIN_FIELDS) | self._key | self.feature_record(feature)
        sides = [before.known, *([now.known] if now else []), *([counts.bins] if counts else [])]
        for index, rate in enumerate(figures.bad_rates(before).tolist()):
            if not any(side[index] for side in sides):
                continue
            record = shared | {
                "bin": label(self.population.features[feature].bins, [index]),
                "current_count": counts.bins[index] if counts else None,
                "baseline_goods": before.goods[index],
                "baseline_bads": before.bads[index],
                "baseline_bad_rate": rate,
            }
            if now:
                goods, bads = now.goods[index], now.bads[index]
                record |= {"goods": goods, "bads": bads}
                if goods + bads:
                    record |= {
                        "bad_rate": bads / (goods + bads),
                        "p_value": figures.jeffreys_p_value(goods, bads, rate),
                    }
            yield record

    def all_bin_records(self) -> Iterator[Record]:
        for feature in self.outcome.cohort.features:
            yield from self.bin_records(feature)

    @property
    def _key(self) -> Record:
        return {"month": self.month, "product": self.product, "outcome": self.name}


def results_at_once(
    result: Result,
    baseline: FrozenBaseline,
    outcomes: Mapping[str, Collection[str]],
    impacts: Sequence[Impact],
) -> list[OutcomeResult]:
    """`baseline` has the result's bins, and these outcomes by population."""
    by_key, found = {(impact.product, impact.outcome): impact for impact in impacts}, []
    for product, names in outcomes.items():
        if (counted := result.counts.get(product)) and counted.rows:
            troubled = {problem.feature for problem in spoiling_problems(product, result.problems)}
            sound = {name: counts for name, counts in counted.features.items() if not troubled & {None, name}}
            counts = PopulationCounts(counted.rows, sound)
            found += [
                OutcomeResult(
                    result.month,
                    product,
                    name,
                    baseline.populations[product],
                    counts,
                    by_key.get((product, name)),
                    rows=counted.rows,
                )
                for name in names
            ]
    return found
