"""What a month's report knows of outcomes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from psi_tasks.months import Month
from psi_tasks.stability.outcomes.records import OutcomeResult

RiskKey = tuple[str, str, Month | None]
"""A product, an outcome, and the month of booking; None for this month's scores."""


@dataclass(frozen=True)
class Risk:
    """This month's scores, and the months that have matured."""

    at_once: Sequence[OutcomeResult] = ()
    matured: Sequence[OutcomeResult] = ()
    """Those that are told of this month, oldest first."""
    earlier: Sequence[OutcomeResult] = ()
    """For trends."""

    def only(self, products: Collection[str]) -> Risk:
        parts = self.at_once, self.matured, self.earlier
        return Risk(*([result for result in part if result.product in products] for part in parts))

    @cached_property
    def statuses(self) -> dict[RiskKey, str]:
        statuses: dict[RiskKey, str] = {
            (result.product, result.name, None): result.impact.status
            for result in self.at_once
            if result.impact
        }
        return statuses | {
            (result.product, result.name, result.month): result.performance.status
            for result in self.matured
            if result.performance
        }

    @cached_property
    def latest(self) -> dict[tuple[str, str], OutcomeResult]:
        """By product and outcome."""
        return {(result.product, result.name): result for result in self.matured}

    def latest_of(self, product: str, frozen_in: int | None) -> list[OutcomeResult]:
        """Loans from before a renewal say nothing of today's model."""
        return [
            result
            for result in self.latest.values()
            if result.product == product and result.population.frozen_in == frozen_in
        ]
