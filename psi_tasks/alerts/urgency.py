"""What cannot wait for the month's end, and who has yet to hear of it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from psi_tasks.alerts.assessment import assess
from psi_tasks.alerts.context import ReportContext
from psi_tasks.config.model import Acknowledgement
from psi_tasks.stability.drift.problems import Problem
from psi_tasks.stability.drift.results import PastMonth, Result
from psi_tasks.stability.drift.verdicts import ALERTS, Verdict
from psi_tasks.stability.values.names import ALL

Subject = tuple[str, str]
"""A product, and a feature or a kind of problem. A column that goes null is one subject, however it shows."""


def subject_of(found: Verdict | Problem) -> Subject:
    if isinstance(found, Verdict):
        return found.product, found.feature
    return found.product, found.feature or f"({found.kind})"


def urgent(
    days: Result,
    last_month: PastMonth | None,
    same_days_last_month: Sequence[Verdict],
    acknowledgements: Sequence[Acknowledgement],
) -> Result:
    """Only the critical alerts and data problems that are new."""
    known = list(last_month.verdicts.values()) if last_month else []
    had = {subject_of(verdict) for verdict in known if verdict.status == "critical"}
    # What comes on these days of every month, as payday does, and leaves the month calm, is a habit.
    calm = {subject_of(verdict) for verdict in known if verdict.status not in ALERTS}
    habits = {
        subject_of(verdict): verdict.psi or 0
        for verdict in same_days_last_month
        if verdict.band == "critical" and subject_of(verdict) in calm
    }
    verdicts = [
        assessment.verdict
        for assessment in assess(ReportContext(days), acknowledgements)
        if assessment.status == "critical"
        and assessment.leads
        and subject_of(assessment.verdict) not in had
        and (assessment.verdict.psi or 0) > 2 * habits.get(subject_of(assessment.verdict), 0)
    ]
    old = {(problem.kind, problem.place) for problem in last_month.problems} if last_month else set()
    problems = [problem for problem in days.problems if (problem.kind, problem.place) not in old]
    return replace(days, verdicts=verdicts, problems=problems)


def untold(news: Result, told: Collection[Subject]) -> Result:
    """What was told of the whole book needs no second message for each product."""

    def is_new(found: Verdict | Problem) -> bool:
        product, name = subject_of(found)
        return (product, name) not in told and (ALL, name) not in told

    return replace(
        news, verdicts=list(filter(is_new, news.verdicts)), problems=list(filter(is_new, news.problems))
    )


def has_ended(subject: Subject, days: Result) -> bool:
    """So that it is news again if it comes back. Days without rows end nothing about a feature."""
    if subject in map(subject_of, days.problems):
        return False
    bands = [verdict.band for verdict in days.verdicts if subject_of(verdict) == subject]
    return bands in ([], ["stable"])
