"""Opening the loans that a baseline or an outcome is counted from, which may live apart from the
warehouse.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from psi_tasks.config.model import Config
from psi_tasks.config.sources import Outcome, SampleSettings
from psi_tasks.errors import PsiError
from psi_tasks.months import Month, Period
from psi_tasks.pipeline.steps import coverage
from psi_tasks.sources import open_source
from psi_tasks.sources.source import Selection, Source
from psi_tasks.stability.loads.census import Census
from psi_tasks.stability.values.names import ALL


@contextmanager
def open_sample(config: Config, months: Sequence[Month]) -> Iterator[tuple[Source, Selection]]:
    """The modelling sample."""
    if config.baseline.has_own_source:
        with _open_apart(config, config.baseline, months, config.warehouse.date_column) as opened:
            yield opened
    else:
        with open_source(config.warehouse) as source:
            yield source, coverage.warehouse_selection(config, months)


@contextmanager
def open_outcome(
    config: Config, outcome: Outcome, months: Sequence[Month]
) -> Iterator[tuple[Source, Selection]]:
    """The loans that were booked in these months, where their outcome is found."""
    warehouse = config.warehouse
    if outcome.has_own_source:
        booked_on = warehouse.origination_column or warehouse.date_column
        with _open_apart(config, outcome, months, booked_on) as (source, selection):
            product_column, id_column = (
                name if name and name in source.names else None
                for name in (warehouse.product_column, warehouse.id_column)
            )
            yield source, replace(selection, product_column=product_column, id_column=id_column)
        return
    # A snapshot of the month of booking cannot know the outcome. The one at maturity does.
    wait = outcome.after_months if warehouse.snapshot == "last" else 0
    selection = coverage.warehouse_selection(config, [month.shift(wait) for month in months])
    with open_source(warehouse) as source:
        yield source, replace(selection, months_on_book=wait)


@contextmanager
def _open_apart(
    config: Config, own: SampleSettings, months: Sequence[Month], usual_date_column: str
) -> Iterator[tuple[Source, Selection]]:
    warehouse, renamed = config.warehouse, dict(own.columns)
    if warehouse.product_column and own.product_column:
        renamed[warehouse.product_column] = own.product_column
    date_column = (own.date_column or usual_date_column) if months else None
    date_format = own.date_format or (None if own.date_column else warehouse.date_format)
    settings = own.model_copy(
        update={
            "url": None if own.file else own.url or warehouse.url,
            "date_column": date_column,
            "dialect": own.dialect if own.url else own.dialect or warehouse.dialect,
        }
    )
    with open_source(settings, renamed) as source:
        yield (
            source,
            Selection(months, config.zone, date_column, date_format, counts_undated=warehouse.count_undated),
        )


_HARMLESS_REPEATS = 0.01


def require_one_row_per_loan(source: str, census: Census, period: Period | None = None) -> None:
    periods = [period] if period else list(census.repeated_rows)
    repeated = sum(census.repeated_rows.get(period, 0) for period in periods)
    if repeated > _HARMLESS_REPEATS * sum(census.rows(period)[ALL] for period in periods):
        raise PsiError(f"{repeated:,} rows of {source} repeat a loan. Outcomes need one row for each.")
