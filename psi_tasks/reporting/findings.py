"""Each verdict in the light of its history, its data problems and what has been acknowledged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from psi_tasks.config.model import Acknowledgement
from psi_tasks.months import Month
from psi_tasks.reporting.words import level_text, psi_text
from psi_tasks.stability.names import is_among
from psi_tasks.stability.results import PastMonth
from psi_tasks.stability.verdicts import ALERTS, SEVERITY, Verdict

Tone = Literal["stable", "warning", "critical", "inconclusive", "problem", "provisional"]
Course = Literal["new", "persisting", "recovered", "uncleared"]

_WORSE_THAN_ACKNOWLEDGED = 1.25


def tone_of(verdict: Verdict, month: PastMonth) -> Tone:
    """Green is only for a stable result on sound data of a month that has ended."""
    if verdict.status == "warning" or verdict.status == "critical":
        return verdict.status
    if month.is_troubled(verdict):
        return "problem"
    if verdict.status != "stable":
        return "inconclusive"
    return "provisional" if month.provisional else "stable"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    anchor: str
    label: str
    is_score: bool
    months: Sequence[PastMonth]
    """Oldest first; the last is this month."""
    acknowledgements: Sequence[Acknowledgement]

    @cached_property
    def tone(self) -> Tone:
        return tone_of(self.verdict, self.months[-1])

    @property
    def psi(self) -> str:
        return psi_text(self.verdict.psi, self.verdict.warning, self.verdict.critical)

    @property
    def threshold(self) -> str:
        """The one that its status rests on."""
        return level_text(self.verdict.critical if self.tone == "critical" else self.verdict.warning)

    @property
    def is_alert(self) -> bool:
        return self.tone in ALERTS

    @property
    def leads(self) -> bool:
        return self.is_alert and not self.acknowledgement

    @property
    def severity(self) -> tuple[int, float]:
        return SEVERITY.get(self.tone, 0), self.verdict.psi or 0

    @cached_property
    def acknowledgement(self) -> Acknowledgement | None:
        """One that has neither expired nor been outgrown."""
        verdict, month = self.verdict, self.months[-1].month
        for it in self.acknowledgements if self.is_alert and month else ():
            is_same = is_among(verdict.feature, [it.feature]) and is_among(
                verdict.product, [it.product or verdict.product]
            )
            is_worse = (verdict.psi or 0) > _WORSE_THAN_ACKNOWLEDGED * it.psi or (
                SEVERITY[self.tone] > SEVERITY[verdict.band_of(it.psi)]
            )
            if is_same and str(month) <= it.until and not is_worse:
                return it
        return None

    @cached_property
    def alerting_since(self) -> Month | None:
        """The first month of an alert that was still open before this one. Only `stable` ends an alert."""
        since = None
        for month, tone in self._earlier():
            if self._clears(month, tone):
                break
            since = month.month if tone in ALERTS else since
        return since

    @property
    def course(self) -> Course | None:
        if self.is_alert:
            return "persisting" if self.alerting_since else "new" if self.months[-1].month else None
        if not self.alerting_since:
            return None
        return "recovered" if self._clears(self.months[-1], self.tone) else "uncleared"

    def _clears(self, month: PastMonth, tone: Tone) -> bool:
        return tone == "stable" and self.verdict.product not in month.in_own_window

    @property
    def months_alerting(self) -> int:
        now, since = self.months[-1].month, self.alerting_since
        return now.ordinal - since.ordinal + 1 if now and since else 1

    def was_inconclusive_for(self, months: int) -> bool:
        tones = [self.tone, *(tone for _, tone in self._earlier())]
        return tones[:months] == ["inconclusive"] * months

    def _earlier(self) -> Iterator[tuple[PastMonth, Tone]]:
        """Newest first, as far back as the bins are the same."""
        product, key = self.verdict.product, (self.verdict.product, self.verdict.feature)
        for month in reversed(self.months[:-1]):
            if month.frozen_in.get(product) != self.months[-1].frozen_in.get(product):
                return
            if not month.provisional and (verdict := month.verdicts.get(key)):
                yield month, tone_of(verdict, month)
