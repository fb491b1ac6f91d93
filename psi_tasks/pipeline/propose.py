"""What `init` proposes for a table or file: its key columns, features and baseline window."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

import numpy as np

from psi_tasks import limits
from psi_tasks.config.sources import SourceSettings
from psi_tasks.errors import InputError, listed
from psi_tasks.months import Month
from psi_tasks.pipeline.survey import REASONS, Glimpse, is_named, survey
from psi_tasks.stability.names import ALL, is_among
from psi_tasks.stability.profile import infer_type
from psi_tasks.warehouse import open_source
from psi_tasks.warehouse.source import Selection, Source

_SNAPSHOT = r"snap(shot)?|as ?of|report(ing)?|obs(ervation)?|stat|dt|ds|period|eom", "快照|统计|数据日期|观察"
_BOOKED = r"issued?|book(ed|ing)?|orig(ination|inated)?|disburse(d|ment)?|funded|appl(y|ication)", "放款|申请"
_PRODUCT = r"product|prod|portfolio|segment|loan type", "产品"
_LOAN = r"(loan|contract|account|acct)(id|no|nr|num|number)?|^id$", "借据|合同|贷款"
_FLAG = r"loan status|target|label|^y$|bad|default(ed)?|overdue|[fs]pd\d*", "是否逾期|是否违约|好坏"
_LOSS = r"(charged?|chg|written|write) ?off\w*", "核销"
_BEFORE_APPLICATION = r"ever|prior|prev(ious)?|past|last|since|hist\w*|bureau", "历史|曾|过去|近"
_STATES_OF_A_LOAN = re.compile(
    r"(charged?|chg|written)[ _-]?off|fully paid|defaulted|核销|结清", re.IGNORECASE
)
OUTCOMES = "outcomes"
_ENOUGH_ROWS = 1_000
_WINDOW_MONTHS = 12
_MOST_PRODUCTS = 50
_MOST_STATES = 12
# Two snapshots a month repeat half of the rows. A few repeats are more likely a fault.
REPEATS_OF_SNAPSHOTS = 0.4


@dataclass
class Proposal:
    date_column: str
    rows: dict[Month, int] = field(default_factory=dict)
    """Of the months that have rows and have ended."""
    product_column: str | None = None
    id_column: str | None = None
    origination_column: str | None = None
    snapshot: bool = False
    features: list[Glimpse] = field(default_factory=list)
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
        columns = survey(source, settings.date_format)
        named = source.names.actual(settings.date_column) if settings.date_column else None
        date = next((column for column in columns if column.name == named), None) or _date_column(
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


def with_dates(columns: Sequence[Glimpse], date: Glimpse) -> list[Glimpse]:
    days = date.as_days()
    return [replace(column, days=days) for column in columns]


def _empty_in_window(
    proposal: Proposal, source: Source, date_format: str | None, columns: Sequence[Glimpse]
) -> set[str]:
    empty = {column.name for column in columns if column.role in ("numeric", "categorical")}
    selection = Selection(proposal.window, UTC, proposal.date_column, date_format)
    for batch in source.read(selection, sorted(empty)) if empty else ():
        empty = {name for name in empty if not infer_type(batch.columns[name], True)}
        if not empty:
            break
    return empty


def _date_column(columns: Sequence[Glimpse], source: Source) -> Glimpse:
    if not (dates := [it for it in columns if it.role == "date"]):
        if len(columns) == 1:
            raise InputError(
                f"{source.description} has only one column. Say what separates its fields with --delimiter."
            )
        raise InputError(
            f"No column of {source.description} looks like a date. Name it with --date-column, and maybe "
            "--date-format. To compare two files that have no dates, use `psi-monitor compare`."
        )

    def likelihood(date: Glimpse) -> tuple[bool, ...]:
        # Where loans repeat, the snapshot's date is the one that tells their rows apart.
        loan = loan_id(columns, date)
        return (
            date.completeness >= max(other.completeness for other in dates) - 0.01,
            bool(loan and is_named(loan.name, *_LOAN)),
            is_named(date.name, *_SNAPSHOT),
            is_named(date.name, *_BOOKED),
        )

    return max(dates, key=likelihood)


def loan_id(columns: Sequence[Glimpse], date: Glimpse) -> Glimpse | None:
    """An identifier that hardly ever repeats on one date."""

    def fits(column: Glimpse) -> bool:
        pairs = column.labels.codes * len(date.labels.spellings) + date.labels.codes
        is_short = all(len(value) < 65 and not re.search(r"\s", value) for value in column.rows_by_value)
        return is_short and len(np.unique(pairs)) >= 0.99 * len(pairs)

    candidates = [it for it in columns if it.role == "identifier" and it.name.strip() and fits(it)]
    return max(candidates, key=lambda it: is_named(it.name, *_LOAN), default=None)


def _look_at_months(proposal: Proposal, source: Source, date_format: str | None) -> None:
    last = Month.last_complete(datetime.now(UTC), UTC)
    months = last.shift(1 - limits.MONTHS).through(last)
    census = source.census(
        Selection(months, UTC, proposal.date_column, date_format, id_column=proposal.id_column)
    )
    repeated = sum(census.repeated_rows.values())
    proposal.rows = {month: census.rows(month)[ALL] for month in census.rows_by_day}
    if not proposal.months:
        raise InputError(
            f"'{proposal.date_column}' has no date in a month that has ended. Name another: --date-column."
        )
    proposal.snapshot = repeated >= REPEATS_OF_SNAPSHOTS * sum(proposal.rows.values())
    if repeated and not proposal.snapshot and not is_named(str(proposal.id_column), *_LOAN):
        proposal.id_column = None


def _is_outcome(column: Glimpse) -> bool:
    if column.role in REASONS or is_named(column.name, *_BEFORE_APPLICATION):
        return False
    values = column.rows_by_value
    has_few_values = len(values) <= _MOST_STATES
    has_states = has_few_values and any(map(_STATES_OF_A_LOAN.fullmatch, values))
    return (
        has_states
        or is_named(column.name, *_LOSS)
        or (has_few_values and not _has_fractions(column) and is_named(column.name, *_FLAG))
    )


def _has_fractions(column: Glimpse) -> bool:
    return column.role == "numeric" and any("." in value for value in column.rows_by_value)


def _sort_columns(
    proposal: Proposal, columns: Sequence[Glimpse], empty: set[str], variables: Sequence[str]
) -> None:
    for column in columns:
        name = column.name
        may_be_product = (
            column.role not in REASONS
            and len(column.rows_by_value) <= _MOST_PRODUCTS
            and not _has_fractions(column)
        )
        reason = OUTCOMES if _is_outcome(column) else REASONS.get(column.role)
        reason = reason or ("empty in the baseline's months" if name in empty else None)
        if variables:
            reason = None if is_among(name, variables) else reason or "not in the scorecard"
        if may_be_product and is_named(name, *_PRODUCT) and not proposal.product_column:
            proposal.product_column = name
        elif reason:
            proposal.left_out.setdefault(reason, []).append(name)
            if column.role == "date" and is_named(name, *_BOOKED):
                proposal.origination_column = name
        else:
            proposal.features.append(column)
    if not proposal.features:
        raise InputError(f"None of {listed(it.name for it in columns)} can be a feature. Try another table.")
    if beyond := [it.name for it in proposal.features[limits.FEATURES :]]:
        proposal.left_out[f"past the limit of {limits.FEATURES:,} features"] = beyond
        del proposal.features[limits.FEATURES :]
