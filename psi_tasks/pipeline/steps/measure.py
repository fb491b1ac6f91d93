"""The first step: count months in the warehouse, and store the counts if they may replace those stored."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import batched, groupby
from typing import NamedTuple

from psi_tasks import clock
from psi_tasks.errors import MonthsFailedError, PsiError, TransientError
from psi_tasks.history.records import Reading
from psi_tasks.history.replacement import CheckedReading, decide
from psi_tasks.history.store import current_readings
from psi_tasks.months import Month
from psi_tasks.pipeline.steps import coverage
from psi_tasks.pipeline.steps.evaluating.evaluate import Evaluator
from psi_tasks.pipeline.steps.progress import announce
from psi_tasks.pipeline.steps.refusals import standing_refusals
from psi_tasks.pipeline.steps.scan import Scan, scan_months
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.sources import open_source
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.counting.counts import PeriodCounts
from psi_tasks.stability.values.names import is_among

# Months share one scan, and an interrupted backfill loses at most this many.
MONTHS_PER_SCAN = 24


class Measured(NamedTuple):
    """What reading one month came to."""

    rows: int
    refusal: str | None = None
    """Why the stored month stands, and how to replace it."""
    is_new_refusal: bool = False


def measure(
    state: MonitorState, months: list[Month], force: bool, more_follow: bool
) -> dict[Month, Measured]:
    """One month's failure stops no other. It is raised once the others are stored."""
    started = clock.timestamp()
    baselines = state.baselines_for(months)
    scans = list(_scans(baselines))
    rows: dict[Month, int] = {}
    failures: dict[Month, PsiError] = {}
    while scans:
        some = scans.pop(0)
        announce("Counting", len(rows), len(months) if len(months) > len(some) else None)
        try:
            rows |= _read(
                state, baselines[some[0]], some, force, is_latest=months[-1] in some and not more_follow
            )
        except TransientError:
            raise
        except PsiError as error:
            if len(some) == 1:
                failures[some[0]] = error
            else:
                scans[:0] = some[: len(some) // 2], some[len(some) // 2 :]

    refusals = standing_refusals(state.history.all_readings())
    measured = {month: Measured(found) for month, found in rows.items()}
    for month in refusals.keys() & rows.keys():
        refused = refusals[month]
        measured[month] = Measured(
            rows[month], state.renderer.notice(refused.notice), refused.since >= started
        )
    if failures:
        raise MonthsFailedError(failures, measured)
    return measured


def unread_months(state: MonitorState, months: list[Month]) -> list[Month]:
    """All but those that are settled, and whose stored counts still answer for this source and baseline."""
    key, evaluations = coverage.source_key(state.config), state.history.evaluations()
    return [
        month
        for month, baseline in state.baselines_for(months).items()
        if not (stored := evaluations.get(month))
        or not stored.is_settled
        or (stored.measurement.source_key, stored.measurement.baseline_version) != (key, baseline.version)
    ]


def counting_queries(state: MonitorState, month: Month) -> list[str]:
    config, baseline = state.config, state.baselines_for([month])[month]
    with open_source(config.warehouse) as source:
        shapes = coverage.shapes_to_count(config, baseline, source.names)
        queries = source.queries(coverage.warehouse_selection(config, [month]), shapes)
    return [config.warehouse.without_secrets(query) for query in queries]


def _scans(baselines: Mapping[Month, FrozenBaseline]) -> Iterator[list[Month]]:
    for _, run in groupby(baselines, key=lambda month: baselines[month].version):
        yield from map(list, batched(run, MONTHS_PER_SCAN, strict=False))


def _read(
    state: MonitorState, baseline: FrozenBaseline, months: list[Month], force: bool, *, is_latest: bool
) -> dict[Month, int]:
    scan = scan_months(state, baseline, months, force)
    with state.database.writing():
        _store(state, baseline, scan, is_latest)
    return {reading.measurement.month: reading.measurement.rows for reading, _ in scan.readings}


def _store(state: MonitorState, baseline: FrozenBaseline, scan: Scan, is_latest: bool) -> None:
    history = state.history
    state.keep_baseline(baseline)
    history.add_counted_loads(coverage.scope(state.config), scan.earlier_loads)

    earlier = history.all_readings()
    evaluator = Evaluator(state, current_readings(earlier))
    for reading, counts in scan.readings:
        month = reading.measurement.month
        stored = evaluator.readings.get(month)
        reports_new_rows = is_latest and reading is scan.readings[-1][0]
        reading = _with_undated_rows(reading, stored, earlier if reports_new_rows else None)
        if stored is None:
            reading = decide(None, CheckedReading(reading, counts, []))
        else:
            stored_counts = history.counts(stored.measurement.id)
            counts = _with_removed_features(state, reading, counts, stored, stored_counts)
            reading = decide(evaluator.checked(stored, stored_counts), evaluator.checked(reading, counts))
        history.add_reading(reading, counts)
        if not reading.refusal:
            evaluator.readings[month] = reading


def _with_undated_rows(reading: Reading, stored: Reading | None, earlier: list[Reading] | None) -> Reading:
    """Undated rows are in no month. The latest month of the read that first finds them reports them."""
    facts = reading.measurement.facts
    rows = stored.measurement.facts.newly_undated_rows if stored else 0
    if earlier is not None:
        before = [reading for reading in earlier if not reading.refusal][-1:]
        reported = sum(reading.measurement.facts.undated_rows for reading in before)
        rows += max(facts.undated_rows - reported, 0)
    facts = replace(facts, newly_undated_rows=min(rows, facts.undated_rows))
    return replace(reading, measurement=replace(reading.measurement, facts=facts))


def _with_removed_features(
    state: MonitorState, reading: Reading, counts: PeriodCounts, stored: Reading, stored_counts: PeriodCounts
) -> PeriodCounts:
    """A feature that the config no longer lists keeps the counts that it had."""
    if not state.have_same_bins(reading.measurement.baseline_version, stored.measurement.baseline_version):
        return counts
    kept = dict(counts)
    for name in counts.keys() & stored_counts.keys():
        listed = state.config.binning_plan.features_of(name)
        removed = {
            feature: counted
            for feature, counted in stored_counts[name].features.items()
            if feature not in counts[name].features and not is_among(feature, listed)
        }
        kept[name] = replace(counts[name], features=counts[name].features | removed)
    return kept
