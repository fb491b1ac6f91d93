"""An assessment as a page shows it."""

from dataclasses import dataclass

from psi_tasks.alerts.assessment import Assessment
from psi_tasks.reporting.words import level_text, psi_text


@dataclass(frozen=True)
class Finding(Assessment):
    """An assessment with its name, its place on the page, and its figures as text."""

    anchor: str
    label: str
    is_score: bool

    @property
    def psi(self) -> str:
        return psi_text(self.verdict.psi, self.verdict.warning, self.verdict.critical)

    @property
    def threshold(self) -> str:
        """The one that its status rests on."""
        return level_text(self.verdict.critical if self.status == "critical" else self.verdict.warning)
