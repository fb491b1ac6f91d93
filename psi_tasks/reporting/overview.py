"""A month as the email and the top of the report tell it."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from statistics import mode
from typing import NamedTuple

from psi_tasks.alerts.advice import advice_on_drift, rank
from psi_tasks.alerts.assessment import DISPLAY_STATUSES, DisplayStatus
from psi_tasks.alerts.context import ReportContext
from psi_tasks.config.model import Config
from psi_tasks.reporting import causes, sentences
from psi_tasks.reporting.findings import Finding
from psi_tasks.reporting.outcomes.risk import RiskOverview
from psi_tasks.reporting.words import Words
from psi_tasks.stability.causes.explanation import Search
from psi_tasks.stability.drift.attribution import TotalShift, splits, total_shift
from psi_tasks.stability.drift.checks import CHECKS
from psi_tasks.stability.outcomes.feeds import looks_broken
from psi_tasks.stability.settings import FeatureSpec
from psi_tasks.stability.values.names import ALL, match_key

_MONTHS_BEFORE_POOLING = 3


@dataclass(frozen=True)
class ProductLine:
    """One product's line in the summary."""

    name: str
    anchor: str
    findings: list[Finding]
    rows: int
    months: int
    """How many were pooled."""
    points: float | None
    """The change in mean score."""
    left_out_of_score: list[str]
    risk: DisplayStatus | None
    """Its worst alert or data problem on outcomes."""

    @cached_property
    def statuses(self) -> Counter[DisplayStatus]:
        return Counter(finding.status for finding in self.findings)

    @property
    def status(self) -> DisplayStatus:
        return next(status for status in DISPLAY_STATUSES if self.statuses[status] or status == self.risk)

    @property
    def usual_levels(self) -> tuple[float, float]:
        """A feature with levels of its own shows them in its detail."""
        return mode((finding.verdict.warning, finding.verdict.critical) for finding in self.findings)


class AlertGroup(NamedTuple):
    """The alerts on one feature, across products."""

    label: str
    findings: list[Finding]
    """Worst first."""


class Overview:
    """A month as the templates see it."""

    def __init__(self, context: ReportContext, config: Config | None, say: Words) -> None:
        self.context, self.result, self.config, self.say = context, context.result, config, say
        specs = [] if config is None else config.binning_plan.every_spec()
        self._specs = {match_key(name): spec for name, spec in reversed(specs)}
        self.risk = RiskOverview(context, say, self.product)

    def spec(self, feature: str) -> FeatureSpec | None:
        return self._specs.get(match_key(feature))

    def label(self, feature: str) -> str:
        spec = self.spec(feature)
        return (spec and spec.label) or feature

    def product(self, name: str) -> str:
        return self.say("all_loans") if name == ALL else name

    @cached_property
    def findings(self) -> list[Finding]:
        """The model's score comes first."""
        acknowledgements = self.config.acknowledged if self.config else []
        findings = []
        for index, verdict in enumerate(self.result.verdicts):
            spec = self.spec(verdict.feature)
            about = self.label(verdict.feature), bool(spec and spec.score)
            findings.append(Finding(verdict, self.context.months, acknowledgements, f"r{index}", *about))
        return sorted(findings, key=lambda finding: not finding.is_score)

    def where(self, wanted: Callable[[Finding], object]) -> list[Finding]:
        return sorted(filter(wanted, self.findings), key=lambda finding: finding.severity, reverse=True)

    @cached_property
    def products(self) -> list[ProductLine]:
        by_product: dict[str, list[Finding]] = {verdict.product: [] for verdict in self.result.verdicts}
        for finding in self.findings:
            by_product[finding.verdict.product].append(finding)
        lines = []
        for index, (name, findings) in enumerate(by_product.items()):
            counts = self.result.counts.get(name)
            population = self.result.baseline.populations.get(name)
            verdicts = [finding.verdict for finding in findings if finding.verdict.psi is not None]
            measured = {verdict.feature: self.result.sides(verdict)[1] for verdict in verdicts}
            shift = total_shift(population, measured) if population and measured else TotalShift(None, [])
            size = (counts.rows, counts.months) if counts else (0, 1)
            lines.append(ProductLine(name, f"p{index}", findings, *size, *shift, self.risk.worst_of(name)))
        return lines

    def product_lines(self, room: int) -> tuple[list[ProductLine], dict[DisplayStatus, list[str]]]:
        """Those that get a line in an email, and the names of the rest. Of many, the troubled get one."""
        listed = self.products
        if len(listed) > room:
            troubled = [line for line in listed if line.name == ALL or line.status in DISPLAY_STATUSES[:3]]
            listed = sorted(
                troubled, key=lambda line: (line.name != ALL, DISPLAY_STATUSES.index(line.status), -line.rows)
            )[:room]
        shown = {line.name for line in listed}
        rest = {
            status: [line.name for line in self.products if line.status == status and line.name not in shown]
            for status in DISPLAY_STATUSES
        }
        return listed, {status: names for status, names in rest.items() if names}

    @property
    def score_caveat(self) -> str:
        if left_out := dict.fromkeys(name for line in self.products for name in line.left_out_of_score):
            return self.say("score.left_out", names=self.say.listed(left_out))
        populations = self.result.baseline.populations
        shown = [populations[line.name] for line in self.products if line.points is not None]
        unverified = [population for population in shown if population.score_variables is None]
        summed = dict.fromkeys(
            name for population in unverified for name, frozen in population.features.items() if frozen.points
        )
        return self.say("score.partial", names=self.say.listed(summed)) if summed else ""

    @property
    def by_feature(self) -> list[list[Finding | None]]:
        """A row per feature, with a place for each product."""
        found = {(finding.verdict.feature, finding.verdict.product): finding for finding in self.findings}
        features = dict.fromkeys(feature for feature, _ in found)
        return [[found.get((feature, line.name)) for line in self.products] for feature in features]

    @property
    def windows(self) -> list[str]:
        """The baseline's months. Products that were renewed on their own have theirs."""
        populations = [self.result.baseline.populations.get(line.name) for line in self.products]
        spans = {
            (min(population.monthly_rows), max(population.monthly_rows))
            for population in populations
            if population and population.monthly_rows
        }
        return [self.say("source.span", first=first, last=last) for first, last in sorted(spans)]

    @cached_property
    def problems(self) -> list[str]:
        return sentences.data_problems(self.say, self.result.problems, self.label) + self.risk.problems

    @cached_property
    def notices(self) -> list[str]:
        return [sentences.notice(self.say, notice) for notice in self.context.notices]

    @cached_property
    def alerts(self) -> list[AlertGroup]:
        groups: dict[str, list[Finding]] = {}
        for finding in self.where(lambda finding: finding.leads):
            groups.setdefault(finding.verdict.feature, []).append(finding)
        worst_first = [AlertGroup(findings[0].label, findings) for findings in groups.values()]
        return sorted(
            worst_first,
            key=lambda group: rank(
                group.findings[0], self._weight(group), is_score=group.findings[0].is_score
            ),
        )

    def _weight(self, group: AlertGroup) -> float:
        """A broken feed's effect is unknown, and may be the largest."""
        is_broken = self.risk.lines and any(
            looks_broken(*self.result.sides(finding.verdict)) for finding in group.findings
        )
        return math.inf if is_broken else max(self.risk.weight(finding.verdict) for finding in group.findings)

    def advice(self, alert: Finding) -> str:
        return self.say(f"advice.{advice_on_drift(alert, self.context, is_score=alert.is_score)}")

    def advice_on_all(self, alerts: list[Finding]) -> str:
        """Empty unless they all have the same."""
        first, *others = map(self.advice, alerts)
        return first if all(other == first for other in others) else ""

    def alerts_per_feature(self, room: int) -> int:
        """How many of a feature's alerts an email tells in full. The others are only named."""
        return max(3 * room // (2 * len(self.alerts[:room]) or 1), 1)

    @cached_property
    def acknowledged(self) -> list[Finding]:
        return self.where(lambda finding: finding.acknowledgement)

    @cached_property
    def recovered(self) -> list[Finding]:
        return self.where(lambda finding: finding.lifecycle == "recovered")

    @cached_property
    def uncleared(self) -> list[Finding]:
        return self.where(lambda finding: finding.lifecycle == "uncleared")

    @cached_property
    def statuses(self) -> Counter[DisplayStatus]:
        """Of all that is not acknowledged."""
        return Counter(finding.status for finding in self.findings if not finding.acknowledgement)

    @property
    def status(self) -> DisplayStatus:
        if self.problems or not self.findings:
            return "problem"
        worst: DisplayStatus = next(
            (status for status in DISPLAY_STATUSES if self.statuses[status] or self.risk.statuses[status]),
            "stable",
        )
        return "inconclusive" if worst == "stable" and (self.acknowledged or self.is_in_own_window) else worst

    @property
    def is_in_own_window(self) -> bool:
        return any(line.name in self.context.months[-1].in_own_window for line in self.products)

    @property
    def verdict(self) -> str:
        """The month in a few words."""
        say, statuses = self.say, self.statuses
        parts = [say("verdict.problems", count=len(self.problems))] if self.problems else []
        if self.result.provisional:
            parts.insert(0, say("verdict.provisional"))
        if statuses["critical"] or statuses["warning"]:
            parts.append(say("verdict.alerts", critical=statuses["critical"], warning=statuses["warning"]))
        elif self.status == "stable":
            parts.append(say("verdict.stable"))
        elif (
            self.risk.lines
            and set(statuses) == {"stable"}
            and not (self.acknowledged or self.is_in_own_window or self.result.problems)
        ):
            parts.append(say("verdict.population_stable"))
        elif self.risk.has_alerts:
            parts += [] if self.result.problems else [say("verdict.no_drift_alerts")]
        elif not self.problems:
            parts.append(say("verdict.no_new_alerts" if self.acknowledged else "verdict.no_alerts"))
            parts += (
                [say("verdict.inconclusive", count=statuses["inconclusive"])]
                if statuses["inconclusive"]
                else []
            )
        if self.risk.has_alerts:
            on_risk = self.risk.statuses
            parts.append(say("verdict.risk", critical=on_risk["critical"], warning=on_risk["warning"]))
        parts += [say("verdict.acknowledged", count=len(self.acknowledged))] if self.acknowledged else []
        parts += [say("verdict.own_window")] if self.is_in_own_window else []
        return say("separator").join(parts)

    @property
    def caveats(self) -> list[str]:
        """What was not called either way, and what would help."""
        reasons = Counter(
            finding.verdict.reason for finding in self.findings if finding.verdict.status == "inconclusive"
        )
        lines = [
            self.say(f"held.{reason}", count=reasons[reason])
            for reason in ("noise", "few_rows", "merged_away")
            if reasons[reason]
        ]
        if small := [line.name for line in self.products if self._should_pool(line)]:
            lines.append(self.say("held.pool", names=self.say.listed(small), count=len(small)))
        return lines

    def _should_pool(self, line: ProductLine) -> bool:
        stuck = sum(finding.was_inconclusive_for(_MONTHS_BEFORE_POOLING) for finding in line.findings)
        can_pool = line.name != ALL and line.months == 1 and self.result.scope != "live_book"
        return can_pool and 2 * stuck >= len(line.findings)

    @cached_property
    def _by_shared_cause(self) -> list[list[Finding]]:
        alike: dict[tuple[str, str, str], list[Finding]] = {}
        for finding in (finding for group in self.alerts for finding in group.findings):
            if (search := self._search(finding)) and search.causes:
                alike.setdefault(
                    (search.product, search.causes[0].column, search.causes[0].group), []
                ).append(finding)
        return [findings for findings in alike.values() if len(findings) > 1]

    @property
    def shared_causes(self) -> list[str]:
        """Alerts that go with one group are told together."""
        return [
            causes.shared(
                self.say,
                [
                    (finding, self.context.searches[finding.verdict.product, finding.verdict.feature])
                    for finding in findings
                ],
                self.product,
                self.dimension,
            )
            for findings in self._by_shared_cause
        ]

    def _search(self, alert: Finding) -> Search | None:
        return self.context.searches.get((alert.verdict.product, alert.verdict.feature))

    def account(self, alert: Finding, under_shared_causes: bool = False) -> str:
        """What moved, and why."""
        verdict, say = alert.verdict, self.say
        (frozen, counts), lines = self.result.sides(verdict), self.result.comparison(verdict)
        if verdict.reason in CHECKS:
            return sentences.what_the_bins_hide(say, alert.label, verdict.reason, frozen, counts)
        why = sentences.why_it_moved(say, splits(frozen, counts, lines), lines.psi, self.dimension)
        if search := self._search(alert):
            is_told = under_shared_causes and any(alert in findings for findings in self._by_shared_cause)
            why = causes.found_by(say, search, self.dimension, with_cause=not is_told)
        parts = [
            sentences.what_moved(say, alert.label, frozen.bins, counts, lines),
            why,
            say(f"reason.{verdict.reason}") if verdict.reason else "",
            self.risk.effect(verdict),
        ]
        return say("gap").join(filter(None, parts))

    def dimension(self, name: str) -> str:
        return (
            self.say("product_dimension") if name == self.result.baseline.product_column else self.label(name)
        )

    def lifecycle(self, finding: Finding) -> str:
        if not finding.lifecycle:
            return ""
        return self.say(
            f"lifecycle.{finding.lifecycle}", count=finding.months_alerting, since=finding.alerting_since
        )

    def also_in(self, findings: list[Finding], most: int) -> str:
        products = (f"{self.product(finding.verdict.product)} ({finding.psi})" for finding in findings)
        return self.say("also", names=self.say.listed(products, most))

    def named(self, findings: list[Finding], most: int) -> str:
        return self.say.listed(
            (
                self.say(
                    "in_product",
                    feature=finding.label,
                    product=self.product(finding.verdict.product),
                    psi=finding.psi,
                )
                for finding in findings
            ),
            most,
        )
