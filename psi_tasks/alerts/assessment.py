"""Each verdict in the light of its history, its data problems and what has been acknowledged."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Literal

from psi_tasks.alerts.acknowledgements import Acceptance
from psi_tasks.alerts.context import ReportContext
from psi_tasks.config.model import Acknowledgement
from psi_tasks.months import Month
from psi_tasks.stability.drift.checks import CHECKS
from psi_tasks.stability.drift.problems import spoiling_problems
from psi_tasks.stability.drift.results import PastMonth
from psi_tasks.stability.drift.verdicts import ALERTS, SEVERITY, Verdict
from psi_tasks.stability.values.names import is_among

DisplayStatus = Literal["stable", "warning", "critical", "inconclusive", "problem", "provisional"]
Lifecycle = Literal["new", "persisting", "recovered", "uncleared"]

DISPLAY_STATUSES: tuple[DisplayStatus, ...] = (
    "problem",
    "critical",
    "warning",
    "inconclusive",
    "provisional",
    "stable",
)
"""In the order in which they need attention."""

_WORSE = 1.25


def display_status(verdict: Verdict, month: PastMonth) -> DisplayStatus:
    """Green is only for a stable result on sound data of a month that has ended."""
    if verdict.status == "warning" or verdict.status == "critical":
        return verdict.status
    if month.is_troubled(verdict):
        return "problem"
    if verdict.status != "stable":
        return "inconclusive"
    return "provisional" if month.provisional else "stable"


def product_status[Shown: str](
    worst: Shown, product: str, month: PastMonth
) -> Shown | Literal["inconclusive"]:
    """A month cannot be called stable against a baseline that was made from it."""
    return "inconclusive" if worst == "stable" and product in month.in_own_window else worst


@dataclass(frozen=True)
class Assessment:
    """A verdict with how it is shown, how long it has stood, and whether someone has accepted it."""

    verdict: Verdict
    months: Sequence[PastMonth]
    """Oldest first; the last is this month."""
    accepted: Sequence[Acceptance]

    @cached_property
    def status(self) -> DisplayStatus:
        return display_status(self.verdict, self.months[-1])

    @property
    def is_alert(self) -> bool:
        return self.status in ALERTS

    @property
    def leads(self) -> bool:
        return self.is_alert and not self.acknowledgement

    @property
    def severity(self) -> tuple[int, float]:
        return SEVERITY.get(self.status, 0), self.verdict.psi or 0

    @cached_property
    def acknowledgement(self) -> Acknowledgement | None:
        """One that has neither expired nor been outgrown."""
        verdict, month = self.verdict, self.months[-1].month
        covering = [
            given for given in reversed(self.accepted) if self.is_alert and month and given.covers(month)
        ]
        for acknowledgement, *_ in covering:
            is_same = is_among(verdict.feature, [acknowledgement.feature]) and is_among(
                verdict.product, [acknowledgement.product or verdict.product]
            )
            band = verdict.band_of(acknowledgement.psi)
            if verdict.reason in CHECKS:
                # A failed check is another matter than a shift between bins, and its PSI is mere noise.
                is_covered = band == "stable"
            else:
                is_covered = (
                    SEVERITY[self.status] <= SEVERITY[band]
                    and (verdict.psi or 0) <= _WORSE * acknowledgement.psi
                )
            if is_same and is_covered:
                return acknowledgement
        return None

    @cached_property
    def earlier_alerts(self) -> list[tuple[Month, Verdict]]:
        """Newest first, of an alert that was still open before this month. Only `stable` ends an alert."""
        alerts = []
        for month, verdict in self._earlier():
            if self._clears(month, display_status(verdict, month)):
                break
            if month.month and verdict.status in ALERTS:
                alerts.append((month.month, verdict))
        return alerts

    @property
    def alerting_since(self) -> Month | None:
        return self.earlier_alerts[-1][0] if self.earlier_alerts else None

    @property
    def since(self) -> Month | None:
        """The first month of an alert that is open in this one."""
        if self.lifecycle in (None, "recovered"):
            return None
        return self.alerting_since or self.months[-1].month

    @property
    def critical_since(self) -> Month | None:
        """The first of the months in a row, up to this one, in which it was critical."""
        since = self.months[-1].month if self.status == "critical" else None
        for month, verdict in self.earlier_alerts:
            if not since or verdict.status != "critical" or month != since.shift(-1):
                break
            since = month
        return since

    @property
    def change(self) -> Literal["worse", "better", "level"] | None:
        """Against the last month in which it alerted."""
        if not (self.is_alert and self.earlier_alerts):
            return None
        last, (severity, psi) = self.earlier_alerts[0][1], self.severity
        if severity != SEVERITY[last.status]:
            return "worse" if severity > SEVERITY[last.status] else "better"
        before = last.psi or 0
        return "worse" if psi > _WORSE * before else "better" if _WORSE * psi < before else "level"

    @property
    def lifecycle(self) -> Lifecycle | None:
        if self.is_alert:
            return "persisting" if self.alerting_since else "new" if self.months[-1].month else None
        if not self.alerting_since:
            return None
        return "recovered" if self._clears(self.months[-1], self.status) else "uncleared"

    def _clears(self, month: PastMonth, status: DisplayStatus) -> bool:
        """The whole book may look well only because the product at fault was badly loaded."""
        product, feature = self.verdict.product, self.verdict.feature
        return product_status(status, product, month) == "stable" and not any(
            problem.feature in (None, feature) for problem in spoiling_problems(product, month.problems)
        )

    def was_inconclusive_for(self, months: int) -> bool:
        statuses = [
            self.status,
            *(display_status(past, month) for month, past in islice(self._earlier(), months)),
        ]
        return statuses[:months] == ["inconclusive"] * months

    def _earlier(self) -> Iterator[tuple[PastMonth, Verdict]]:
        """Newest first, as far back as the bins are the same."""
        product, key = self.verdict.product, (self.verdict.product, self.verdict.feature)
        for month in reversed(self.months[:-1]):
            if month.frozen_in.get(product) != self.months[-1].frozen_in.get(product):
                return
            if not month.provisional and (verdict := month.verdicts.get(key)):
                yield month, verdict


def assess(context: ReportContext) -> list[Assessment]:
    return [Assessment(verdict, context.months, context.accepted) for verdict in context.result.verdicts]


def levels_met(context: ReportContext) -> frozenset[str]:
    """The levels that an alert which is not acknowledged reaches. A data problem meets every level.

    This decides both who is told and the exit code.
    """
    leading = [assessment.severity[0] for assessment in assess(context) if assessment.leads]
    on_risk = context.risk.statuses.values()
    worst = max([*leading, *(SEVERITY.get(status, 0) for status in on_risk)], default=0)
    has_problem = context.result.problems or "error" in on_risk
    return frozenset(level for level in ALERTS if has_problem or worst >= SEVERITY[level])


def risk_display_status(status: str) -> DisplayStatus:
    return next((shown for shown in DISPLAY_STATUSES if shown == status), "problem")


def worst_on_risk(statuses: Iterable[str]) -> DisplayStatus | None:
    """None unless there is an alert or a data problem."""
    shown = set(map(risk_display_status, statuses))
    return next((status for status in DISPLAY_STATUSES[:3] if status in shown), None)
