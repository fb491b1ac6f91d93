"""The modelling sample: where it lives, and what is learned from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from psi_tasks.config.model import Config
from psi_tasks.errors import PsiError, listed
from psi_tasks.months import Month
from psi_tasks.pipeline.steps import coverage
from psi_tasks.pipeline.steps.freezing.scorecards import populations_from_counts, read_scorecards
from psi_tasks.pipeline.steps.freezing.snapshots import require_answer_on_snapshots
from psi_tasks.pipeline.steps.progress import announce
from psi_tasks.pipeline.steps.samples import open_sample
from psi_tasks.sources.source import Source
from psi_tasks.stability.baseline.fit import Notes, freeze_populations
from psi_tasks.stability.baseline.frozen import Population
from psi_tasks.stability.baseline.profile import Profile
from psi_tasks.stability.binning.plan import BinningPlan
from psi_tasks.stability.counting.accumulator import Shape
from psi_tasks.stability.counting.counts import PeriodCounts
from psi_tasks.stability.loads.census import Census
from psi_tasks.stability.loads.volume import RECENT_MONTHS
from psi_tasks.stability.values.names import ALL, is_among


@dataclass(frozen=True)
class Fitted:
    """The bins and counts of a modelling sample, before they are given a version."""

    populations: dict[str, Population]
    source: str
    product_column: str | None
    periods: dict[Month, PeriodCounts] = field(default_factory=dict)


def fit(config: Config, notes: Notes) -> Fitted:
    if not (config.baseline.months or config.baseline.has_own_source):
        return _from_scorecard_counts(config, notes)
    with open_sample(config, config.baseline.months) as (source, selection):
        binning_plan = binning_plan_for(config, source, notes)
        source.names.require(binning_plan.columns())
        if not config.baseline.has_own_source:
            require_answer_on_snapshots(config, source, config.baseline.months[-1])
        scorecards = read_scorecards(config, source, notes)
        profile = Profile(
            binning_plan, scorecards, text_may_be_numeric=source.text_may_be_numeric, bounded=True
        )
        announce("Reading the baseline")
        profile.fill(partial(source.read, selection))
        if not profile.rows:
            window = (
                f" from {config.baseline.start} to {config.baseline.end}" if config.baseline.months else ""
            )
            raise PsiError(
                f"There are no rows{window} in {source.description}. Check the `baseline` section."
            )

        censuses: list[Census] = []

        def count(shapes: Mapping[str, Shape]) -> list[PeriodCounts]:
            announce("Counting the baseline")
            by_product = replace(selection, product_column=binning_plan.product_column)
            periods, census = source.count(by_product, shapes)
            if not censuses:
                source.prove(by_product, census, lambda _: shapes)
            if streamed := source.streamed(by_product, shapes):
                notes.add(streaming_note(streamed))
            censuses.append(census)
            if repeated := sum(census.repeated_rows.values()):
                notes.add(f"{repeated:,} rows repeat a loan within its month. Check for a double load.")
            if census.undated_rows:
                notes.add(f"{census.undated_rows:,} rows have no usable date, and were left out.")
            return periods

        populations, periods = freeze_populations(profile, config.baseline.months, count, notes)
        if unknown := [name for name in scorecards.by_population if not is_among(name, populations)]:
            notes.add(f"The scorecard has bins for {listed(unknown)}, but the baseline has no such product.")
        _remark_on_window(config, populations, notes)
        if not config.baseline.has_own_source:
            facts = map(censuses[0].facts, config.baseline.months[-RECENT_MONTHS:])
            short = [of_month.days_short for of_month in facts if of_month.days_short is not None]
            populations = {
                name: replace(population, scope=coverage.scope(config), days_short=min(short, default=None))
                for name, population in populations.items()
            }
        by_month = dict(zip(config.baseline.months, periods, strict=False))
        return Fitted(populations, source.description, binning_plan.product_column, by_month)


def streaming_note(features: Sequence[str]) -> str:
    return (
        f"The engine does not count {listed(features)}: each row's value is fetched and counted here. "
        "The figures are the same, but it takes longer. The causes are numbers stored as text, text that the "
        "engine groups without regard to accents, and `dialect: stream`."
    )


def binning_plan_for(config: Config, source: Source, notes: Notes) -> BinningPlan:
    """A sample that lives apart may lack the product column and dimensions."""
    binning_plan = config.binning_plan
    if not config.baseline.has_own_source:
        return binning_plan
    if absent := [name for name in binning_plan.dimensions if name not in source.names]:
        notes.add(f"The modelling sample has no {listed(absent)}, so shifts cannot be split by it.")
        binning_plan = replace(
            binning_plan, dimensions=[name for name in binning_plan.dimensions if name not in absent]
        )
    column = binning_plan.product_column
    if column and column not in source.names and not config.baseline.product_column:
        notes.add(f"The modelling sample has no product column '{column}', so only {ALL} is judged.")
        features = {name: spec for name, spec in binning_plan.features_of(ALL).items() if name != column}
        general = {name: spec for name, spec in binning_plan.features.items() if name in features}
        binning_plan = replace(binning_plan, features=general, product_features={}, product_column=None)
    return binning_plan


def _remark_on_window(config: Config, populations: dict[str, Population], notes: Notes) -> None:
    whole = populations[ALL]
    if empty := [month for month, rows in whole.monthly_rows.items() if not rows]:
        notes.add(f"The window has no rows in {listed(empty)}.")
    if max(whole.monthly_rows, default="") > config.last_complete_month():
        notes.add("The window includes a month that has not ended.")
    if whole.sampled_rows:
        notes.add(f"Cuts come from a sample of {whole.sampled_rows:,} rows. The counts are exact.")


def _from_scorecard_counts(config: Config, notes: Notes) -> Fitted:
    populations = populations_from_counts(config, read_scorecards(config, None, notes))
    product_column = config.warehouse.product_column if populations.keys() - {ALL} else None
    if config.warehouse.product_column and not product_column:
        notes.add(f"The scorecard's counts are of the whole book, so only {ALL} is judged.")
    return Fitted(populations, "the scorecard's counts", product_column)
