"""Outcomes as the email and the report tell them."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from psi_tasks.alerts.advice import advice_on_outcomes
from psi_tasks.alerts.assessment import DISPLAY_STATUSES, DisplayStatus, risk_display_status, worst_on_risk
from psi_tasks.alerts.context import ReportContext
from psi_tasks.reporting.charts.cohorts import CohortChart, bad_rate_chart, gini_chart
from psi_tasks.reporting.text.labels import Labels
from psi_tasks.reporting.text.words import Words, percent
from psi_tasks.stability.drift.results import Record
from psi_tasks.stability.drift.verdicts import ALERTS
from psi_tasks.stability.outcomes.performance import Performance
from psi_tasks.stability.outcomes.records import OutcomeResult
from psi_tasks.stability.outcomes.significance import UNRATED_SHARE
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
    is_small: bool
    labels: Labels

    @property
    def say(self) -> Words:
        return self.labels.say

    @property
    def title(self) -> str:
        return f"{self.labels.product(self.product)} · {self.outcome}"

    @property
    def alert_status(self) -> DisplayStatus:
        return "critical" if "critical" in (self.impact_status, self.cohort_status) else "warning"

    @property
    def is_alert(self) -> bool:
        return self.impact_status in ALERTS or self.cohort_status in ALERTS

    @property
    def fault(self) -> str:
        return str(self.performance.reason) if self.performance and self.cohort_status in ALERTS else "impact"

    @property
    def headline(self) -> str:
        """Its alert in a few words."""
        return self.labels.placed(self.say(f"top.{self.fault}", outcome=self.outcome), self.product)

    @property
    def alert_text(self) -> str:
        return self.say.joined(
            self.cohort_status in ALERTS and self.result, self.impact_status in ALERTS and self.expectation
        )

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
        return say.joined(
            say("risk.expected", **rates), unrated, impact.reason and say(f"risk.{impact.reason}")
        )

    def expectation_for(self, product: str) -> str:
        """Among sentences on that product, another's needs its name."""
        return (
            self.expectation
            if product == self.product
            else self.say("labelled", label=self.title, text=self.expectation)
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
        is_this_month = self.at_once and self.at_once.month == month and self.at_once.impact
        parts = [say("risk.actual_now" if is_this_month else "risk.actual", month=month, **rates)]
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
        return say.joined(*parts, self.is_of_earlier_model and say("risk.earlier_model"))

    @property
    def is_past_tolerance(self) -> bool:
        """Not if these very loans have matured, and went bad far less than was expected."""
        is_own = self.at_once and self.latest and self.at_once.month == self.latest.month
        return self.impact_status in ALERTS and not (
            is_own and self.performance and "low_bad_rate" in self.performance.faults
        )

    @property
    def advice(self) -> str:
        on_outcomes = (
            self.performance and not self.is_of_earlier_model and advice_on_outcomes(self.performance)
        )
        on_impact = self.is_past_tolerance and "tolerance"
        return self.say.joined(*(key and self.say(f"advice.{key}") for key in (on_outcomes, on_impact)))

    @property
    def charts(self) -> list[CohortChart]:
        return list(filter(None, [gini_chart(self.cohorts), bad_rate_chart(self.cohorts)]))

    @cached_property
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

    def __init__(self, context: ReportContext, labels: Labels) -> None:
        self._context, self._risk, self._labels = context, context.risk, labels
        self._say, self._name_of = labels.say, labels.product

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
            is_small = self._context.is_small(key[0])
            lines.append(
                RiskLine(*key, at_once.get(key), cohorts, is_of_earlier_model, is_small, self._labels)
            )
        counts = self._context.result.counts
        return sorted(
            lines,
            key=lambda line: (
                line.product != ALL,
                -counts[line.product].rows if line.product in counts else 0,
            ),
        )

    @cached_property
    def alerting(self) -> list[RiskLine]:
        """The whole book first, unless a large product holds, so that the fault lies in the others."""
        is_partial = any(line.cohort_status == "stable" and not line.is_small for line in self.lines)
        return sorted(
            (line for line in self.lines if line.is_alert),
            key=lambda line: (
                line.is_small,
                line.cohort_status not in ALERTS,
                (line.product == ALL) == (is_partial and line.cohort_status in ALERTS),
                line.alert_status,
            ),
        )

    def split(self, room: int) -> tuple[list[RiskLine], list[RiskLine]]:
        """Those that an email tells in full, which are the alerts and then the first product's, and the
        rest.
        """
        first = [line for line in self.lines if line.product == self.lines[0].product and not line.is_alert]
        told = [*self.alerting, *first][:room]
        return told, [line for line in self.lines if not any(line is other for other in told)]

    @property
    def assumption(self) -> str:
        return self._say("risk.assumption") if any(line.impact_status for line in self.lines) else ""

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
                label=line.title,
                text=self._say.joined(line.expectation, line.result, line.advice),
            )
            for line in self.alerting
        ] + list(filter(None, [self.other_alerts]))

    def worst_of(self, product: str) -> DisplayStatus | None:
        return worst_on_risk(status for key, status in self._risk.statuses.items() if key[0] == product)

    @cached_property
    def earlier_alerts(self) -> list[tuple[OutcomeResult, str]]:
        """With their statuses, in months that matured together with a later one."""
        return [
            (result, result.performance.status)
            for result in self._risk.matured
            if result is not self._risk.latest[result.product, result.name]
            and result.performance
            and result.performance.status in ALERTS
        ]

    @property
    def other_alerts(self) -> str:
        names = [
            f"{result.month} {self._name_of(result.product)} · {result.name} "
            f"({self._say(f'status.{status}')})"
            for result, status in self.earlier_alerts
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
            place=say("whole_book") if ALL in products else say.listed(map(self._name_of, products)),
            known=percent(
                sum(result.performance.known for result in results if result.performance)
                / max(sum(result.performance.rows for result in results if result.performance), 1),
                0,
            ),
            usual=percent(last.performance.baseline_known_share or 0, 0),
        )
        # The cause may name the source, which those who see only some products are not told.
        return say.joined(
            sentence,
            ALL in products and last.failure and say.cause(last.failure),
            _unlisted_values(say, last.performance),
        )


def _unknown_outcomes(say: Words, performance: Performance) -> str:
    unknown = performance.rows - performance.known
    sentence = unknown and say("risk.unknown", count=unknown, rows=performance.rows)
    return say.joined(sentence, _unlisted_values(say, performance))


def _unlisted_values(say: Words, performance: Performance) -> str:
    values = [f"“{value}” ({rows:,})" for value, rows in performance.unknown_values.items()]
    return say("risk.unlisted", values=say.listed(values)) if values else ""


def _rates(**rates: float) -> dict[str, str]:
    digits = 1 if max(rates.values()) >= 0.02 else 2
    return {name: percent(rate, digits) for name, rate in rates.items()}
