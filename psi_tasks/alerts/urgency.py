"""What cannot wait for the month's end, and who has yet to hear of it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from psi_tasks.alerts.acknowledgements import Acceptance
from psi_tasks.alerts.assessment import assess
from psi_tasks.alerts.context import ReportContext
from psi_tasks.config.model import Acknowledgement
from psi_tasks.stability.drift.problems import Problem
from psi_tasks.stability.drift.results import PastMonth, Result
from psi_tasks.stability.drift.verdicts import ALERTS, Verdict
from psi_tasks.stability.outcomes.feeds import looks_broken
from psi_tasks.stability.values.names import ALL


class Subject(NamedTuple):
    """What someone is told of once. A column that goes null is one subject, however it shows."""

    product: str
    name: str
    """A feature, or a kind of problem."""
    is_break: bool

    def covers(self, other: Subject) -> bool:
        """The whole book speaks for its products, and a broken feed for its shift."""
        return (
            self.name == other.name
            and self.product in (other.product, ALL)
            and self.is_break >= other.is_break
        )


def subject_of(found: Verdict | Problem, days: Result) -> Subject:
    if isinstance(found, Verdict):
        return Subject(
            found.product, found.feature, found.psi is not None and looks_broken(*days.sides(found))
        )
    return Subject(found.product, found.feature or f"({found.kind})", is_break=True)


def subjects_of(days: Result) -> list[Subject]:
    found: list[Verdict | Problem] = [*days.verdicts, *days.problems]
    return list(dict.fromkeys(subject_of(item, days) for item in found))


def urgent(
    days: Result,
    last_month: PastMonth | None,
    same_days_last_month: Sequence[Verdict],
    acknowledgements: Sequence[Acknowledgement],
) -> Result:
    """Only the critical alerts and data problems that are new."""
    populations = days.baseline.populations
    monthly = {
        (product, feature): verdict
        for (product, feature), verdict in (last_month.verdicts.items() if last_month else ())
        if last_month
        and product in populations
        and last_month.frozen_in.get(product) == populations[product].frozen_in
    }
    same_days = {(verdict.product, verdict.feature): verdict for verdict in same_days_last_month}

    def is_new(verdict: Verdict) -> bool:
        def has_doubled(earlier: Verdict) -> bool:
            return (verdict.psi or 0) > 2 * (earlier.psi or 0)

        month, habit = (known.get((verdict.product, verdict.feature)) for known in (monthly, same_days))
        if month and month.status == "critical":
            return subject_of(verdict, days).is_break and has_doubled(month)
        # What comes on these days of every month, as payday does, and leaves the month calm, is a habit.
        is_habit = (
            month
            and habit
            and month.status not in ALERTS
            and habit.band == "critical"
            and not has_doubled(habit)
        )
        return not is_habit

    critical = [
        assessment.verdict
        for assessment in assess(ReportContext(days, accepted=list(map(Acceptance.of, acknowledgements))))
        if assessment.status == "critical"
        and (assessment.leads or subject_of(assessment.verdict, days).is_break)
    ]
    old = {
        (problem.kind.replace("all_null", "gone_null"), problem.place)
        for problem in (last_month.problems if last_month else ())
    }
    problems = [problem for problem in days.problems if (problem.kind, problem.place) not in old]
    return replace(days, verdicts=list(filter(is_new, critical)), problems=problems)


def untold(news: Result, told: Collection[Subject]) -> Result:
    def is_new(found: Verdict | Problem) -> bool:
        subject = subject_of(found, news)
        return not any(earlier.covers(subject) for earlier in told)

    return replace(
        news, verdicts=list(filter(is_new, news.verdicts)), problems=list(filter(is_new, news.problems))
    )


def ended(told: Collection[Subject], days: Result) -> set[Subject]:
    """These are news again if they come back. Days without rows end nothing about a feature."""
    problems = [subject_of(problem, days) for problem in days.problems]
    verdicts = {(verdict.product, verdict.feature): verdict for verdict in days.verdicts}

    def goes_on(subject: Subject) -> bool:
        if subject in problems or not (verdict := verdicts.get(subject[:2])):
            return subject in problems
        if verdict.psi is None:
            return True
        return verdict.band != "stable" and (
            not subject.is_break
            or subject_of(verdict, days).is_break
            or verdict.rows < days.settings.min_rows
        )

    lasting = [subject for subject in told if goes_on(subject)]
    # The whole book may look well only because the product at fault had no loans.
    return {
        subject
        for subject in told
        if not any(subject.covers(other) and other.is_break == subject.is_break for other in lasting)
    }
