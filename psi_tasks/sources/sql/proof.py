"""Proving an engine on the user's own table: some days are counted both by it and by Python."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import timedelta

from psi_tasks.errors import PsiError, listed
from psi_tasks.months import DaySpan, place_of
from psi_tasks.sources.dates import parse_day
from psi_tasks.sources.source import Selection
from psi_tasks.stability.counting.counts import PeriodCounts
from psi_tasks.stability.loads.census import Census
from psi_tasks.stability.values.arrays import distinct_values
from psi_tasks.stability.values.batch import Batch
from psi_tasks.stability.values.names import ALL

_ENOUGH_ROWS = 5_000


def slice_of(selection: Selection, census: Census) -> Selection:
    """The last days that have enough rows. An undated sample has no part but the whole."""
    whole = Selection(
        zone=selection.zone,
        product_column=selection.product_column,
        needs_census=False,
        counts_undated=selection.counts_undated,
    )
    if not (periods := [period for period in selection.periods if period in census.rows_by_day]):
        return replace(selection, needs_census=False)
    days = [(day, rows) for day, rows in enumerate(census.rows_by_day[periods[-1]][ALL]) if rows]
    first, total = days[-1][0], 0
    for day, rows in reversed(days):
        if total < _ENOUGH_ROWS:
            first, total = day, total + rows
    span = DaySpan(*(periods[-1].first_day + timedelta(days=day) for day in (first, days[-1][0])))
    return replace(
        whole, periods=[span], date_column=selection.date_column, date_format=selection.date_format
    )


def with_dates_checked(batches: Iterable[Batch], selection: Selection, source: str) -> Iterator[Batch]:
    """Each batch must have the date column."""
    for batch in batches:
        values = distinct_values(batch.columns[str(selection.date_column)])[1][:-1]
        days = {parse_day(value, selection.date_format, selection.zone) for value in values}
        if any(day and place_of(day, selection.periods) is None for day in days):
            raise PsiError(
                f"{source} takes rows of other days than it is asked for, so its months would be wrong. "
                f"Convert '{selection.date_column}' to a plain date in a `query`."
            )
        yield batch


def require_agreement(by_engine: PeriodCounts, by_python: PeriodCounts, source: str) -> None:
    differing = {feature for (_, feature), _ in _figures(by_engine).items() ^ _figures(by_python).items()}
    if differing:
        raise PsiError(
            f"{source} counts {listed(sorted(differing))} otherwise than Python does, on the same rows. "
            "Set `dialect: stream` beside its `url`, so that Python does the counting. If the table was "
            "being loaded, try again first."
        )


def _figures(counts: PeriodCounts) -> Mapping[tuple[str, str], object]:
    """By population and feature. Which spelling names a category is left to the engine."""
    figures: dict[tuple[str, str], object] = {
        (name.casefold(), "the rows"): counted.rows for name, counted in counts.items()
    }
    for name, counted in counts.items():
        for feature, of in counted.features.items():
            groups = tuple(sorted(bins for by_group in of.groups.values() for bins in by_group.values()))
            figures[name.casefold(), feature] = (
                of.bins,
                of.below,
                of.above,
                of.unseen,
                tuple(of.buckets),
                groups,
            )
    return figures
