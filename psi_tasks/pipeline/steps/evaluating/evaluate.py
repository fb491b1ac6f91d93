"""The second step: keep each month's verdicts in step with its counts and the config. It needs no query."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from psi_tasks import clock
from psi_tasks.alerts.acknowledgements import new_events
from psi_tasks.history.cohorts import current_cohorts
from psi_tasks.history.records import Evaluation, Measurement, Reading, RiskEvaluation
from psi_tasks.history.replacement import CheckedReading
from psi_tasks.months import Month
from psi_tasks.pipeline.steps import coverage
from psi_tasks.pipeline.steps.evaluating.load_checks import load_checks
from psi_tasks.pipeline.steps.evaluating.pooling import diluted_products, months_to_pool
from psi_tasks.pipeline.steps.outcomes.definitions import outcomes_for
from psi_tasks.pipeline.steps.outcomes.evaluate import cohorts_to_tell
from psi_tasks.pipeline.steps.progress import tracked
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import pooled_counts
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.counting.counts import PeriodCounts
from psi_tasks.stability.drift.problems import ROW_FAULTS, find_problems
from psi_tasks.stability.drift.verdicts import Verdict, evaluate
from psi_tasks.stability.loads.check import LoadCheck
from psi_tasks.stability.outcomes.impact import evaluate_impacts
from psi_tasks.stability.settings import PsiSettings, Thresholds
from psi_tasks.stability.values.digests import digest
from psi_tasks.version import __version__


def evaluate_months(state: MonitorState, months: Sequence[Month]) -> list[Month]:
    """`months` are judged by today's settings. Another month keeps its own, and is judged again only if its
    counts have changed, or what it was pooled with or held against has.
    """
    started, evaluator = clock.second(), Evaluator(state, state.history.readings())
    stored, readings = dict(evaluator.evaluations), evaluator.readings
    checks = load_checks(state, readings)
    evaluated = []
    follows_a_change = False
    for month in tracked("Judging", list(readings)):
        reading, before = readings[month], stored.get(month)
        is_read_anew = not before or (before.measurement.id, before.provisional) != (
            reading.measurement.id,
            reading.provisional,
        )
        follows_a_change |= is_read_anew
        may_be_outdated = before and (follows_a_change or not before.is_settled)
        if (
            is_read_anew
            or month in months
            or (before and evaluator.has_newer_cohorts(before))
            or (may_be_outdated and evaluator.is_outdated(month, checks[month]))
        ):
            settings_of = None if month in months else before
            if result := evaluator.evaluation_of(reading, checks[month], settings_of):
                evaluated.append(result)
    ended = [month for month, evaluation in stored.items() if not evaluation.provisional]
    _record_acknowledgements(
        state,
        [*months, *(month for month in readings if month not in stored)],
        max(ended, default=None),
        started,
    )
    if evaluated:
        with state.database.writing():
            for baseline in evaluator.baselines_with_outcomes.values():
                state.keep_baseline(baseline)
            state.history.add_evaluations(evaluated)
    return [evaluation.measurement.month for evaluation, _ in evaluated]


def _record_acknowledgements(
    state: MonitorState, months: list[Month], latest: Month | None, now: str
) -> None:
    log = state.acknowledgements
    with state.database.writing():
        log.add(new_events(log.events(), state.config.acknowledged, months, latest, now))


class Evaluator:
    """Judges readings in the light of the other stored months."""

    def __init__(self, state: MonitorState, readings: Mapping[Month, Reading]) -> None:
        self._state, self._config, self._history = state, state.config, state.history
        self._latest = state.baseline_files[-1] if state.baseline_files else None
        self.readings = dict(readings)
        self.evaluations = state.history.evaluations()
        self.baselines_with_outcomes: dict[int, FrozenBaseline] = {}
        self._cohorts_by_id = state.cohorts.readings()
        self._cohorts = current_cohorts(self._cohorts_by_id.values())

    def checked(self, reading: Reading, counts: PeriodCounts) -> CheckedReading:
        """With the data problems that the reading would have as the month's current one."""
        month, baseline = reading.measurement.month, self._state.baseline_of(reading.measurement)
        earlier = {before: stored for before, stored in self.readings.items() if before < month}
        check = load_checks(self._state, {**earlier, month: reading})[month]
        # No data problem depends on the test of noise, which is most of the cost.
        settings = self._config.psi.model_copy(update={"significance": None})
        verdicts = evaluate(baseline, counts, self._monitored(reading), self._config.thresholds, settings)
        return CheckedReading(
            reading, counts, find_problems(baseline, counts, verdicts, check.problems, check.usual_rows)
        )

    def is_outdated(self, month: Month, check: LoadCheck) -> bool:
        before = self.evaluations[month]
        judged = {*self._monitored(self.readings[month])} & {
            *self._state.baseline_of(before.measurement).populations
        }
        row_faults = [
            {
                (problem.kind, problem.product)
                for problem in problems
                if problem.kind in ROW_FAULTS and problem.product in judged
            }
            for problems in (before.problems, check.problems)
        ]
        return row_faults[0] != row_faults[1] or before.pooled != self._to_pool(before.measurement)

    def evaluation_of(
        self, reading: Reading, check: LoadCheck, settings_of: Evaluation | None
    ) -> tuple[Evaluation, list[Verdict]] | None:
        """None if the stored evaluation still holds."""
        measurement, before = reading.measurement, self.evaluations.get(reading.measurement.month)
        baseline, monitored = self._state.baseline_of(measurement), self._monitored(reading)
        settings = PsiSettings(**settings_of.settings) if settings_of else self._config.psi
        thresholds = Thresholds(**settings_of.thresholds) if settings_of else self._config.thresholds
        exempt = self._config.binning_plan.range_exempt(monitored)
        pooled = self._to_pool(measurement)
        risk = self._risk(measurement, monitored, settings_of)
        evaluation = Evaluation(
            measurement=measurement,
            digest="",
            measured_at=clock.to_seconds(reading.started_at),
            judged_at=clock.second(),
            provisional=reading.provisional,
            settings=settings.model_dump(),
            thresholds=thresholds.model_dump(exclude_none=True),
            new_levels=check.new_levels,
            code_version=__version__,
        )
        of_load = [list(map(vars, check.problems)), check.usual_rows, check.new_levels]
        inputs = [measurement.id, reading.provisional, monitored, exempt, of_load, pooled, vars(risk)]
        inputs_digest = digest([inputs, evaluation.settings, evaluation.thresholds, __version__])
        if before and before.digest == inputs_digest:
            return None

        own = self._history.counts(measurement.id)
        verdicts_on = partial(
            evaluate,
            baseline,
            monitored=monitored,
            thresholds=thresholds,
            settings=settings,
            range_exempt=exempt,
        )
        verdicts = verdicts_on(pooled_counts(self._history, own, pooled))
        if pooled and (diluted := diluted_products(verdicts, verdicts_on(own))):
            pooled = {name: ids for name, ids in pooled.items() if name not in diluted}
            verdicts = verdicts_on(pooled_counts(self._history, own, pooled))
        verdicts += self._of_removed_features(before, measurement, own, monitored)
        problems = find_problems(baseline, own, verdicts, check.problems, check.usual_rows)
        if risk.baseline_version:
            with_outcomes = self.baselines_with_outcomes[risk.baseline_version]
            impacts = evaluate_impacts(with_outcomes, risk.outcomes, own, problems, thresholds, settings)
            risk = replace(risk, impacts=impacts)
        evaluation = replace(evaluation, digest=inputs_digest, pooled=pooled, problems=problems, risk=risk)
        self.evaluations[measurement.month] = evaluation
        return evaluation, verdicts

    def has_newer_cohorts(self, before: Evaluation) -> bool:
        return self._told_again(before) != before.risk.cohorts

    def _told_again(self, before: Evaluation) -> list[int]:
        return [self._cohorts[self._cohorts_by_id[told].key].id for told in before.risk.cohorts]

    def _to_pool(self, measurement: Measurement) -> dict[str, list[int]]:
        return months_to_pool(self._state, measurement, self.evaluations)

    def _risk(
        self, measurement: Measurement, monitored: Collection[str], settings_of: Evaluation | None
    ) -> RiskEvaluation:
        """All but the impacts. A month that nobody asked for goes on telling of the cohorts that it did."""
        counted_by = self._state.stored_baseline(measurement.baseline_version)
        baseline, frozen = outcomes_for(self._config, counted_by, self._state.baseline_files)
        outcomes = {
            product: names
            for product in monitored
            if (names := [name for name in frozen if product in frozen[name]])
        }
        if outcomes:
            self.baselines_with_outcomes[baseline.version] = baseline
        cohorts = (
            self._told_again(settings_of)
            if settings_of
            else cohorts_to_tell(self._state, self._cohorts, measurement.month)
        )
        return RiskEvaluation(baseline.version if outcomes else None, outcomes, cohorts)

    def _monitored(self, reading: Reading) -> dict[str, list[str]]:
        measurement, baseline = reading.measurement, self._state.baseline_of(reading.measurement)
        latest = self._latest or baseline
        return coverage.monitored(
            self._config, baseline, latest, measurement.month, measurement.population_rows
        )

    def _of_removed_features(
        self,
        before: Evaluation | None,
        measurement: Measurement,
        counts: PeriodCounts,
        monitored: Mapping[str, Sequence[str]],
    ) -> list[Verdict]:
        if not before or not self._state.have_same_bins(
            before.measurement.baseline_version, measurement.baseline_version
        ):
            return []
        return [
            verdict
            for verdict in self._history.verdicts(before)
            if verdict.psi is not None
            and verdict.feature not in monitored.get(verdict.product, ())
            and verdict.product in counts
            and verdict.feature in counts[verdict.product].features
        ]
