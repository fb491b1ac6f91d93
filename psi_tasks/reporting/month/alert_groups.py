"""The alerts on each feature, told together across products."""

from collections.abc import Iterable
from dataclasses import dataclass

from psi_tasks.alerts.diagnosis import Weight
from psi_tasks.reporting.month.findings import Finding
from psi_tasks.stability.values.names import ALL


@dataclass(frozen=True)
class AlertGroup:
    """The alerts on one feature."""

    findings: list[Finding]
    """The whole book's first, and then the weightiest."""

    @property
    def lead(self) -> Finding:
        return self.findings[0]

    @property
    def label(self) -> str:
        return self.lead.label

    @property
    def anchor(self) -> str:
        return f"a{self.lead.anchor}"

    @property
    def weight(self) -> Weight:
        return max(finding.weight for finding in self.findings)

    def split(self, most: int) -> tuple[list[Finding], list[Finding]]:
        """Those that are told in full, and those that are only listed."""
        told = max(sum(not finding.is_small for finding in self.findings[:most]), 1)
        return self.findings[:told], self.findings[told:]


def group_alerts(alerts: Iterable[Finding]) -> list[AlertGroup]:
    """Weightiest first."""
    by_feature: dict[str, list[Finding]] = {}
    for alert in sorted(alerts, key=lambda alert: (alert.verdict.product == ALL, alert.weight), reverse=True):
        by_feature.setdefault(alert.verdict.feature, []).append(alert)
    return sorted(map(AlertGroup, by_feature.values()), key=lambda group: group.weight, reverse=True)
