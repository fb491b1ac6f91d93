"""A month together with what came before it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from psi_tasks.alerts.acknowledgements import Acceptance
from psi_tasks.alerts.notices import ABOUT_PRODUCTS, Notice
from psi_tasks.alerts.risk import Risk
from psi_tasks.months import Month
from psi_tasks.stability.causes.explanation import Search
from psi_tasks.stability.counting.counts import PeriodCounts
from psi_tasks.stability.drift.problems import Problem
from psi_tasks.stability.drift.results import PastMonth, Result
from psi_tasks.stability.values.names import ALL, is_among

TREND_MONTHS = 24
_SMALL_SHARE = 0.05


@dataclass(frozen=True, eq=False)
class ReportContext:
    """A month's result, with the earlier months and the notices that a report or message draws on."""

    result: Result
    past: Sequence[PastMonth] = ()
    """Oldest first."""
    previous: PeriodCounts | None = None
    """Last month's counts, for the populations whose bins have not changed since."""
    notices: Sequence[Notice] = ()
    risk: Risk = field(default_factory=Risk)
    searches: Mapping[tuple[str, str], Search] = field(default_factory=dict)
    """By product and feature."""
    accepted: Sequence[Acceptance] = ()
    bins_in: Callable[[Month, str], Mapping[str, Sequence[int]]] = field(default=lambda month, product: {})
    """A stored month's own counts in one product, by feature and bin."""

    @cached_property
    def rows(self) -> int:
        """The month's loans, as far as the reader may see them."""
        counts = self.result.counts
        seen = [counts[ALL]] if ALL in counts else counts.values()
        return round(sum(counted.rows / counted.months for counted in seen))

    def is_small(self, product: str, usual_rows: int = 0) -> bool:
        """Whether it is too small to lead the month, whatever its PSI."""
        counted = self.result.counts.get(product)
        rows = max(counted.rows / counted.months if counted else 0, usual_rows)
        return product != ALL and rows < min(
            max(_SMALL_SHARE * self.rows, self.result.settings.min_rows), self.rows
        )

    def is_large_fault(self, problem: Problem) -> bool:
        return problem.is_load_problem and not self.is_small(
            problem.product, int(problem.figures.get("usual", 0))
        )

    @cached_property
    def recent_months(self) -> list[PastMonth]:
        """Those that trends show."""
        last = self.result.month
        return [month for month in self.months if not last or str(month.month) > last.shift(-TREND_MONTHS)]

    @cached_property
    def months(self) -> list[PastMonth]:
        """The past, and then this month."""
        result = self.result
        this_month = PastMonth.of(
            result.month, result.baseline, result.verdicts, result.problems, result.provisional
        )
        risk = [(product, status) for (product, _, _), status in self.risk.statuses.items()]
        return [*self.past, replace(this_month, risk=risk)]

    def only(self, products: Collection[str] | None) -> ReportContext:
        """What someone may see who is told only of these products, and never of the whole book."""
        if products is None:
            return self
        every = {product for month in self.months for product, _ in month.verdicts}
        every |= {result.product for result in self.risk.matured}
        seen = {name for name in every if name != ALL and is_among(name, products)}
        verdicts = [verdict for verdict in self.result.verdicts if verdict.product in seen]
        result = replace(
            self.result,
            verdicts=verdicts,
            counts={name: counts for name, counts in self.result.counts.items() if name in seen},
            problems=_problems_of(seen, self.result.problems),
        )
        past = [
            replace(
                month,
                verdicts={key: verdict for key, verdict in month.verdicts.items() if verdict.product in seen},
                problems=_problems_of(seen, month.problems),
                risk=[(product, status) for product, status in month.risk if product in seen],
            )
            for month in self.past
        ]
        theirs = dict.fromkeys(ABOUT_PRODUCTS, seen)
        theirs["binning_changed"] = {verdict.feature for verdict in verdicts}
        notices = [
            Notice(kind, tuple(name for name in names if is_among(name, theirs.get(kind, names))), figures)
            for kind, names, figures in self.notices
            if kind != "unknown_product"
        ]
        return ReportContext(
            result,
            past,
            self.previous,
            [notice for notice in notices if notice.names],
            self.risk.only(seen),
            self.searches,
            self.accepted,
            self.bins_in,
        )


def _problems_of(products: Collection[str], problems: Sequence[Problem]) -> list[Problem]:
    """A problem of the whole load concerns them too, but its figures are not theirs."""
    general = [problem for problem in problems if problem.place == (ALL, None)]
    if general and Problem("empty") not in general:
        general = [Problem("book", figures={"of_load": sum(problem.is_load_problem for problem in general)})]
    return general[:1] + [problem for problem in problems if problem.product in products]
