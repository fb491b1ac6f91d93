"""One watch, from counting to mail."""

from datetime import date
from typing import NamedTuple

from psi_tasks.alerts.urgency import urgent
from psi_tasks.months import DaySpan
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import StoredResults
from psi_tasks.pipeline.watching.evaluate import evaluate_days
from psi_tasks.pipeline.watching.tell import tell, with_caveats
from psi_tasks.stability.drift.results import Result


class Watched(NamedTuple):
    """What a watch found."""

    span: DaySpan
    result: Result
    text: str


def watch(
    state: MonitorState, stored: StoredResults, through: date | None, days: int, email: bool
) -> Watched:
    evaluated = evaluate_days(state, through, days)
    stored.refresh()
    ended = [
        month
        for month, evaluation in stored.evaluations.items()
        if month.last_day <= evaluated.span.last_day and not evaluation.provisional
    ]
    last_month = stored.past(ended[-1]) if ended else None
    news = urgent(evaluated.result, last_month, evaluated.same_days_last_month, state.config.acknowledged)
    if email:
        tell(state, evaluated, news)
    message = state.renderer.watch(with_caveats(news), evaluated.span)
    return Watched(
        evaluated.span, evaluated.result, message.text if news.verdicts or news.problems else message.subject
    )
