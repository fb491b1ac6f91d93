"""One pass over the warehouse: the counts of some months, and what shows whether they were loaded well."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from psi_tasks import clock
from psi_tasks.errors import InputError
from psi_tasks.history.records import Measurement, Reading
from psi_tasks.months import EARLIEST_YEAR, Month
from psi_tasks.pipeline.steps import coverage
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.sources import open_source
from psi_tasks.sources.source import Source
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.counting.counts import PeriodCounts, PopulationCounts
from psi_tasks.stability.loads.census import Census
from psi_tasks.stability.loads.check import MONTHS_TO_LOOK_BACK, Load
from psi_tasks.stability.values.names import ALL, match_key
from psi_tasks.stability.values.privacy import may_be_named
from psi_tasks.version import __version__

UNNAMED_PRODUCTS = "(unnamed)"


class Scan(NamedTuple):
    """Readings that are not yet stored."""

    readings: list[tuple[Reading, PeriodCounts]]
    earlier_loads: list[Load]
    """Of the months before, where history could not say what is usual."""


def scan_months(state: MonitorState, baseline: FrozenBaseline, months: list[Month], force: bool) -> Scan:
    config, stored = state.config, state.history.readings()
    earlier = _months_without_a_load(state, months, stored)
    # Taken before the source opens, since a server may fix its snapshot then.
    started = clock.now()
    with open_source(config.warehouse) as source:
        counts, census = _count(state, source, baseline, months, earlier)
        copies = [
            month
            for month in months
            if _copies_last_month(state, source, baseline, month, counts, census, stored)
        ]

    given = [
        *config.binning_plan.named_products,
        *(name for reading in stored.values() for name in reading.measurement.population_rows),
    ]
    names = _product_names(census, [*given, *baseline.populations, ALL])
    last_complete = config.last_complete_month(started)
    readings = []
    for month in months:
        of_month = _named_counts(counts[month], names)
        measurement = Measurement(
            month=month,
            baseline_version=baseline.version,
            source=source.description,
            source_key=coverage.source_key(config),
            source_path=coverage.source_path(config),
            scope=coverage.scope(config),
            population_rows={name: counted.rows for name, counted in of_month.items()},
            facts=replace(_named_load(census, month, names).facts, copies_last_month=month in copies),
            lenders={
                name: origin
                for name, origin in baseline.baseline_from.items()
                if name in of_month or config.product(name).since
            },
            code_version=__version__,
        )
        reading = Reading(
            measurement=measurement,
            started_at=clock.timestamp(started),
            provisional=month > last_complete,
            forced=force,
        )
        readings.append((reading, of_month))
    return Scan(readings, [_named_load(census, month, names) for month in earlier if month <= last_complete])


def _months_without_a_load(
    state: MonitorState, months: list[Month], stored: Mapping[Month, Reading]
) -> list[Month]:
    known = {month for month, reading in stored.items() if reading.measurement.facts.rows_by_day}
    known |= state.history.counted_loads(coverage.scope(state.config)).keys()
    earlier = {
        month.shift(-back)
        for month in months
        for back in range(1, MONTHS_TO_LOOK_BACK + 1)
        if month.first_day.year > EARLIEST_YEAR
    }
    # Last month's rows tell whether this one could be a copy of it.
    unmeasured = {month.shift(-1) for month in months if month.shift(-1) not in stored}
    return sorted(((earlier - known) | unmeasured) - set(months))


def _count(
    state: MonitorState, source: Source, baseline: FrozenBaseline, months: list[Month], earlier: list[Month]
) -> tuple[dict[Month, PeriodCounts], Census]:
    config = state.config
    selection = replace(coverage.warehouse_selection(config, months), earlier_periods=earlier)
    periods, census = coverage.count(config, baseline, source, selection)
    return dict(zip(months, periods, strict=True)), census


def _copies_last_month(
    state: MonitorState,
    source: Source,
    baseline: FrozenBaseline,
    month: Month,
    counts: Mapping[Month, PeriodCounts],
    census: Census,
    stored: Mapping[Month, Reading],
) -> bool:
    whole, before = counts[month][ALL], month.shift(-1)
    if whole.rows < max(state.config.psi.min_rows, 1) or not whole.features:
        return False
    reading = stored.get(before)
    rows = reading.measurement.rows if reading else census.rows(before)[ALL]
    if before in counts:
        last_month = counts[before][ALL]
    elif rows != whole.rows:
        return False
    elif reading and reading.measurement.baseline_version == baseline.version:
        last_month = state.history.counts(reading.measurement.id)[ALL]
    else:
        try:
            last_month = _count(state, source, baseline, [before], [])[0][before][ALL]
        except InputError:  # which this month would have met too, if it were a copy
            return False
    shared = whole.features.keys() & last_month.features.keys()
    return bool(shared) and all(
        whole.features[name].bins == last_month.features[name].bins for name in shared
    )


def _product_names(census: Census, given: Collection[str]) -> dict[str, str]:
    """By its key, the name of each product that may have one. A known product keeps its spelling."""
    names: dict[str, str] = {}
    for month in census.rows_by_day:
        for name, rows in census.rows(month).items():
            if may_be_named(name, rows, ()):
                names.setdefault(match_key(name), name)
    return names | {match_key(name): name for name in given}


def _named_counts(counts: PeriodCounts, names: Mapping[str, str]) -> PeriodCounts:
    """Only the baseline's products have features, and those keep their names."""
    named = {name: counted for name, counted in counts.items() if counted.features or name == ALL}
    others = _named_rows(((name, counts[name].rows) for name in counts if name not in named), names)
    return named | {name: PopulationCounts(rows) for name, rows in others.items()}


def _named_rows(rows: Iterable[tuple[str, int]], names: Mapping[str, str]) -> dict[str, int]:
    named = Counter[str]()
    for name, count in rows:
        named[names.get(match_key(name), UNNAMED_PRODUCTS)] += count
    return dict(named)


def _named_load(census: Census, month: Month, names: Mapping[str, str]) -> Load:
    facts = census.facts(month)
    days = {names[key]: rows for name, rows in facts.rows_by_day.items() if (key := match_key(name)) in names}
    return Load(month, _named_rows(census.rows(month).items(), names), replace(facts, rows_by_day=days))
