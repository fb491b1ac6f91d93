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
from psi_tasks.stability.names import ALL
from psi_tasks.warehouse import open_source
from psi_tasks.warehouse.source import Selection, Source

_SNAPSHOT = r"snap(shot)?|as ?of|report(ing)?|obs(ervation)?|stat|dt|ds|period|eom", "快照|统计|数据日期|观察"
_BOOKED = r"issued?|book(ed|ing)?|orig(ination|inated)?|disburse(d|ment)?|funded|appl(y|ication)", "放款|申请"
_PRODUCT = r"product|prod|portfolio|segment|loan type", "产品"
_LOAN = r"loan|contract|account|acct|^id$", "借据|合同|贷款"
_OUTCOME = (
    r"loan status|target|label|^y$|^(is )?(bad|default(ed)?|overdue)( flag)?$|charged? off",
    "是否逾期|是否违约",
)
_WINDOW_MONTHS = 12
_MOST_PRODUCTS = 50
# Two snapshots a month repeat half of the rows. A few repeats are more likely a fault.
REPEATS_OF_SNAPSHOTS = 0.4


@dataclass
class Proposal:
    date_column: str
    months: list[Month] = field(default_factory=list)
    """Those that have rows and have ended."""
    product_column: str | None = None
    id_column: str | None = None
    origination_column: str | None = None
    snapshot: bool = False
    features: list[Glimpse] = field(default_factory=list)
    left_out: dict[str, list[str]] = field(default_factory=dict)
    """By reason."""

    @property
    def window(self) -> list[Month]:
        """Up to a year, which leaves as long again to monitor."""
        later = min(len(self.months) // 2, _WINDOW_MONTHS)
        return self.months[: len(self.months) - later][-_WINDOW_MONTHS:]


def propose(settings: SourceSettings) -> Proposal:
    with open_source(settings) as source:
        columns = survey(source, settings.date_format)
        named = source.names.actual(settings.date_column) if settings.date_column else None
        date = next((it for it in columns if it.name == named), None) or _date_column(columns, source)
        loan = loan_id(columns, date)
        proposal = Proposal(date.name, id_column=loan.name if loan else None)
        _look_at_months(proposal, source, settings.date_format)
    if loan:
        codes, first_rows = np.unique(loan.labels.codes, return_index=True)
        is_live_book = len(codes) < (1 - REPEATS_OF_SNAPSHOTS) * len(loan.values)
        proposal.snapshot |= is_live_book and bool(proposal.id_column)
        # Repeated month after month, a borrower's details would pass for categories.
        once = [replace(it, values=it.values.take(np.sort(first_rows))) for it in columns]
        columns = [new if new.role == "identifier" else old for old, new in zip(columns, once, strict=True)]
    _sort_columns(proposal, [it for it in columns if it.name not in (date.name, proposal.id_column)])
    return proposal


def _date_column(columns: Sequence[Glimpse], source: Source) -> Glimpse:
    if not (dates := [it for it in columns if it.role == "date"]):
        raise InputError(
            f"No column of {source.description} looks like a date. Name it with --date-column, and maybe "
            "--date-format. To compare two files that have no dates, use `psi-monitor compare`."
        )

    def likelihood(date: Glimpse) -> tuple[bool, ...]:
        # Where loans repeat, the snapshot's date is the one that tells their rows apart.
        loan = loan_id(columns, date)
        return (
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
    rows = [census.rows(month)[ALL] for month in months]
    proposal.months = [month for month, count in zip(months, rows, strict=True) if count]
    if not proposal.months:
        raise InputError(
            f"'{proposal.date_column}' has no date in a month that has ended. Name another: --date-column."
        )
    proposal.snapshot = repeated >= REPEATS_OF_SNAPSHOTS * sum(rows)
    if repeated and not proposal.snapshot and not is_named(str(proposal.id_column), *_LOAN):
        proposal.id_column = None


def _sort_columns(proposal: Proposal, columns: Sequence[Glimpse]) -> None:
    for column in columns:
        name = column.name
        may_be_product = column.role not in REASONS and len(column.rows_by_value) <= _MOST_PRODUCTS
        if may_be_product and is_named(name, *_PRODUCT) and not proposal.product_column:
            proposal.product_column = name
        elif reason := "outcomes" if is_named(name, *_OUTCOME) else REASONS.get(column.role):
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
