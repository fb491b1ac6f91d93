"""Explaining a shift between two DataFrames."""

import sys
from datetime import date

from psi_tasks.errors import InputError
from psi_tasks.explaining.explain import explain, groups_to_try, spelt_as
from psi_tasks.explaining.tables import Shift, Side
from psi_tasks.months import DaySpan
from psi_tasks.sources.roles.column_sample import sample_columns
from psi_tasks.sources.source import Selection, Source
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.causes.explanation import Explanation
from psi_tasks.stability.settings import PsiSettings

_MOST_DAYS = 1000


def explain_frames(
    baseline: FrozenBaseline,
    feature: str,
    product: str,
    sources: tuple[Source, Source],
    by: str | None,
    date_column: str | None,
    settings: PsiSettings,
    *,
    is_against_baseline: bool,
) -> Explanation:
    """`sources` are the reference and the current rows."""
    product = spelt_as(product, baseline.populations, "product")
    population, column = baseline.populations[product], baseline.product_column
    feature = spelt_as(feature, population.features, "feature")
    periods = [_span(sources[1], date_column)] if date_column else []
    sides = (
        Side(sources[0], Selection(product_column=column), product),
        Side(sources[1], Selection(periods, date_column=date_column, product_column=column), product),
    )
    never = [*(baseline.scores or ()), *(outcome.column for outcome in population.frozen_outcomes.values())]
    groups = groups_to_try(population, feature, sides, by, never)
    return explain(
        [Shift(feature, population.features[feature], *sides, groups)],
        settings,
        by,
        is_against_baseline=is_against_baseline,
    )[0]


def _span(source: Source, date_column: str) -> DaySpan:
    days = sample_columns(source, only=[date_column], most_values=sys.maxsize)[0].as_days()
    if not days.all() or days.max() - days.min() > _MOST_DAYS:
        raise InputError(
            f"'{date_column}' must date every row, within {_MOST_DAYS:,} days. Drop the others first."
        )
    return DaySpan(date.fromordinal(int(days.min())), date.fromordinal(int(days.max())))
