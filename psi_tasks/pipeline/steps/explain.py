"""Looking for the causes of a monitor's shifts, by hand or for a month's leading alerts."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from psi_tasks.config.model import Config
from psi_tasks.errors import InputError, PsiError, describe_unexpected
from psi_tasks.explaining.columns import frozen_groups
from psi_tasks.explaining.explain import explain, groups_to_try, searchable, spelt_as
from psi_tasks.explaining.tables import Side
from psi_tasks.months import Month
from psi_tasks.pipeline.steps import coverage
from psi_tasks.pipeline.steps.progress import announce, observer
from psi_tasks.pipeline.steps.samples import open_sample
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import StoredResults
from psi_tasks.sources import open_source
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.binning.bins import Categories
from psi_tasks.stability.causes.explanation import Explanation, Search
from psi_tasks.stability.drift.checks import CHECKS
from psi_tasks.stability.drift.results import Result
from psi_tasks.stability.drift.verdicts import Verdict
from psi_tasks.stability.values.names import ALL

# Each search reads both sides again, so a run's cost is bounded by these.
_MOST_ALERTS, _MOST_PER_FEATURE, _MOST_COLUMNS = 6, 2, 50
_MOST_CHANGE_IN_PSI = 0.05


def explain_by_hand(
    state: MonitorState, feature: str, month: Month, product: str, against: Sequence[Month], by: str | None
) -> Explanation:
    """With no months to compare with, the reference is the baseline's rows."""
    config, baseline = state.config, state.baselines_for([month])[month]
    product = spelt_as(product, baseline.populations, "product")
    population = baseline.populations[product]
    feature = spelt_as(feature, population.features, "feature")
    announce("Counting")
    with _sides(config, baseline, product, month, against) as sides:
        groups = groups_to_try(population, feature, sides, by, _never_a_cause(config, product))
        return explain(population, feature, sides, groups, config.psi, by, is_against_baseline=not against)


def explain_alerts(state: MonitorState, stored: StoredResults, month: Month) -> None:
    """Stores what it finds. The month goes out whatever happens here."""
    stored.refresh()
    context, measurement = stored.context(month), stored.evaluations[month].measurement
    groups = state.renderer.overview(context).alerts
    # Each feature's worst alert comes before any feature's second.
    leading = [
        group.findings[rank].verdict
        for rank in range(_MOST_PER_FEATURE)
        for group in groups
        if group.findings[rank:]
    ]
    sound = [
        verdict
        for verdict in leading
        if verdict.reason not in CHECKS and not context.months[-1].is_troubled(verdict)
    ]
    found: list[Search] = []
    try:
        for verdict in sound[:_MOST_ALERTS]:
            if (verdict.product, verdict.feature) not in context.searches:
                announce(f"Explaining {verdict.feature}")
                found += _search(state.config, context.result, verdict, [other.feature for other in leading])
    except Exception as error:
        cause = error if isinstance(error, PsiError) else describe_unexpected(error)
        observer.get().remark(f"No more causes were looked for. {cause}")
    if found:
        state.searches.add(measurement.id, found)
        stored.context.cache_clear()


def _search(config: Config, result: Result, verdict: Verdict, alerting: list[str]) -> Iterator[Search]:
    """Nothing unless the source still shows the shift that was measured."""
    assert result.month and verdict.psi
    product, feature, population = (
        verdict.product,
        verdict.feature,
        result.baseline.populations[verdict.product],
    )
    if result.counts[product].months > 1 or not (
        _window(result.baseline, product) or config.baseline.has_own_source
    ):
        return
    with _sides(config, result.baseline, product, result.month, ()) as sides:
        groups = frozen_groups(population) | {
            name: Categories((), all_words=False) for name in coverage.unfrozen_dimensions(config, population)
        }
        groups = searchable(groups, feature, sides, _never_a_cause(config, product))
        # A number that has not moved is seldom the cause, and there may be hundreds of them.
        likely = [name for name, bins in groups.items() if isinstance(bins, Categories) or name in alerting]
        likeliest = sorted(likely, key=lambda name: name not in (*config.dimensions, *alerting))[
            :_MOST_COLUMNS
        ]
        found = explain(
            population, feature, sides, {name: groups[name] for name in likeliest}, result.settings
        )
    if abs(found.comparison.psi / verdict.psi - 1) <= _MOST_CHANGE_IN_PSI:
        yield found.search


def _never_a_cause(config: Config, product: str) -> list[str]:
    """A score follows from its inputs, and an outcome from everything."""
    warehouse, specs = config.warehouse, config.binning_plan.every_spec()
    keys = [warehouse.date_column, warehouse.id_column, warehouse.origination_column]
    return [
        *filter(None, [*keys, warehouse.product_column if product != ALL else None]),
        *(name for name, spec in specs if spec.score),
        *(spec.target for _, spec in specs if spec.target),
        *(outcome.column or name for name, outcome in config.outcomes.items()),
    ]


def _window(baseline: FrozenBaseline, product: str) -> list[Month]:
    return sorted(baseline.populations[baseline.lenders.get(product, product)].monthly_rows)


@contextmanager
def _sides(
    config: Config, baseline: FrozenBaseline, product: str, month: Month, against: Sequence[Month]
) -> Iterator[tuple[Side, Side]]:
    window = _window(baseline, product)
    if not (against or window or config.baseline.has_own_source):
        raise InputError(
            "The baseline has only a scorecard's counts. Name months to compare with, with --against."
        )
    with ExitStack() as stack:
        warehouse = stack.enter_context(open_source(config.warehouse))
        current = Side(warehouse, coverage.warehouse_selection(config, [month]), product)
        reference = current.during(against or window)
        if config.baseline.has_own_source and not against:
            source, selection = stack.enter_context(open_sample(config, window))
            reference = Side(source, replace(selection, product_column=baseline.product_column), product)
        yield (
            (reference if against else replace(reference, population=baseline.lenders.get(product, product))),
            current,
        )
