"""One monitor's line in a summary of several."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from psi_tasks.alerts.assessment import display_status, product_status, risk_display_status
from psi_tasks.months import Month
from psi_tasks.reporting.month.overview import Overview
from psi_tasks.stability.drift.results import PastMonth, Record
from psi_tasks.stability.outcomes.records import OutcomeResult
from psi_tasks.stability.values.names import ALL

SUMMARY_FIELDS = (
    *("monitor", "period", "status", "stopped", "last_month", "missing_months", "data_problems"),
    *("score_psi", "expected_bad_rate", "baseline_bad_rate", "outcome", "outcome_month", "bad_rate", "gini"),
    *("baseline_gini", "open_alerts", "acknowledged_alerts", "oldest_alert_months", "owners"),
    *("baseline_version", "baseline_age_months", "report", "error"),
)
ALERT_FIELDS = (
    "monitor",
    "product",
    "subject",
    "status",
    "psi",
    "since",
    "months",
    "owner",
    "until",
    "reason",
)
_WORST_FIRST = ("critical", "problem", "warning", "missing", "inconclusive", "stable")


class OpenAlert(NamedTuple):
    """An alert of the last month that was measured."""

    product: str
    subject: str
    status: str
    psi: float | None = None
    since: Month | None = None
    months: int | None = None
    owner: str | None = None
    until: Month | None = None
    reason: str | None = None
    psi_text: str = ""


@dataclass(frozen=True, kw_only=True)
class MonitorLine:
    """Its figures are those of the last month that it measured, up to the period's end."""

    monitor: str
    period: str
    status: str
    by_month: dict[Month, str] = field(default_factory=dict)
    stopped: bool = False
    last_month: Month | None = None
    data_problems: int = 0
    """Months of the period that had any."""
    score_psi: float | None = None
    score_psi_text: str = "–"
    score_status: str | None = None
    product: str | None = None
    """Whose figures these are, if the whole book has none."""
    outcome: str | None = None
    expected_bad_rate: float | None = None
    baseline_bad_rate: float | None = None
    outcome_month: Month | None = None
    bad_rate: float | None = None
    gini: float | None = None
    baseline_gini: float | None = None
    alerts: list[OpenAlert] = field(default_factory=list)
    baseline_version: int | None = None
    baseline_age_months: int | None = None
    report: Path | None = None
    error: str | None = None

    @property
    def missing_months(self) -> list[Month]:
        return [month for month, status in self.by_month.items() if status == "missing"]

    @property
    def acknowledged(self) -> list[OpenAlert]:
        return [alert for alert in self.alerts if alert.owner]

    @property
    def open(self) -> list[OpenAlert]:
        return [alert for alert in self.alerts if not alert.owner]

    @property
    def urgency(self) -> tuple[bool, int]:
        """The least comes first."""
        return not (self.stopped or self.error), _WORST_FIRST.index(self.status) if not self.error else 0

    def record(self) -> Record:
        if self.error:
            return dict.fromkeys(SUMMARY_FIELDS) | {
                name: getattr(self, name) for name in ("monitor", "period", "status", "error")
            }
        derived = {
            "missing_months": " ".join(self.missing_months) or None,
            "open_alerts": len(self.open),
            "acknowledged_alerts": len(self.acknowledged),
            "oldest_alert_months": max((alert.months for alert in self.alerts if alert.months), default=None),
            "owners": ", ".join(dict.fromkeys(str(alert.owner) for alert in self.acknowledged)) or None,
            "report": self.report and str(self.report),
        }
        return {name: derived[name] if name in derived else getattr(self, name) for name in SUMMARY_FIELDS}

    def alert_records(self) -> list[Record]:
        return [dict(zip(ALERT_FIELDS, (self.monitor, *alert), strict=False)) for alert in self.alerts]


def status_of(month: PastMonth) -> str:
    """An acknowledged alert keeps its status."""
    shown = [(verdict.product, display_status(verdict, month)) for verdict in month.verdicts.values()]
    shown += [(product, risk_display_status(status)) for product, status in month.risk]
    problems = ["problem"] if month.problems or not shown else []
    return worst([*problems, *(product_status(status, product, month) for product, status in shown)])


def worst(statuses: Sequence[str]) -> str:
    return next((status for status in _WORST_FIRST if status in statuses), "missing")


def figures_of(view: Overview, matured: Sequence[OutcomeResult], end: Month) -> Record:
    """`matured` are the outcomes that its months up to this one told of, oldest first."""
    baseline, month = view.result.baseline, view.result.month
    assert month
    order = [line.name for line in view.products]
    scores = [finding for finding in view.findings if finding.is_score and finding.verdict.psi is not None]
    score = min(scores, key=lambda finding: order.index(finding.verdict.product), default=None)
    product = score.verdict.product if score else ALL
    # The age is that of the loans that the oldest bins were made from, however late they were frozen.
    windows = [
        max(population.monthly_rows)
        for name, population in baseline.populations.items()
        if name in order and population.monthly_rows
    ]
    figures: Record = {
        "last_month": month,
        "product": view.product(product) if product != ALL else None,
        "alerts": _alerts(view, month),
        "baseline_version": baseline.version,
        "baseline_age_months": max(
            end.ordinal - min(windows, default=Month(baseline.frozen_at[:7])).ordinal, 0
        ),
    }
    if score:
        figures |= {"score_psi": score.verdict.psi, "score_psi_text": score.psi, "score_status": score.status}
    for early in [early for early in view.context.risk.at_once if early.product == product][:1]:
        expected = early.impact.expected_bad_rate if early.impact else None
        figures |= {
            "outcome": early.name,
            "expected_bad_rate": expected,
            "baseline_bad_rate": early.outcome.cohort.bad_rate,
        }
    for result in matured:
        performance = result.performance
        if (
            result.product == product
            and result.name == figures.setdefault("outcome", result.name)
            and performance
        ):
            figures |= {"outcome_month": result.month, "bad_rate": performance.bad_rate}
            figures |= {
                name: estimate and estimate.value
                for name, estimate in (
                    ("gini", performance.gini),
                    ("baseline_gini", performance.baseline_gini),
                )
            }
    return figures


def _alerts(view: Overview, month: Month) -> list[OpenAlert]:
    alerts = [
        OpenAlert(
            view.product(line.product), view.say(f"top.{line.fault}", outcome=line.outcome), line.alert_status
        )
        for line in view.risk.alerting
    ]
    alerts += [
        OpenAlert(view.product(result.product), f"{result.name}, {result.month}", status)
        for result, status in view.risk.earlier_alerts
    ]
    for finding in (
        *(alert for group in view.alerts for alert in group.findings),
        *view.acknowledged,
        *view.uncleared,
    ):
        since, terms = finding.since or month, finding.acknowledgement
        status = finding.status if finding.is_alert else "uncleared"
        accepted = terms.model_dump(include={"owner", "until", "reason"}) if terms else {}
        alerts.append(
            OpenAlert(
                finding.product,
                finding.label,
                status,
                finding.verdict.psi,
                since,
                month.ordinal - since.ordinal + 1,
                psi_text=finding.psi,
                **accepted,
            )
        )
    return alerts
