"""Looking for the causes of a monitor's shifts, by hand or for a month's leading alerts."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cache
from itertools import batched

from psi_tasks.config.model import Config
from psi_tasks.errors import InputError, PsiError, describe_unexpected
from psi_tasks.explaining.columns import frozen_groups
from psi_tasks.explaining.explain import explain, groups_to_try, searchable, spelt_as
from psi_tasks.explaining.tables import Shift, Side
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

# The search reads both sides again, so a run's cost is bounded by these.
_MOST_ALERTS, _MOST_PER_FEATURE, _MOST_COLUMNS = 6, 2, 50
# An engine groups by all the features of a pass at once, and their bins multiply.
_FEATURES_PER_PASS = 3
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
    with _sides(config, baseline, month, against) as sides_of:
        sides = sides_of(product)
        groups = groups_to_try(population, feature, sides, by, _never_a_cause(config, product))
        shift = Shift(feature, population.features[feature], *sides, groups)
        return explain([shift], config.psi, by, is_against_baseline=not against)[0]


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
    owed = [
        verdict
        for verdict in sound[:_MOST_ALERTS]
        if (verdict.product, verdict.feature) not in context.searches
        and _has_rows_to_compare(state.config, context.result, verdict.product)
    ]
    features = list(dict.fromkeys(verdict.feature for verdict in owed))
    found: list[Search] = []
    try:
        for some in batched(features, _FEATURES_PER_PASS, strict=False):
            announce(f"Explaining {', '.join(some)}")
            verdicts = [verdict for verdict in owed if verdict.feature in some]
            found += _search(state.config, context.result, verdicts, [other.feature for other in leading])
    except Exception as error:
        cause = error if isinstance(error, PsiError) else describe_unexpected(error)
        observer.get().remark(f"No more causes were looked for. {cause}")
    if found:
        state.searches.add(measurement.id, found)
        stored.context.cache_clear()


def _has_rows_to_compare(config: Config, result: Result, product: str) -> bool:
    return result.counts[product].months == 1 and bool(
        _window(result.baseline, product) or config.baseline.has_own_source
    )


def _search(config: Config, result: Result, verdicts: Sequence[Verdict], alerting: list[str]) -> list[Search]:
    """Only of the shifts that the source still shows as they were measured."""
    assert result.month
    with _sides(config, result.baseline, result.month, ()) as sides_of:
        shifts = [
            _shift(config, result, verdict, sides_of(verdict.product), alerting) for verdict in verdicts
        ]
        explained = explain(shifts, result.settings)
    measured = {(verdict.product, verdict.feature): verdict.psi for verdict in verdicts}
    return [
        found.search
        for found in explained
        if (psi := measured[found.search.product, found.search.feature])
        and abs(found.comparison.psi / psi - 1) <= _MOST_CHANGE_IN_PSI
    ]


def _shift(
    config: Config, result: Result, verdict: Verdict, sides: tuple[Side, Side], alerting: list[str]
) -> Shift:
    feature, population = verdict.feature, result.baseline.populations[verdict.product]
    groups = frozen_groups(population) | {
        name: Categories((), all_words=False) for name in coverage.unfrozen_dimensions(config, population)
    }
    groups = searchable(groups, feature, sides, _never_a_cause(config, verdict.product))
    # A number that has not moved is seldom the cause, and there may be hundreds of them.
    likely = [name for name, bins in groups.items() if isinstance(bins, Categories) or name in alerting]
    likeliest = sorted(likely, key=lambda name: name not in (*config.dimensions, *alerting))[:_MOST_COLUMNS]
    return Shift(feature, population.features[feature], *sides, {name: groups[name] for name in likeliest})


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
    return sorted(baseline.populations[baseline.baseline_from.get(product, product)].monthly_rows)


@contextmanager
def _sides(
    config: Config, baseline: FrozenBaseline, month: Month, against: Sequence[Month]
) -> Iterator[Callable[[str], tuple[Side, Side]]]:
    """A product's reference and current rows."""
    with ExitStack() as stack:
        warehouse = stack.enter_context(open_source(config.warehouse))
        sample_of = cache(lambda window: stack.enter_context(open_sample(config, window)))

        def sides_of(product: str) -> tuple[Side, Side]:
            current = Side(warehouse, coverage.warehouse_selection(config, [month]), product)
            window, origin = _window(baseline, product), baseline.baseline_from.get(product, product)
            if against:
                return current.during(against), current
            if config.baseline.has_own_source:
                source, selection = sample_of(tuple(window))
                return Side(
                    source, replace(selection, product_column=baseline.product_column), origin
                ), current
            if not window:
                raise InputError(
                    "The baseline has only a scorecard's counts. Name months to compare with, with --against."
                )
            return replace(current.during(window), population=origin), current

        yield sides_of
