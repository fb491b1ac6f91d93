"""What `init` proposes for a table or file: its key columns, features and baseline window."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC

import numpy as np

from psi_tasks import clock, limits
from psi_tasks.config.sources import SourceSettings
from psi_tasks.errors import InputError, listed
from psi_tasks.months import Month
from psi_tasks.sources import open_source
from psi_tasks.sources.roles.column_sample import REASONS, ColumnSample, is_named, sample_columns
from psi_tasks.sources.roles.key_columns import (
    BOOKED,
    LOAN,
    REPEATS_OF_SNAPSHOTS,
    find_date_column,
    find_product_column,
    loan_id,
    with_dates,
)
from psi_tasks.sources.roles.outcomes import is_outcome
from psi_tasks.sources.source import Selection, Source
from psi_tasks.stability.baseline.profile import infer_type
from psi_tasks.stability.values.names import ALL, is_among

OUTCOMES = "outcomes"
_ENOUGH_ROWS = 1_000
_WINDOW_MONTHS = 12


@dataclass
class Proposal:
    """The part that each column of a new source would play."""

    date_column: str
    rows: dict[Month, int] = field(default_factory=dict)
    """Of the months that have rows and have ended."""
    product_column: str | None = None
    id_column: str | None = None
    origination_column: str | None = None
    snapshot: bool = False
    features: list[ColumnSample] = field(default_factory=list)
    left_out: dict[str, list[str]] = field(default_factory=dict)
    """By reason."""

    @property
    def months(self) -> list[Month]:
        return list(self.rows)

    @property
    def window(self) -> list[Month]:
        """Up to a year, which leaves as long again to monitor, unless only later months have enough rows."""
        months, enough = self.months, min(_ENOUGH_ROWS, sum(self.rows.values()) / 3)
        earliest_end = len(months) - min(len(months) // 2, _WINDOW_MONTHS)
        windows = [
            months[:end][-_WINDOW_MONTHS:] for end in range(earliest_end, max(len(months), earliest_end + 1))
        ]
        return next((window for window in windows if self.rows_in(window) >= enough), windows[-1])

    @property
    def has_few_rows(self) -> bool:
        return self.rows_in(self.window) < _ENOUGH_ROWS

    def rows_in(self, months: list[Month]) -> int:
        return sum(self.rows[month] for month in months)


def propose(settings: SourceSettings, variables: Sequence[str] = ()) -> Proposal:
    """Given a scorecard's `variables`, those are the features."""
    with open_source(settings) as source:
        columns = sample_columns(source, settings.date_format)
        named = source.names.actual(settings.date_column) if settings.date_column else None
        date = next((column for column in columns if column.name == named), None) or find_date_column(
            columns, source
        )
        columns = with_dates(columns, date)
        loan = loan_id(columns, date)
        proposal = Proposal(date.name, id_column=loan.name if loan else None)
        _look_at_months(proposal, source, settings.date_format)
        if loan:
            codes, first_rows = np.unique(loan.labels.codes, return_index=True)
            is_live_book = len(codes) < (1 - REPEATS_OF_SNAPSHOTS) * len(loan.values)
            proposal.snapshot |= is_live_book and bool(proposal.id_column)
            # Repeated month after month, a borrower's details would pass for categories.
            once = [
                replace(column, values=column.values.take(np.sort(first_rows)), days=None)
                for column in columns
            ]
            columns = [
                new if new.role == "identifier" else old for old, new in zip(columns, once, strict=True)
            ]
        others = [column for column in columns if column.name not in (date.name, proposal.id_column)]
        empty = _empty_in_window(proposal, source, settings.date_format, others)
    if absent := [name for name in variables if name not in source.names]:
        proposal.left_out[f"variables of the scorecard that {source.description} lacks"] = absent
    _sort_columns(proposal, others, empty, variables)
    return proposal


def _empty_in_window(
    proposal: Proposal, source: Source, date_format: str | None, columns: Sequence[ColumnSample]
) -> set[str]:
    empty = {column.name for column in columns if column.role in ("numeric", "categorical")}
    selection = Selection(proposal.window, UTC, proposal.date_column, date_format)
    for batch in source.read(selection, sorted(empty)) if empty else ():
        empty = {name for name in empty if not infer_type(batch.columns[name], True)}
        if not empty:
            break
    return empty


def _look_at_months(proposal: Proposal, source: Source, date_format: str | None) -> None:
    last = Month.last_complete(clock.now(), UTC)
    months = last.shift(1 - limits.MONTHS).through(last)
    census = source.census(
        Selection(months, UTC, proposal.date_column, date_format, id_column=proposal.id_column)
    )
    repeated = sum(census.repeated_rows.values())
    proposal.rows = {month: census.rows(month)[ALL] for month in months if month in census.rows_by_day}
    if not proposal.months:
        raise InputError(
            f"'{proposal.date_column}' has no date in a month that has ended. Name another: --date-column."
        )
    proposal.snapshot = repeated >= REPEATS_OF_SNAPSHOTS * sum(proposal.rows.values())
    if repeated and not proposal.snapshot and not is_named(str(proposal.id_column), *LOAN):
        proposal.id_column = None


def _sort_columns(
    proposal: Proposal, columns: Sequence[ColumnSample], empty: set[str], variables: Sequence[str]
) -> None:
    product = find_product_column(columns)
    for column in columns:
        name = column.name
        reason = OUTCOMES if is_outcome(column) else REASONS.get(column.role)
        reason = reason or ("empty in the baseline's months" if name in empty else None)
        if variables:
            reason = None if is_among(name, variables) else reason or "not in the scorecard"
        if column is product:
            proposal.product_column = name
        elif reason:
            proposal.left_out.setdefault(reason, []).append(name)
            if column.role == "date" and is_named(name, *BOOKED):
                proposal.origination_column = name
        else:
            proposal.features.append(column)
    if not proposal.features:
        raise InputError(
            f"None of {listed(column.name for column in columns)} can be a feature. Try another table."
        )
    if beyond := [column.name for column in proposal.features[limits.FEATURES :]]:
        proposal.left_out[f"past the limit of {limits.FEATURES:,} features"] = beyond
        del proposal.features[limits.FEATURES :]
