"""A month together with what came before it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from psi_tasks.stability.counts import PeriodCounts
from psi_tasks.stability.names import ALL, is_among
from psi_tasks.stability.problems import Problem
from psi_tasks.stability.results import PastMonth, Result


class Notice(NamedTuple):
    """Something to know about the monitor itself."""

    kind: Literal[
        "scope_changed",
        "binning_changed",
        "left_out",
        "unknown_product",
        "refused",
        "unknown",
        "empty_months",
    ]
    names: tuple[str, ...]


@dataclass(frozen=True)
class Story:
    result: Result
    past: Sequence[PastMonth] = ()
    """Oldest first."""
    previous: PeriodCounts | None = None
    """Last month's counts, for the populations whose bins have not changed since."""
    notices: Sequence[Notice] = ()

    @cached_property
    def months(self) -> list[PastMonth]:
        """The past, and then this month."""
        result = self.result
        frozen_in = {name: it.frozen_in for name, it in result.baseline.populations.items()}
        verdicts = {(it.product, it.feature): it for it in result.verdicts}
        return [*self.past, PastMonth(result.month, frozen_in, verdicts, result.problems, result.provisional)]

    def only(self, products: Collection[str] | None) -> "Story":
        """What someone may see who is told only of these products, and never of the whole book."""
        if products is None:
            return self
        every = {product for month in self.months for product, _ in month.verdicts}
        seen = {name for name in every if name != ALL and is_among(name, products)}
        verdicts = [it for it in self.result.verdicts if it.product in seen]
        result = replace(
            self.result,
            verdicts=verdicts,
            counts={name: it for name, it in self.result.counts.items() if name in seen},
            problems=_problems_of(seen, self.result.problems),
        )
        past = [
            replace(
                month,
                verdicts={key: it for key, it in month.verdicts.items() if it.product in seen},
                problems=_problems_of(seen, month.problems),
            )
            for month in self.past
        ]
        theirs = {"binning_changed": {it.feature for it in verdicts}, "scope_changed": seen}
        notices = [
            Notice(kind, tuple(it for it in names if is_among(it, theirs.get(kind, names))))
            for kind, names in self.notices
            if kind != "unknown_product"
        ]
        return Story(result, past, self.previous, [notice for notice in notices if notice.names])


def _problems_of(products: Collection[str], problems: Sequence[Problem]) -> list[Problem]:
    """A problem of the whole load concerns them too, but its figures are not theirs."""
    of_load = {it.kind for it in problems if it.product == ALL and not it.feature}
    general = [Problem("empty" if "empty" in of_load else "book")] if of_load else []
    return general + [it for it in problems if it.product in products]
