"""The first screen: whether the data can be trusted, what matters most, and what to do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from psi_tasks.alerts.advice import advice_on_problems
from psi_tasks.alerts.assessment import DisplayStatus
from psi_tasks.alerts.context import ReportContext
from psi_tasks.reporting.month.alert_groups import AlertGroup, group_alerts
from psi_tasks.reporting.month.findings import Finding
from psi_tasks.reporting.month.risk import RiskLine, RiskOverview
from psi_tasks.reporting.text.labels import Labels
from psi_tasks.stability.drift.problems import Problem
from psi_tasks.stability.drift.verdicts import ALERTS

_PRIORITIES = 3


class Priority(NamedTuple):
    """One of the few things that matter most."""

    status: DisplayStatus
    title: str
    figure: str
    text: str
    subject: str
    """What its advice is about."""
    advice: str
    anchor: str
    is_large: bool


@dataclass(frozen=True)
class Lead:
    """The answers that a month's email and report open with."""

    context: ReportContext
    labels: Labels
    problems: Sequence[str]
    alerts: Sequence[AlertGroup]
    acknowledged: Sequence[Finding]
    risk: RiskOverview
    status: DisplayStatus

    @cached_property
    def suspects(self) -> list[Finding]:
        """For each feature whose feed is in doubt, the alert that shows it best."""
        # What was accepted may have been a shift, and the feed may have broken since.
        groups = [*self.alerts, *group_alerts(alert for alert in self.acknowledged if alert.is_broken)]
        of_groups = ([alert for alert in group.findings if alert.feed_fault] for group in groups)
        return [max(alerts, key=lambda alert: alert.is_broken) for alerts in of_groups if alerts]

    @property
    def trust(self) -> Literal["yes", "mostly", "doubt", "no", "provisional"]:
        result = self.context.result
        if result.provisional:
            return "provisional"
        if self._large_faults or not result.verdicts:
            return "no" if any(not problem.feature for problem in self._large_faults) else "doubt"
        if self.problems or any(alert.is_broken for alert in self.suspects):
            return "doubt"
        return "mostly" if self.suspects else "yes"

    @cached_property
    def _large_faults(self) -> list[Problem]:
        return list(filter(self.context.is_large_fault, self.context.result.problems))

    @property
    def trust_text(self) -> str:
        say, troubled = self.labels.say, {problem.feature for problem in self.context.result.problems}
        suspects = [
            alert.titled(str(alert.feed_fault))
            for alert in self.suspects
            if alert.verdict.feature not in troubled
        ]
        return say.joined(
            say(f"trust.{self.trust}", count=self.context.rows),
            suspects and say("trust.suspects", names=say.listed(suspects, _PRIORITIES, "separator")),
        )

    @cached_property
    def priorities(self) -> list[Priority]:
        """Outcomes are the bad rate itself, so they come first. Small products come last."""
        every = [*self._on_risk(), *map(self._on_drift, self.alerts[:_PRIORITIES])]
        return sorted(every, key=lambda priority: not priority.is_large)[:_PRIORITIES]

    @property
    def top(self) -> str:
        """What the subject names."""
        say, problems = self.labels.say, self.context.result.problems
        large = self._large_faults
        if self.priorities and not large:
            return self.priorities[0].title
        if not (problems := large or problems):
            return ""
        first = problems[0]
        return self.labels.placed(
            say(f"problem_name.{first.kind}", feature=self.labels.feature(first.feature or "")), first.product
        )

    @property
    def actions(self) -> list[str]:
        say, result = self.labels.say, self.context.result
        subjects: dict[str, list[str]] = {}
        for priority in self.priorities:
            if priority.advice:
                subjects.setdefault(priority.advice, []).append(priority.subject)
        for alert in self.suspects[:_PRIORITIES]:
            named = subjects.setdefault(alert.advice, [])
            subject = self.labels.placed(alert.label, alert.verdict.product)
            named += [] if {subject, alert.label} & set(named) else [subject]
        on_data = [
            say(f"advice.{step}") for step in advice_on_problems(result.problems, bool(self.risk.problems))
        ]
        on_alerts = [
            say("labelled", label=say.listed(names), text=advice)
            for advice, names in subjects.items()
            if advice not in on_data
        ]
        return [*on_data, *on_alerts] or [say("advice.stable" if self.status == "stable" else "advice.wait")]

    def _on_drift(self, group: AlertGroup) -> Priority:
        say = self.labels.say
        # A feed that broke in one product may show in the whole book as a mere shift.
        lead = next((alert for alert in group.findings if alert.is_broken and not alert.is_small), group.lead)
        worse = [
            alert.product
            for alert in group.findings
            if alert.severity[0] > lead.severity[0] and not alert.is_small
        ]
        figures = [
            f"PSI {lead.psi}",
            say("loans", count=lead.verdict.rows) if lead.is_small else "",
            say("lifecycle.since", since=lead.alerting_since) if lead.alerting_since else lead.age,
            say("lifecycle.has_reversed")
            if lead.has_reversed
            else say("lifecycle.got_worse")
            if lead.change == "worse"
            else "",
            say("top.critical_in", names=say.listed(worse, 2)) if worse else "",
        ]
        figure = " · ".join(filter(None, figures))
        impacts = self._impacts_of(group)[:1]
        text = say.joined(lead.moved, *(line.expectation_for(lead.verdict.product) for line in impacts))
        advice = lead.advice
        if (
            impacts
            and impacts[0].is_past_tolerance
            and not lead.feed_fault
            and "holds_but_riskier" not in lead.steps.steps
        ):
            advice = say.joined(advice, say("advice.tolerance"))
        return Priority(
            lead.status,
            lead.title,
            figure,
            text,
            self.labels.placed(group.label, lead.verdict.product),
            advice,
            group.anchor,
            not lead.is_small,
        )

    def _impacts_of(self, group: AlertGroup) -> list[RiskLine]:
        """An expected bad rate follows from the score's shift, so the two are one matter."""
        products = {alert.verdict.product for alert in group.findings if alert.is_score}
        return [
            line
            for line in self.risk.alerting
            if line.product in products and line.cohort_status not in ALERTS
        ]

    def _on_risk(self) -> Iterator[Priority]:
        # The last of the priorities may give its place to this one.
        told = [line for group in self.alerts[: _PRIORITIES - 1] for line in self._impacts_of(group)]
        say, alerting = (
            self.labels.say,
            [line for line in self.risk.alerting if not any(line is other for other in told)],
        )
        if alerting:
            line = alerting[0]
            others = [
                self.labels.product(other.product) if other.outcome == line.outcome else other.title
                for other in alerting[1:]
            ]
            figure = say("also", names=say.listed(others, 2)) if others else ""
            yield Priority(
                line.alert_status,
                line.headline,
                figure,
                line.alert_text,
                self.labels.placed(line.outcome, line.product),
                line.advice or say("advice.earlier_cohorts"),
                "risk",
                not line.is_small,
            )
        elif self.risk.other_alerts:
            status: DisplayStatus = (
                "critical" if any(found == "critical" for _, found in self.risk.earlier_alerts) else "warning"
            )
            title = say("top.earlier_cohorts")
            yield Priority(
                status,
                title,
                "",
                self.risk.other_alerts,
                say("heading.risk"),
                say("advice.earlier_cohorts"),
                "risk",
                True,
            )
