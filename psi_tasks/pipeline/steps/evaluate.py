"""The second step: keep each month's verdicts in step with its counts and the config. It needs no query."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from psi_tasks import clock
from psi_tasks.alerts.acknowledgements import new_events
from psi_tasks.history.cohorts import current_cohorts
from psi_tasks.history.records import Evaluation, Measurement, Reading, RiskEvaluation
from psi_tasks.history.replacement import Evidence
from psi_tasks.months import Month
from psi_tasks.pipeline.steps import coverage
from psi_tasks.pipeline.steps.outcomes.evaluate import cohorts_to_tell
from psi_tasks.pipeline.steps.progress import tracked
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import pooled_counts
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.counting.counts import PeriodCounts
from psi_tasks.stability.drift.problems import ROW_FAULTS, Problem, find_problems
from psi_tasks.stability.drift.verdicts import SEVERITY, Verdict, evaluate
from psi_tasks.stability.loads.census import LoadFacts
from psi_tasks.stability.loads.check import Load, LoadCheck, check_loads, faults_of_any_month
from psi_tasks.stability.loads.volume import RECENT_MONTHS
from psi_tasks.stability.outcomes.impact import evaluate_impacts
from psi_tasks.stability.settings import PsiSettings, Thresholds
from psi_tasks.stability.values.names import ALL, digest, is_among
from psi_tasks.version import __version__


def evaluate_months(state: MonitorState, months: Sequence[Month]) -> list[Month]:
    """`months` are judged by today's settings. Another month keeps its own, and is judged again only if its
    counts have changed, or what it was pooled with or held against has.
    """
    started, evaluator = clock.second(), Evaluator(state, state.history.readings())
    stored, readings = dict(evaluator.evaluations), evaluator.readings
    checks = evaluator.load_checks()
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
        self._baseline = cache(state.stored_baseline)
        self._latest = state.baseline_files[-1] if state.baseline_files else None
        self.readings = dict(readings)
        self.evaluations = state.history.evaluations()
        self.baselines_with_outcomes: dict[int, FrozenBaseline] = {}
        self._cohorts_by_id = state.cohorts.readings()
        self._cohorts = current_cohorts(self._cohorts_by_id.values())

    def evidence(self, reading: Reading, counts: PeriodCounts) -> Evidence:
        """With the data problems that the reading would have as the month's current one."""
        month, baseline = reading.measurement.month, self._baseline_of(reading.measurement)
        check = self.load_checks({**self.readings, month: reading}, through=month)[month]
        # No data problem depends on the test of noise, which is most of the cost.
        settings = self._config.psi.model_copy(update={"significance": None})
        verdicts = evaluate(baseline, counts, self._monitored(reading), self._config.thresholds, settings)
        return Evidence(
            reading, counts, find_problems(baseline, counts, verdicts, check.problems, check.usual_rows)
        )

    def load_checks(
        self, readings: Mapping[Month, Reading] | None = None, through: Month | None = None
    ) -> dict[Month, LoadCheck]:
        taken = {
            month: reading
            for month, reading in (readings or self.readings).items()
            if month <= (through or month)
        }
        checks = {}
        for scope in {reading.measurement.scope for reading in taken.values()}:
            of_scope = {
                month: reading for month, reading in taken.items() if reading.measurement.scope == scope
            }
            loads = self._loads(scope, of_scope)
            found = check_loads(loads, self._config.closed_days, is_live_book=scope == "live_book")
            for month, reading in of_scope.items():
                checks[month] = self._completed(reading, None if reading.provisional else found[month])
        return checks

    def is_outdated(self, month: Month, check: LoadCheck) -> bool:
        before = self.evaluations[month]
        judged = {*self._monitored(self.readings[month])} & {
            *self._baseline_of(before.measurement).populations
        }
        row_faults = [
            {
                (problem.kind, problem.product)
                for problem in problems
                if problem.kind in ROW_FAULTS and problem.product in judged
            }
            for problems in (before.problems, check.problems)
        ]
        return row_faults[0] != row_faults[1] or before.pooled != self._to_pool(self.readings[month])

    def evaluation_of(
        self, reading: Reading, check: LoadCheck, settings_of: Evaluation | None
    ) -> tuple[Evaluation, list[Verdict]] | None:
        """None if the stored evaluation still holds."""
        measurement, before = reading.measurement, self.evaluations.get(reading.measurement.month)
        baseline, monitored = self._baseline_of(measurement), self._monitored(reading)
        settings = PsiSettings(**settings_of.settings) if settings_of else self._config.psi
        thresholds = Thresholds(**settings_of.thresholds) if settings_of else self._config.thresholds
        exempt = self._config.binning_plan.range_exempt(monitored)
        pooled = self._to_pool(reading)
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

        own = self._history.counts(measurement)
        verdicts_on = partial(
            evaluate,
            baseline,
            monitored=monitored,
            thresholds=thresholds,
            settings=settings,
            range_exempt=exempt,
        )
        verdicts = verdicts_on(pooled_counts(self._history, own, pooled))
        if pooled and (diluted := _diluted(verdicts, verdicts_on(own))):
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

    def _baseline_of(self, measurement: Measurement) -> FrozenBaseline:
        return self._baseline(measurement.baseline_version).lent(measurement.lenders)

    def _risk(
        self, measurement: Measurement, monitored: Collection[str], settings_of: Evaluation | None
    ) -> RiskEvaluation:
        """All but the impacts. A month that nobody asked for goes on telling of the cohorts that it did."""
        counted_by = self._baseline(measurement.baseline_version)
        baseline, frozen = coverage.outcomes_for(self._config, counted_by, self._state.baseline_files)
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
        measurement, baseline = reading.measurement, self._baseline_of(reading.measurement)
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

    def _completed(self, reading: Reading, check: LoadCheck | None) -> LoadCheck:
        month, facts = reading.measurement.month, reading.measurement.facts
        check = check or LoadCheck(faults_of_any_month(facts))
        problems = [problem for problem in check.problems if not self._is_planned(problem, month)]
        if facts.newly_undated_rows:
            problems.append(Problem("undated", figures={"rows": facts.newly_undated_rows}))
        return replace(check, problems=problems)

    def _is_planned(self, problem: Problem, month: Month) -> bool:
        """A product is launched or retired on any day, and that moves the whole book's volume too."""
        if problem.product != ALL:
            return self._config.product(problem.product).begins_or_ends_in(month)
        recent = [month.shift(-back) for back in range(RECENT_MONTHS + 1)]
        products = self._config.products.values()
        changes = {
            "high_volume": [product.since for product in products],
            "low_volume": [product.until for product in products],
        }
        return any(change in recent for change in changes.get(problem.kind, []))

    def _loads(self, scope: str, readings: Mapping[Month, Reading]) -> list[Load]:
        """A stored reading says most of a month; failing that the baseline does, and then the source."""
        counted = self._history.counted_loads(scope)
        in_baseline: dict[Month, Load] = {}
        for version, source in sorted(
            {
                (reading.measurement.baseline_version, reading.measurement.source)
                for reading in readings.values()
            }
        ):
            in_baseline |= _baseline_loads(self._baseline(version), source, scope)
        stored = {
            month: Load(month, reading.measurement.population_rows, reading.measurement.facts)
            for month, reading in readings.items()
            if not reading.provisional
        }
        loads = []
        for month, load in sorted((counted | in_baseline | stored).items()):
            if not load.facts.rows_by_day and month in counted and counted[month].rows[ALL] == load.rows[ALL]:
                load = replace(
                    load, facts=replace(counted[month].facts, repeated_rows=load.facts.repeated_rows)
                )
            is_in_baseline = month in in_baseline and in_baseline[month].rows[ALL] == load.rows[ALL]
            loads.append(replace(load, is_in_baseline=is_in_baseline))
        return loads

    def _to_pool(self, reading: Reading) -> dict[str, list[int]]:
        """For each product that pools its months, the sound ones shortly before that have the same bins."""
        measurement, pooled = reading.measurement, {}
        for name in measurement.population_rows:
            window = self._config.product(name).window_months
            if window > 1 and (frozen_in := self._frozen_in(measurement, name)):
                earlier = [
                    self.evaluations.get(measurement.month.shift(-back)) for back in range(window - 1, 0, -1)
                ]
                pooled[name] = [
                    evaluation.measurement.id
                    for evaluation in earlier
                    if evaluation
                    and _is_sound_for(evaluation, name)
                    and evaluation.measurement.scope == measurement.scope
                    and self._frozen_in(evaluation.measurement, name) == frozen_in
                ]
        return {name: ids for name, ids in pooled.items() if ids}

    def _frozen_in(self, measurement: Measurement, name: str) -> int | None:
        population = self._baseline_of(measurement).populations.get(name)
        return population.frozen_in if population and measurement.population_rows.get(name) else None


def _baseline_loads(baseline: FrozenBaseline, source: str, scope: str) -> dict[Month, Load]:
    whole = baseline.populations.get(ALL)
    if not whole or (baseline.source, whole.scope) != (source, scope):
        return {}
    loads = {}
    for month in (month for month, rows in whole.monthly_rows.items() if rows):
        rows = {
            name: population.monthly_rows.get(month, 0) for name, population in baseline.populations.items()
        }
        loads[month] = Load(
            month, {name: count for name, count in rows.items() if count}, LoadFacts(whole.days_short)
        )
    return loads


def _is_sound_for(evaluation: Evaluation, product: str) -> bool:
    return not evaluation.provisional and not any(
        (problem.is_load_problem or problem.kind == "unreadable")
        and (is_among(problem.product, [product]) or problem.place == (ALL, None))
        for problem in evaluation.problems
    )


def _diluted(pooled: Sequence[Verdict], alone: Sequence[Verdict]) -> set[str]:
    """The products in which calm earlier months would soften an alert of this one."""
    return {
        together.product
        for together, own in zip(pooled, alone, strict=True)
        if SEVERITY.get(own.status, 0) > SEVERITY.get(together.status, 0)
    }
