"""One watch, from counting to mail."""

from datetime import date
from typing import NamedTuple

from psi_tasks.alerts.urgency import urgent
from psi_tasks.months import DaySpan
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import StoredResults
from psi_tasks.pipeline.watching.judge import judge_days
from psi_tasks.pipeline.watching.tell import tell, with_caveats
from psi_tasks.stability.drift.results import Result


class Watched(NamedTuple):
    """What a watch found."""

    span: DaySpan
    result: Result
    urgent: Result
    """The part that cannot wait, whether or not it was told before."""
    text: str


def watch(
    state: MonitorState, stored: StoredResults, through: date | None, days: int, email: bool
) -> Watched:
    judged = judge_days(state, through, days)
    stored.refresh()
    ended = [
        month
        for month, evaluation in stored.evaluations.items()
        if month.last_day <= judged.span.last_day and not evaluation.provisional
    ]
    last_month = stored.past(ended[-1]) if ended else None
    news = urgent(judged.result, last_month, judged.same_days_last_month, state.config.acknowledged)
    if email:
        tell(state, judged, news)
    message = state.renderer.watch(with_caveats(news), judged.span)
    return Watched(
        judged.span, judged.result, news, message.text if news.verdicts or news.problems else message.subject
    )
