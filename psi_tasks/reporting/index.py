"""All of a monitor's months at a glance."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from psi_tasks.alerts.acknowledgements import Acceptance
from psi_tasks.alerts.assessment import (
    DISPLAY_STATUSES,
    Assessment,
    DisplayStatus,
    display_status,
    product_status,
    risk_display_status,
    worst_on_risk,
)
from psi_tasks.months import Month
from psi_tasks.stability.drift.results import PastMonth
from psi_tasks.stability.drift.verdicts import ALERTS
from psi_tasks.stability.values.names import ALL


class Cell(NamedTuple):
    """One product in one month."""

    status: str
    """That which needs attention most, or `acknowledged` if its only alerts are."""
    results: int
    """How many have it."""


class MonthLine(NamedTuple):
    """One month's line in the index or in a message about several."""

    month: Month | None
    statuses: Counter[str]
    risk: DisplayStatus | None
    status: str
    cells: dict[str, Cell]
    """By product."""
    summary: str = ""

    @classmethod
    def of(cls, month: PastMonth, accepted: Sequence[Acceptance]) -> MonthLine:
        statuses, by_product = Counter[str](), defaultdict[str, Counter[str]](Counter)
        for verdict in month.verdicts.values():
            shown: str = display_status(verdict, month)
            if shown in ALERTS and Assessment(verdict, [month], accepted).acknowledgement:
                shown = "acknowledged"
            statuses[shown] += 1
            by_product[verdict.product][product_status(shown, verdict.product, month)] += 1
        for product, on_risk in month.risk:
            by_product[product][product_status(risk_display_status(on_risk), product, month)] += 1
        cells = {product: _worst(counted) for product, counted in by_product.items()}
        status = "problem" if month.problems else _worst(sum(by_product.values(), Counter())).status
        risk = worst_on_risk(status for _, status in month.risk)
        return cls(month.month, statuses, risk, status, cells)


STATUSES = (*DISPLAY_STATUSES[:3], "acknowledged", *DISPLAY_STATUSES[3:])


def _worst(statuses: Counter[str]) -> Cell:
    return next(
        (Cell(status, statuses[status]) for status in STATUSES if statuses[status]), Cell("problem", 0)
    )


def products_of(months: Sequence[PastMonth]) -> list[str]:
    """The whole book, and then the largest as last seen."""
    rows = {product: verdict.rows for month in months for (product, _), verdict in month.verdicts.items()}
    return sorted(rows, key=lambda product: (product != ALL, -rows[product]))
