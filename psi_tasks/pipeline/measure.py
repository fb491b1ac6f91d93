"""The first step: count months in the warehouse, store the counts, and judge them."""

from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import groupby

from psi_tasks import __version__
from psi_tasks.config.load import ConfigFile
from psi_tasks.history.records import Measurement, Reading
from psi_tasks.months import Month
from psi_tasks.pipeline import coverage
from psi_tasks.pipeline.judging import judge_months
from psi_tasks.pipeline.monitor import Monitor, Months, as_months, open_monitor
from psi_tasks.pipeline.progress import announce
from psi_tasks.stability.baseline import FrozenBaseline
from psi_tasks.warehouse import open_source
from psi_tasks.warehouse.source import Source

# Months share one scan, and an interrupted backfill loses at most this many.
_MONTHS_PER_SCAN = 24


def measure(
    config_file: ConfigFile, months: Months, *, force: bool = False, skip_settled: bool = False
) -> dict[Month, int]:
    """Returns the rows found in each month that was read.

    `force` reads settled months too, and lets an empty month replace stored counts.
    """
    asked = as_months(months)
    with open_monitor(config_file) as monitor:
        baselines = {month: monitor.baseline_for(month) for month in asked}
        settled = _settled(monitor, baselines) if skip_settled and not force else []
        unread = {month: baseline for month, baseline in baselines.items() if month not in settled}
        found: dict[Month, int] = {}
        for baseline, scan in _scans(unread):
            announce("Counting", len(found), len(unread) if len(unread) > len(scan) else None)
            # Taken before the source opens, since a server may fix its snapshot then.
            started = datetime.now(UTC)
            with open_source(monitor.config.warehouse) as source:
                found |= _count(monitor, source, baseline, scan, started, force)
            judge_months(monitor, scan)
        judge_months(monitor, settled)
        return found


def counting_queries(config_file: ConfigFile, month: Month) -> list[str]:
    with open_monitor(config_file) as monitor:
        config, baseline = monitor.config, monitor.baseline_for(month)
        with open_source(config.warehouse) as source:
            ledger = coverage.new_ledger(config, baseline, source.names, 1)
            return source.queries(coverage.warehouse_selection(config, [month]), ledger)


def _settled(monitor: Monitor, baselines: dict[Month, FrozenBaseline]) -> list[Month]:
    """Those whose stored counts still answer for this source and baseline."""
    key = coverage.source_key(monitor.config)
    return [
        month
        for month, it in monitor.history.judgements().items()
        if month in baselines
        and it.is_settled
        and (it.measurement.source_key, it.measurement.baseline_version) == (key, baselines[month].version)
    ]


def _scans(baselines: dict[Month, FrozenBaseline]) -> Iterator[tuple[FrozenBaseline, list[Month]]]:
    for _, run in groupby(baselines, key=lambda month: baselines[month].version):
        months = list(run)
        for start in range(0, len(months), _MONTHS_PER_SCAN):
            yield baselines[months[0]], months[start : start + _MONTHS_PER_SCAN]


def _count(
    monitor: Monitor,
    source: Source,
    baseline: FrozenBaseline,
    months: list[Month],
    started: datetime,
    force: bool,
) -> dict[Month, int]:
    config = monitor.config
    ledger = coverage.new_ledger(config, baseline, source.names, len(months))
    facts = source.count(coverage.warehouse_selection(config, months), ledger)
    key, last_complete = coverage.source_key(config), Month.last_complete(started, config.zone)
    readings = []
    for month, counts, of_month in zip(months, ledger.totals(), facts, strict=True):
        measurement = Measurement(
            month=month,
            baseline_version=baseline.version,
            source=source.description,
            source_key=key,
            scope=coverage.scope(config),
            population_rows={name: counted.rows for name, counted in counts.items()},
            facts=of_month,
            code_version=__version__,
        )
        reading = Reading(
            measurement, started.isoformat(timespec="microseconds"), month > last_complete, force
        )
        readings.append((reading, counts))
    monitor.history.add_readings(baseline, readings)
    return {reading.measurement.month: reading.measurement.rows for reading, _ in readings}
