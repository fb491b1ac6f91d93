"""Whether a month's results are news to someone who has had them before."""

from collections.abc import Mapping
from typing import NamedTuple

from psi_tasks.alerts.risk import RiskKey
from psi_tasks.stability.counting.counts import PeriodCounts
from psi_tasks.stability.drift.results import Result
from psi_tasks.stability.drift.verdicts import ALERTS
from psi_tasks.stability.values.names import ALL


class Statement(NamedTuple):
    """A month as one recipient sees it."""

    result: Result
    own_counts: PeriodCounts
    """Before any pooling."""
    risk: Mapping[RiskKey, str]


def is_news(told: Statement, now: Statement, *, sees_all: bool) -> bool:
    """A changed status or data problem is news, and a changed count is not."""
    if _is_news_on_risk(told.risk, now.risk):
        return True
    before, after = told.result, now.result
    if (_statuses(before), _problems(before)) == (_statuses(after), _problems(after)):
        return False
    if before.code_version != after.code_version:
        # New rules alone correct nothing.
        return _inputs(before, told.own_counts) != _inputs(after, now.own_counts)
    if sees_all:
        return True
    # Noise is corrected across products, and the load is judged whole, so another product can tip theirs.
    own_problems = [{place for place in _problems(result) if place[1] != ALL} for result in (before, after)]
    return own_problems[0] != own_problems[1] or _inputs(before, before.counts) != _inputs(
        after, after.counts
    )


def _is_news_on_risk(told: Mapping[RiskKey, str], now: Mapping[RiskKey, str]) -> bool:
    """A cohort that is no longer the latest has not changed, and a quiet one that is new needs no
    correction.
    """
    return any(
        status != told.get(key) and {status, told.get(key)} & {*ALERTS, "error"}
        for key, status in now.items()
    )


def _statuses(result: Result) -> dict[tuple[str, str], str]:
    return {
        (verdict.product, verdict.feature): verdict.status
        for verdict in result.verdicts
        if verdict.status not in ("stable", "no_baseline")
    }


def _problems(result: Result) -> set[tuple[str, str, str | None]]:
    return {(problem.kind, *problem.place) for problem in result.problems}


def _inputs(result: Result, counts: PeriodCounts) -> object:
    """The counts and settings that its verdicts were made from."""
    return result.settings.model_dump(), {
        (verdict.product, verdict.feature): (
            counts[verdict.product].features[verdict.feature].bins,
            verdict.warning,
            verdict.critical,
        )
        for verdict in result.verdicts
        if verdict.psi is not None
    }
