"""Outcomes as the email and the report tell them."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from psi_tasks.alerts.advice import advice_on_outcomes
from psi_tasks.alerts.assessment import DISPLAY_STATUSES, DisplayStatus, risk_display_status, worst_on_risk
from psi_tasks.alerts.context import ReportContext
from psi_tasks.reporting.outcomes.cohort_charts import CohortChart, bad_rate_chart, gini_chart
from psi_tasks.reporting.words import Words, percent, rate_shift_text
from psi_tasks.stability.drift.results import Record
from psi_tasks.stability.drift.verdicts import ALERTS, Verdict
from psi_tasks.stability.outcomes.figures import Estimate
from psi_tasks.stability.outcomes.performance import UNRATED_SHARE, Performance
from psi_tasks.stability.outcomes.records import OutcomeResult
from psi_tasks.stability.values.names import ALL

_MOST_FEATURES = 30


@dataclass(frozen=True)
class RiskLine:
    """One outcome of one product: what this month's scores imply, and how its latest mature month did."""

    product: str
    outcome: str
    at_once: OutcomeResult | None
    cohorts: list[OutcomeResult]
    """Oldest first."""
    is_of_earlier_model: bool
    say: Words

    @property
    def latest(self) -> OutcomeResult | None:
        return self.cohorts[-1] if self.cohorts else None

    @property
    def performance(self) -> Performance | None:
        return self.latest.performance if self.latest else None

    @property
    def impact_status(self) -> DisplayStatus | None:
        return (
            risk_display_status(self.at_once.impact.status) if self.at_once and self.at_once.impact else None
        )

    @property
    def cohort_status(self) -> DisplayStatus | None:
        return risk_display_status(self.performance.status) if self.performance else None

    @property
    def status(self) -> DisplayStatus:
        statuses = (self.impact_status, self.cohort_status)
        return next((status for status in DISPLAY_STATUSES if status in statuses), "inconclusive")

    @property
    def expectation(self) -> str:
        say = self.say
        if not (impact := self.at_once and self.at_once.impact):
            return ""
        if impact.expected_bad_rate is None or impact.usual_bad_rate is None:
            return say("risk.broken_feed")
        rates = _rates(now=impact.expected_bad_rate, before=impact.usual_bad_rate)
        unrated = impact.unrated_share >= UNRATED_SHARE and say(
            "risk.unrated_share", share=percent(impact.unrated_share, 0)
        )
        return _joined(
            say, say("risk.expected", **rates), unrated, impact.reason and say(f"risk.{impact.reason}")
        )

    @property
    def result(self) -> str:
        say, performance = self.say, self.performance
        if not (self.latest and performance):
            return say("risk.immature")
        month = self.latest.month
        if performance.bad_rate is None or performance.expected_bad_rate is None:
            return say("risk.withheld", month=month)
        rates = _rates(actual=performance.bad_rate, expected=performance.expected_bad_rate)
        parts = [say("risk.actual", month=month, **rates)]
        if performance.gini and performance.baseline_gini:
            low, high = performance.gini.interval
            parts.append(
                say(
                    "risk.gini",
                    now=performance.gini.value,
                    low=low,
                    high=high,
                    before=performance.baseline_gini.value,
                )
            )
        parts.append(_unknown_outcomes(say, performance))
        if performance.status == "inconclusive":
            parts.append(say(f"risk.{performance.reason}"))
        return _joined(say, *parts, self.is_of_earlier_model and say("risk.earlier_model"))

    @property
    def advice(self) -> str:
        on_outcomes = (
            self.performance and not self.is_of_earlier_model and advice_on_outcomes(self.performance)
        )
        on_impact = self.impact_status in ALERTS and "tolerance"
        return _joined(self.say, *(key and self.say(f"advice.{key}") for key in (on_outcomes, on_impact)))

    @property
    def charts(self) -> list[CohortChart]:
        return list(filter(None, [gini_chart(self.cohorts), bad_rate_chart(self.cohorts)]))

    @property
    def score_bands(self) -> list[Record]:
        latest = self.latest
        if not (latest and latest.usable_cohort and latest.outcome.score in latest.outcome.cohort.features):
            return []
        return list(latest.bin_records(str(latest.outcome.score)))

    @cached_property
    def features(self) -> list[Record]:
        """Those whose order has changed come first, and then the strongest."""
        records: dict[str, Record] = {}
        for result in filter(None, [self.at_once, None if self.is_of_earlier_model else self.latest]):
            for name in result.outcome.cohort.features:
                record = result.feature_record(name)
                records[name] = record | {
                    key: value for key, value in records.get(name, {}).items() if record[key] is None
                }
        ranked = sorted(
            records.values(),
            key=lambda record: (record["risk_order"] != "changed", -(record["baseline_iv"] or 0)),
        )
        return ranked[:_MOST_FEATURES]


class RiskOverview:
    """A month's outcomes as the templates see them."""

    def __init__(self, context: ReportContext, say: Words, name_of_product: Callable[[str], str]) -> None:
        self._context, self._risk, self._say, self._name_of = context, context.risk, say, name_of_product

    @cached_property
    def lines(self) -> list[RiskLine]:
        at_once = {(result.product, result.name): result for result in self._risk.at_once}
        frozen_in, lines = self._context.months[-1].frozen_in, []
        for key in dict.fromkeys([*at_once, *self._risk.latest]):
            latest = self._risk.latest.get(key)
            earlier = [result for result in self._risk.earlier if (result.product, result.name) == key]
            cohorts = (
                [*(result for result in earlier if str(result.month) < str(latest.month)), latest]
                if latest
                else []
            )
            is_of_earlier_model = bool(latest and latest.population.frozen_in != frozen_in.get(key[0]))
            lines.append(RiskLine(*key, at_once.get(key), cohorts, is_of_earlier_model, self._say))
        return lines

    def leading_lines(self, room: int) -> list[RiskLine]:
        """Of many, those that need attention most."""
        if len(self.lines) <= room:
            return self.lines
        return sorted(
            self.lines,
            key=lambda line: (
                line.status not in ALERTS,
                line.product != ALL,
                DISPLAY_STATUSES.index(line.status),
            ),
        )[:room]

    @property
    def assumption(self) -> str:
        return self._say("risk.assumption") if any(line.impact_status for line in self.lines) else ""

    def title(self, line: RiskLine) -> str:
        return f"{self._name_of(line.product)} · {line.outcome}"

    @cached_property
    def statuses(self) -> Counter[DisplayStatus]:
        return Counter(map(risk_display_status, self._risk.statuses.values()))

    @property
    def has_alerts(self) -> bool:
        return any(self.statuses[status] for status in ("critical", "warning"))

    @property
    def alerts_in_words(self) -> list[str]:
        return [
            self._say(
                "labelled",
                label=self.title(line),
                text=_joined(self._say, line.expectation, line.result, line.advice),
            )
            for line in self.lines
            if line.impact_status in ALERTS or line.cohort_status in ALERTS
        ]

    def worst_of(self, product: str) -> DisplayStatus | None:
        return worst_on_risk(status for key, status in self._risk.statuses.items() if key[0] == product)

    @property
    def other_alerts(self) -> str:
        """In months that matured together with a later one."""
        names = [
            f"{result.month} {self._name_of(result.product)} · {result.name} "
            f"({self._say(f'status.{result.performance.status}')})"
            for result in self._risk.matured
            if result is not self._risk.latest[result.product, result.name]
            and result.performance
            and result.performance.status in ALERTS
        ]
        return self._say("risk.other_alerts", names=self._say.listed(names)) if names else ""

    @cached_property
    def problems(self) -> list[str]:
        alike: dict[tuple[object, ...], list[OutcomeResult]] = {}
        for result in self._risk.matured:
            if result.performance and result.performance.status == "error":
                alike.setdefault((result.name, result.performance.reason, result.failure), []).append(result)
        return list(map(self._problem, alike.values()))

    def _problem(self, results: list[OutcomeResult]) -> str:
        say = self._say
        results = [result for result in results if result.product == ALL] or results
        last, products = results[-1], dict.fromkeys(result.product for result in results)
        assert last.performance
        sentence = say(
            f"risk.{last.performance.reason}",
            outcome=last.name,
            months=say.listed(dict.fromkeys(str(result.month) for result in results)),
            place=say("whole_book") if ALL in products else say.listed(products),
            known=percent(
                sum(result.performance.known for result in results if result.performance)
                / max(sum(result.performance.rows for result in results if result.performance), 1),
                0,
            ),
            usual=percent(last.performance.baseline_known_share or 0, 0),
        )
        # The cause may name the source, which those who see only some products are not told.
        return _joined(
            say, sentence, ALL in products and last.failure, _unlisted_values(say, last.performance)
        )

    def _effects(self, verdict: Verdict) -> Iterator[tuple[OutcomeResult, Estimate]]:
        """For each outcome, the change in bad rate that the feature's shift implies."""
        for result in self._risk.at_once:
            if result.product == verdict.product and (effect := result.effect_of(verdict.feature)):
                yield result, effect

    def weight(self, verdict: Verdict) -> float:
        """The largest clear change, as a share of its rate."""
        return max(
            (
                abs(effect.value) / result.outcome.cohort.bad_rate
                for result, effect in self._effects(verdict)
                if effect.is_clear
            ),
            default=0,
        )

    def effect(self, verdict: Verdict) -> str:
        say, effects = self._say, list(self._effects(verdict))
        shifts = [
            say("risk.shift", outcome=result.name, shift=rate_shift_text(effect.value))
            for result, effect in effects
            if effect.is_clear
        ]
        return (
            say("risk.effect", shifts=say.listed(shifts))
            if shifts
            else say("risk.no_effect")
            if effects
            else ""
        )


def _unknown_outcomes(say: Words, performance: Performance) -> str:
    unknown = performance.rows - performance.known
    sentence = unknown and say("risk.unknown", count=unknown, rows=performance.rows)
    return _joined(say, sentence, _unlisted_values(say, performance))


def _unlisted_values(say: Words, performance: Performance) -> str:
    values = [f"“{value}” ({rows:,})" for value, rows in performance.unknown_values.items()]
    return say("risk.unlisted", values=say.listed(values)) if values else ""


def _rates(**rates: float) -> dict[str, str]:
    digits = 1 if max(rates.values()) >= 0.02 else 2
    return {name: percent(rate, digits) for name, rate in rates.items()}


def _joined(say: Words, *sentences: object) -> str:
    return say("gap").join(str(sentence) for sentence in sentences if sentence)
