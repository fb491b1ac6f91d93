"""A month as the email and the top of the report tell it."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property

from psi_tasks.alerts.assessment import DISPLAY_STATUSES, DisplayStatus
from psi_tasks.alerts.context import ReportContext
from psi_tasks.config.model import Config
from psi_tasks.reporting.month import products
from psi_tasks.reporting.month.alert_groups import AlertGroup, group_alerts
from psi_tasks.reporting.month.findings import Finding
from psi_tasks.reporting.month.lead import Lead
from psi_tasks.reporting.month.products import ProductLine
from psi_tasks.reporting.month.risk import RiskOverview
from psi_tasks.reporting.text import causes, sentences
from psi_tasks.reporting.text.labels import Labels
from psi_tasks.reporting.text.words import Words
from psi_tasks.stability.values.names import ALL, lookup


class Overview:
    """A month as the templates see it."""

    def __init__(self, context: ReportContext, config: Config | None, say: Words) -> None:
        self.context, self.result, self.config, self.say = context, context.result, config, say
        self.labels = Labels(say, config, context.result.baseline.product_column)
        self.product, self.label, self.dimension = (
            self.labels.product,
            self.labels.feature,
            self.labels.column,
        )
        self.risk = RiskOverview(context, self.labels)

    @cached_property
    def lead(self) -> Lead:
        return Lead(
            self.context, self.labels, self.problems, self.alerts, self.acknowledged, self.risk, self.status
        )

    @cached_property
    def findings(self) -> list[Finding]:
        """The model's score comes first."""
        context = self.context
        names = {verdict.product for verdict in self.result.verdicts}
        specs = {name: self.config.binning_plan.features_of(name) if self.config else {} for name in names}
        findings = [
            Finding(
                verdict,
                context.months,
                context.accepted,
                context,
                lookup(specs[verdict.product], verdict.feature) or self.labels.spec(verdict.feature),
                f"r{index}",
                self.labels,
            )
            for index, verdict in enumerate(self.result.verdicts)
        ]
        return sorted(findings, key=lambda finding: not finding.is_score)

    def where(self, wanted: Callable[[Finding], object]) -> list[Finding]:
        """Large products first, and then the worst."""
        found = filter(wanted, self.findings)
        return sorted(found, key=lambda finding: (not finding.is_small, finding.severity), reverse=True)

    @cached_property
    def products(self) -> list[ProductLine]:
        by_product: dict[str, list[Finding]] = {verdict.product: [] for verdict in self.result.verdicts}
        for finding in self.findings:
            by_product[finding.verdict.product].append(finding)
        lines = [
            ProductLine(name, f"p{index}", findings, self.result, self.risk.worst_of(name))
            for index, (name, findings) in enumerate(by_product.items())
        ]
        return sorted(lines, key=lambda line: (line.name != ALL, -line.rows))

    @cached_property
    def has_products(self) -> bool:
        return [line.name for line in self.products] != [ALL]

    def sized(self, lines: list[ProductLine], most: int) -> str:
        return self.say.listed(
            (self.say("sized", name=line.label, rows=self.say("loans", count=line.rows)) for line in lines),
            most,
        )

    def product_lines(self, room: int) -> tuple[list[ProductLine], dict[DisplayStatus, list[ProductLine]]]:
        return products.in_an_email(self.products, room)

    @property
    def score_caveat(self) -> str:
        return products.score_caveat(self.say, self.products)

    def by_feature(self, lines: list[ProductLine]) -> list[list[Finding | None]]:
        """A row for each feature that any of these products has, with a place for each."""
        found = {(finding.verdict.feature, line.name): finding for line in lines for finding in line.findings}
        features = dict.fromkeys(feature for feature, _ in found)
        return [[found.get((feature, line.name)) for line in lines] for feature in features]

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
        return sentences.data_problems(self.labels, self.result.problems) + self.risk.problems

    @cached_property
    def notices(self) -> list[str]:
        return [sentences.notice(self.labels, notice) for notice in self.context.notices]

    @cached_property
    def alerts(self) -> list[AlertGroup]:
        return group_alerts(finding for finding in self.findings if finding.leads)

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

    @cached_property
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

    @cached_property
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
        if small := [line.label for line in self.products if line.should_pool]:
            lines.append(self.say("held.pool", names=self.say.listed(small), count=len(small)))
        return lines

    @cached_property
    def _by_shared_cause(self) -> list[list[Finding]]:
        alike: dict[tuple[str, str, str], list[Finding]] = {}
        for finding in (finding for group in self.alerts for finding in group.findings):
            if (search := finding.search) and search.causes:
                alike.setdefault(
                    (search.product, search.causes[0].column, search.causes[0].group), []
                ).append(finding)
        return [findings for findings in alike.values() if len(findings) > 1]

    @property
    def shared_causes(self) -> list[str]:
        """Alerts that go with one group are told together."""
        return [
            causes.shared(
                self.labels, [(alert.label, alert.psi, alert.search) for alert in alerts if alert.search]
            )
            for alerts in self._by_shared_cause
        ]

    def account(self, alert: Finding) -> str:
        """Without a cause that `shared_causes` has told."""
        return alert.account(not any(alert is other for alerts in self._by_shared_cause for other in alerts))

    def named(self, findings: Iterable[Finding], most: int) -> str:
        names = (
            self.say("in_product", feature=finding.label, product=finding.product, psi=finding.psi)
            for finding in findings
        )
        return self.say.listed(names, most)
