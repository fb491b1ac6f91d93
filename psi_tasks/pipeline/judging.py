"""Keeps each month's verdicts in step with its counts and the config. It needs no query."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from psi_tasks import __version__
from psi_tasks.history.records import Judgement, Measurement, Reading
from psi_tasks.history.store import History
from psi_tasks.months import Month
from psi_tasks.pipeline import coverage
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.pipeline.progress import tracked
from psi_tasks.stability.adhoc import now
from psi_tasks.stability.baseline import FrozenBaseline
from psi_tasks.stability.counts import PeriodCounts, pool
from psi_tasks.stability.names import ALL, digest
from psi_tasks.stability.problems import RECENT_MONTHS, Volume, find_problems
from psi_tasks.stability.verdicts import SEVERITY, Verdict, judge

_MONTHS_TO_LOOK_BACK = 6


def judge_months(monitor: Monitor, months: Sequence[Month]) -> None:
    config, history = monitor.config, monitor.history
    readings, stored = history.readings(), history.judgements()
    versions = {baseline.version: baseline for baseline in monitor.baseline_files}
    judged = []
    for month in tracked("Judging", months):
        reading = readings[month]
        measurement = reading.measurement
        if not (baseline := versions.get(measurement.baseline_version)):
            continue
        watched = coverage.watched(
            config, baseline, monitor.baseline_files[-1], month, measurement.population_rows
        )
        recent = [] if reading.provisional else _recent_volumes(measurement, baseline, readings)
        pooled = {
            name: earlier
            for name in watched
            if (
                earlier := _to_pool(measurement, name, config.product(name).window_months, readings, versions)
            )
        }
        settings, thresholds = config.psi.model_dump(), config.thresholds.model_dump(exclude_none=True)
        inputs = [
            measurement.id,
            reading.provisional,
            watched,
            recent,
            pooled,
            settings,
            thresholds,
            __version__,
        ]
        if month in stored and stored[month].digest == digest(inputs):
            continue
        judgement = Judgement(
            measurement=measurement,
            digest=digest(inputs),
            measured_at=reading.started_at[:19] + reading.started_at[-6:],
            judged_at=now(),
            provisional=reading.provisional,
            settings=settings,
            thresholds=thresholds,
            code_version=__version__,
        )
        own = history.counts(measurement.id)
        verdicts_on = partial(
            judge, baseline, watched=watched, thresholds=config.thresholds, settings=config.psi
        )
        verdicts = verdicts_on(pooled_counts(history, own, pooled))
        if pooled and (diluted := _diluted(verdicts, verdicts_on(own))):
            pooled = {name: ids for name, ids in pooled.items() if name not in diluted}
            verdicts = verdicts_on(pooled_counts(history, own, pooled))
        problems = find_problems(baseline, own, verdicts, measurement.facts, recent)
        judged.append((replace(judgement, pooled=pooled, problems=problems), verdicts))
    if judged:
        history.add_judgements(judged)


def _diluted(pooled: Sequence[Verdict], alone: Sequence[Verdict]) -> set[str]:
    """The products in which calm earlier months would soften an alert of this one."""
    pairs = zip(pooled, alone, strict=True)
    return {it.product for it, own in pairs if SEVERITY.get(own.status, 0) > SEVERITY.get(it.status, 0)}


def pooled_counts(history: History, own: PeriodCounts, pooled: Mapping[str, list[int]]) -> PeriodCounts:
    earlier = {it: history.counts(it) for it in {it for ids in pooled.values() for it in ids}}
    return own | {name: pool([own[name], *(earlier[it][name] for it in ids)]) for name, ids in pooled.items()}


def _earlier(measurement: Measurement, months: int, readings: Mapping[Month, Reading]) -> list[Measurement]:
    """Ended months shortly before this one, with rows of the same kind."""
    return [
        it.measurement
        for month, it in readings.items()
        if 0 < measurement.month.ordinal - month.ordinal <= months
        and it.measurement.rows
        and not it.provisional
        and it.measurement.scope == measurement.scope
    ]


def _to_pool(
    measurement: Measurement,
    name: str,
    window: int,
    readings: Mapping[Month, Reading],
    versions: Mapping[int, FrozenBaseline],
) -> list[int]:
    def frozen_in(it: Measurement) -> int | None:
        baseline = versions.get(it.baseline_version)
        population = baseline.populations.get(name) if baseline else None
        return population.frozen_in if population and it.population_rows.get(name) else None

    if window == 1 or frozen_in(measurement) is None:
        return []
    return [
        it.id for it in _earlier(measurement, window - 1, readings) if frozen_in(it) == frozen_in(measurement)
    ]


def _recent_volumes(
    measurement: Measurement, baseline: FrozenBaseline, readings: Mapping[Month, Reading]
) -> list[Volume]:
    """The baseline's own last months stand in until history has enough."""
    volumes: dict[Month, Volume] = {}
    month, whole = measurement.month, baseline.populations.get(ALL)
    if whole and (baseline.source, whole.scope) == (measurement.source, measurement.scope):
        for earlier in (it for it, rows in whole.monthly_rows.items() if rows and it < month):
            rows = {name: it.monthly_rows.get(earlier, 0) for name, it in baseline.populations.items()}
            volumes[earlier] = Volume(rows, whole.days_short, month.ordinal - earlier.ordinal > RECENT_MONTHS)
    for it in _earlier(measurement, _MONTHS_TO_LOOK_BACK, readings):
        undated = it.facts.undated_rows if Month(readings[it.month].started_at[:7]) <= month else 0
        volumes[it.month] = Volume(it.population_rows, it.facts.days_short, undated_rows=undated)
    latest = [volumes[it] for it in sorted(volumes)[-RECENT_MONTHS:]]
    return [it for it in latest if not it.is_long_ago] or latest
