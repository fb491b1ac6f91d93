"""The stored results that someone asked for."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

from psi_tasks.errors import InputError, listed, suggest
from psi_tasks.months import Month, month_range
from psi_tasks.pipeline.steps.stored_results import StoredResults
from psi_tasks.reporting.record.records import STORED_RESULT_FIELDS, of_monitor, result_records
from psi_tasks.reporting.workbook import to_workbook
from psi_tasks.stability.drift.results import BIN_FIELDS, Record, Result
from psi_tasks.stability.drift.verdicts import Status
from psi_tasks.stability.outcomes.records import OUTCOME_BIN_FIELDS, OUTCOME_FIELDS, OutcomeResult
from psi_tasks.stability.values.names import is_among

_STATUSES = (*get_args(Status), "immature", "unread")


class ResultFilter(NamedTuple):
    """What is left empty selects everything."""

    month: str | None = None
    start: str | None = None
    end: str | None = None
    products: Sequence[str] = ()
    features: Sequence[str] = ()
    statuses: Sequence[str] = ()


class SelectedResults:
    """A name that was never stored is refused, since no rows would read as no alerts."""

    def __init__(self, monitor: str, stored: StoredResults, wanted: ResultFilter) -> None:
        stored.refresh()
        self._monitor, self._stored, self._wanted = monitor, stored, wanted
        self._start, self._end = month_range(wanted.start, wanted.end)
        self._statuses = [status.strip() for given in wanted.statuses for status in given.split(",")]
        _require("status", self._statuses, _STATUSES)
        if wanted.products or wanted.features:
            places = {place for month in stored.evaluations for place in stored.past(month).verdicts}
            _require("product", wanted.products, {product for product, _ in places})
            _require("feature", wanted.features, {feature for _, feature in places})

    def records(self, bins: bool) -> tuple[Sequence[str], list[Record]]:
        if not bins:
            return STORED_RESULT_FIELDS, [record for _, records in self._results() for record in records]
        records = (record for result, _ in self._results() for record in result.bin_records())
        return (*BIN_FIELDS, "monitor"), list(of_monitor(self._monitor, records))

    def outcome_records(self, bins: bool) -> tuple[Sequence[str], list[Record]]:
        if self._wanted.features and not bins:
            raise InputError("Outcomes are by feature only with --bins. Add it, or leave out --feature.")
        records = (
            record
            for result in self._outcomes()
            for record in (result.all_bin_records() if bins else [result.record()])
            if not bins or _passes(record["feature"], self._wanted.features)
        )
        return (*(OUTCOME_BIN_FIELDS if bins else OUTCOME_FIELDS), "monitor"), list(
            of_monitor(self._monitor, records)
        )

    def workbook(self) -> bytes:
        return to_workbook(list(self._results()), self._outcomes())

    def _results(self) -> Iterator[tuple[Result, list[Record]]]:
        for month in self._within(self._stored.require(self._wanted.month)):
            context = self._stored.context(month)
            pairs = zip(context.result.verdicts, result_records(self._monitor, context), strict=True)
            kept = [
                (verdict, record)
                for verdict, record in pairs
                if self._keeps(record) and _passes(verdict.feature, self._wanted.features)
            ]
            yield (
                replace(context.result, verdicts=[verdict for verdict, _ in kept]),
                [record for _, record in kept],
            )

    def _outcomes(self) -> list[OutcomeResult]:
        stored, month = self._stored, self._wanted.month
        months = self._within([Month(month)] if month else {*stored.evaluations, *stored.outcomes.months()})
        return [result for result in stored.outcome_results(months) if self._keeps(result.record())]

    def _within(self, months: Iterable[Month]) -> list[Month]:
        return [month for month in months if (self._start or month) <= month <= (self._end or month)]

    def _keeps(self, record: Record) -> bool:
        statuses = filter(None, [record["status"], record.get("impact")])
        return _passes(record["product"], self._wanted.products) and any(
            _passes(status, self._statuses) for status in statuses
        )


def _passes(name: str, wanted: Collection[str]) -> bool:
    return not wanted or is_among(name, wanted)


def _require(what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if not is_among(name, known):
            hint = suggest(name, known) or (f" There are {listed(sorted(known), 10)}." if known else "")
            raise InputError(f"No stored result has the {what} '{name}'.{hint}")
