"""Stored months, put back together for people to read."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain

from psi_tasks.alerts.acknowledgements import Acceptance, acceptances
from psi_tasks.alerts.context import TREND_MONTHS, ReportContext
from psi_tasks.alerts.notices import Notice
from psi_tasks.config.references import unknown_products
from psi_tasks.errors import PsiError, listed
from psi_tasks.history.records import Evaluation
from psi_tasks.history.store import History, current_evaluations
from psi_tasks.months import Month, Months, as_months
from psi_tasks.pipeline.steps import coverage
from psi_tasks.pipeline.steps.freezing.changes import (
    additions,
    changed_binning,
    changed_scope,
    changed_window,
)
from psi_tasks.pipeline.steps.outcomes.stored import StoredOutcomes
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.stability.baseline.frozen import in_force
from psi_tasks.stability.counting.counts import PeriodCounts, pool
from psi_tasks.stability.drift.results import PastMonth, Result
from psi_tasks.stability.outcomes.records import OutcomeResult
from psi_tasks.stability.settings import PsiSettings


class StoredResults:
    """The results that were current at the last `refresh`."""

    def __init__(self, state: MonitorState) -> None:
        self._state, self._history = state, state.history
        self.by_id: dict[int, Evaluation] = {}
        self.evaluations: dict[Month, Evaluation] = {}
        self.accepted: list[Acceptance] = []
        self.outcomes = StoredOutcomes(state)
        self.past_of = cache(self._past_month)
        self.counts = lru_cache(maxsize=2)(state.history.counts)
        self.result_of = lru_cache(maxsize=TREND_MONTHS)(self._result)
        self._bins = lru_cache(maxsize=1024)(state.history.bins)
        self.context = lru_cache(maxsize=TREND_MONTHS)(self._context)

    def refresh(self) -> None:
        by_id = self._history.all_evaluations()
        # Read second, the cohorts include every one that these evaluations tell of.
        accepted = acceptances(self._state.acknowledgements.events())
        if self.outcomes.refresh() or by_id.keys() != self.by_id.keys() or accepted != self.accepted:
            self.by_id, self.evaluations, self.accepted = by_id, current_evaluations(by_id), accepted
            self.context.cache_clear()

    def require(self, months: Months | None) -> list[Month]:
        """The months asked for, or all."""
        asked = list(self.evaluations) if months is None else as_months(months)
        if unmeasured := [month for month in asked if month not in self.evaluations]:
            raise PsiError(
                f"There are no results for {listed(unmeasured)}. "
                f"Measure first, with `psi-monitor run --month {unmeasured[0]}`."
            )
        return asked

    def result(self, month: Month) -> Result:
        return self.result_of(self.evaluations[month].id)

    def _result(self, evaluation_id: int) -> Result:
        evaluation = self.by_id[evaluation_id]
        measurement = evaluation.measurement
        return Result(
            month=measurement.month,
            baseline=self._state.baseline_of(measurement),
            counts=pooled_counts(self._history, self.counts(measurement.id), evaluation.pooled),
            settings=PsiSettings(**evaluation.settings),
            verdicts=list(self.past_of(evaluation.id).verdicts.values()),
            problems=evaluation.problems,
            provisional=evaluation.provisional,
            source=measurement.source,
            scope=measurement.scope,
            measured_at=evaluation.measured_at,
            code_version=evaluation.code_version,
        )

    def outcome_results(self, months: Months | None) -> list[OutcomeResult]:
        """A month may have outcomes without ever having been measured."""
        with_outcomes = self.outcomes.months()
        asked = sorted({*self.evaluations, *with_outcomes}) if months is None else as_months(months)
        self.require([month for month in asked if month not in with_outcomes])
        found = []
        for month in asked:
            evaluation = self.evaluations.get(month)
            found += self.outcomes.of_month(month, evaluation, self.result(month) if evaluation else None)
        return found

    def past(self, month: Month) -> PastMonth:
        return self.past_of(self.evaluations[month].id)

    def _past_month(self, evaluation_id: int) -> PastMonth:
        evaluation = self.by_id[evaluation_id]
        month, baseline = (
            evaluation.measurement.month,
            self._state.baseline_of(evaluation.measurement),
        )
        verdicts = self._history.verdicts(evaluation)
        past = PastMonth.of(month, baseline, verdicts, evaluation.problems, evaluation.provisional)
        return replace(past, risk=self.outcomes.statuses(evaluation))

    def _context(self, month: Month) -> ReportContext:
        earlier = [self.past(stored_month) for stored_month in self.evaluations if stored_month < month]
        previous = self._previous_counts(month)
        notices = [notice for notice in self._notices(month) if notice.names]
        result = self.result(month)
        risk = self.outcomes.risk(self.evaluations[month], result)
        searches = self._state.searches.of(self.evaluations[month].measurement.id)
        return ReportContext(result, earlier, previous, notices, risk, searches, self.accepted, self._bins_in)

    def _bins_in(self, month: Month, product: str) -> dict[str, list[int]]:
        return self._bins(self.evaluations[month].measurement.id, product)

    def _previous_counts(self, month: Month) -> PeriodCounts | None:
        before = month.shift(-1)
        if before not in self.evaluations:
            return None
        then, now = self.past(before).frozen_in, self.past(month).frozen_in
        return {
            name: counted
            for name, counted in self.counts(self.evaluations[before].measurement.id).items()
            if counted.rows and name in now and then.get(name) == now[name]
        }

    def _notices(self, month: Month) -> list[Notice]:
        config, files, evaluation = self._state.config, self._state.baseline_files, self.evaluations[month]
        products = {name for baseline in files for name in baseline.products}
        products.update(*(evaluation.measurement.population_rows for evaluation in self.evaluations.values()))
        unknown = dict.fromkeys(reference.name for reference in unknown_products(config, products))
        before = max((earlier for earlier in self.evaluations if earlier < month), default=month)
        renewals = set(self.past(month).frozen_in.values()) - set(self.past(before).frozen_in.values())
        versions = self._state.baseline_versions() if renewals else []
        notices = [
            *(Notice.of_renewal(baseline) for baseline in versions if baseline.version in renewals),
            Notice("own_window", tuple(sorted(self.past(month).in_own_window))),
            Notice("borrowed", tuple(evaluation.measurement.lenders)),
            Notice("new_level", tuple(evaluation.new_levels)),
            Notice("unknown_product", tuple(unknown)),
        ]
        if not files:
            return notices
        newer = in_force(files, month)
        is_kept = coverage.was_refrozen_on(newer, month, evaluation.measurement.baseline_version)
        outcomes, dimensions = additions(config, files[-1])
        return [
            Notice("outcomes_unfrozen", tuple(outcomes)),
            Notice("dimensions_unfrozen", tuple(dimensions)),
            Notice("scope_changed", tuple(changed_scope(config, files[-1]))),
            Notice("binning_changed", tuple(changed_binning(config, files[-1]))),
            Notice("window_changed", tuple(changed_window(config, files[-1]))),
            Notice("verdict_kept", (f"v{newer.version}",) if is_kept else ()),
            *notices,
        ]


def pooled_counts(history: History, own: PeriodCounts, pooled: Mapping[str, list[int]]) -> PeriodCounts:
    needed = set(chain.from_iterable(pooled.values()))
    earlier = {measurement_id: history.counts(measurement_id) for measurement_id in needed}
    return own | {
        name: pool([own[name], *(earlier[measurement_id][name] for measurement_id in ids)])
        for name, ids in pooled.items()
    }
