"""Whether each stored month was loaded whole, given all that is known of the months before it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from psi_tasks.config.model import Config
from psi_tasks.history.records import Reading
from psi_tasks.months import Month
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.drift.problems import Problem
from psi_tasks.stability.loads.census import LoadFacts
from psi_tasks.stability.loads.check import Load, LoadCheck, check_loads, faults_of_any_month
from psi_tasks.stability.loads.volume import RECENT_MONTHS
from psi_tasks.stability.values.names import ALL

# A new level takes three months to become the usual one, and one bad load among them starts that again.
_MONTHS_TO_SETTLE = 2 * RECENT_MONTHS + 1


def load_checks(state: MonitorState, readings: Mapping[Month, Reading]) -> dict[Month, LoadCheck]:
    checks = {}
    for scope in {reading.measurement.scope for reading in readings.values()}:
        of_scope = {
            month: reading for month, reading in readings.items() if reading.measurement.scope == scope
        }
        check = partial(check_loads, closed=state.config.closed_days, is_live_book=scope == "live_book")
        loads = _loads(state, scope, of_scope)
        found = check(loads)
        for month, reading in of_scope.items():
            facts = reading.measurement.facts
            own = LoadCheck(faults_of_any_month(facts)) if reading.provisional else found[month]
            problems = [
                problem
                for problem in own.problems
                if not _is_planned(state.config, problem, month, loads, check)
            ]
            if facts.newly_undated_rows:
                problems.append(Problem("undated", figures={"rows": facts.newly_undated_rows}))
            checks[month] = replace(own, problems=problems)
    return checks


def _is_planned(
    config: Config,
    problem: Problem,
    month: Month,
    loads: Sequence[Load],
    check: Callable[[Sequence[Load]], dict[Month, LoadCheck]],
) -> bool:
    """A product is launched or retired on any day. The whole book's volume is then judged without it."""
    if problem.product != ALL:
        own = config.product(problem.product)
        return own.since == month or (own.until == month and problem.kind != "high_volume")
    changes = {
        name: {"low_volume": own.until, "high_volume": own.since}.get(problem.kind)
        for name, own in config.products.items()
    }
    planned = [
        name
        for name, when in changes.items()
        if when and 0 <= month.ordinal - when.ordinal <= _MONTHS_TO_SETTLE
    ]
    if not planned:
        return False
    others = [load.without(planned) for load in loads if load.month <= month]
    if not others[-1].rows[ALL]:
        return month in changes.values()
    return not any(
        (other.kind, other.product) == (problem.kind, ALL) for other in check(others)[month].problems
    )


def _loads(state: MonitorState, scope: str, readings: Mapping[Month, Reading]) -> list[Load]:
    """A stored reading says most of a month; failing that the baseline does, and then the source."""
    counted = state.history.counted_loads(scope)
    in_baseline: dict[Month, Load] = {}
    measurements = [reading.measurement for reading in readings.values()]
    for version, source in sorted({(one.baseline_version, one.source) for one in measurements}):
        in_baseline |= _baseline_loads(state.stored_baseline(version), source, scope)
    stored = {
        month: Load(month, reading.measurement.population_rows, reading.measurement.facts)
        for month, reading in readings.items()
        if not reading.provisional
    }
    loads = []
    for month, load in sorted((counted | in_baseline | stored).items()):
        if not load.facts.rows_by_day and month in counted and counted[month].rows[ALL] == load.rows[ALL]:
            load = replace(load, facts=replace(counted[month].facts, repeated_rows=load.facts.repeated_rows))
        is_in_baseline = month in in_baseline and in_baseline[month].rows[ALL] == load.rows[ALL]
        loads.append(replace(load, is_in_baseline=is_in_baseline))
    return loads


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
