"""Which earlier months a small product's month is judged together with."""

from collections.abc import Mapping, Sequence

from psi_tasks.history.records import Evaluation, Measurement
from psi_tasks.months import Month
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.stability.drift.verdicts import SEVERITY, Verdict
from psi_tasks.stability.values.names import ALL, is_among


def months_to_pool(
    state: MonitorState, measurement: Measurement, evaluations: Mapping[Month, Evaluation]
) -> dict[str, list[int]]:
    """For each product that pools its months, the sound measurements shortly before that have its bins."""
    pooled = {}
    for name in measurement.population_rows:
        window = state.config.product(name).window_months
        if window > 1 and (frozen_in := _frozen_in(state, measurement, name)):
            earlier = [evaluations.get(measurement.month.shift(-back)) for back in range(window - 1, 0, -1)]
            pooled[name] = [
                evaluation.measurement.id
                for evaluation in earlier
                if evaluation
                and _is_sound_for(evaluation, name)
                and evaluation.measurement.scope == measurement.scope
                and _frozen_in(state, evaluation.measurement, name) == frozen_in
            ]
    return {name: ids for name, ids in pooled.items() if ids}


def _frozen_in(state: MonitorState, measurement: Measurement, name: str) -> int | None:
    population = state.baseline_of(measurement).populations.get(name)
    return population.frozen_in if population and measurement.population_rows.get(name) else None


def _is_sound_for(evaluation: Evaluation, product: str) -> bool:
    return not evaluation.provisional and not any(
        (problem.is_load_problem or problem.kind == "unreadable")
        and (is_among(problem.product, [product]) or problem.place == (ALL, None))
        for problem in evaluation.problems
    )


def diluted_products(pooled: Sequence[Verdict], alone: Sequence[Verdict]) -> set[str]:
    """The products in which calm earlier months would soften an alert of this one."""
    return {
        together.product
        for together, own in zip(pooled, alone, strict=True)
        if SEVERITY.get(own.status, 0) > SEVERITY.get(together.status, 0)
    }
