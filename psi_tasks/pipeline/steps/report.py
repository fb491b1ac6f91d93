"""The third step: write each month's report and message, and the index, from history alone."""

from pathlib import Path

from psi_tasks.alerts.assessment import levels_met
from psi_tasks.alerts.context import ReportContext
from psi_tasks.disk import write_whole
from psi_tasks.months import Month
from psi_tasks.pipeline.steps.channels import as_mail, message_path
from psi_tasks.pipeline.steps.progress import Summary, tracked
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import StoredResults


def report(state: MonitorState, stored: StoredResults, months: list[Month]) -> list[Summary]:
    config, renderer = state.config, state.renderer
    stored.refresh()
    entries = state.outbox.entries()
    mailed = {entry.months[-1] for entry in entries if entry.may_have_arrived and "@" in entry.recipient}
    summaries = []
    for month in tracked("Reporting", stored.require(months)):
        context, path = stored.context(month), config.report_folder / month / "report.html"
        write_whole(path, renderer.report(context))
        # Once a message has left, the file is the record of it, and no draft may take its place.
        if month not in mailed or not message_path(config, month).exists():
            to = config.email.to if config.email else []
            draft = as_mail(config, to, renderer.message(context), (month, renderer.attachment(context)))
            write_whole(message_path(config, month), draft)
        summaries.append(_summary(state, context, month, path))
    write_whole(
        config.report_folder / "index.html", renderer.index(list(map(stored.past, stored.evaluations)))
    )
    return summaries


def _summary(state: MonitorState, context: ReportContext, month: Month, path: Path) -> Summary:
    renderer = state.renderer
    result, view = context.result, renderer.overview(context)
    return Summary(
        month,
        path,
        renderer.headline(context),
        [*view.problems, *view.notices, *view.risk.alerts_in_words],
        result.verdicts,
        len(view.problems),
        result.provisional,
        levels_met(context, state.config.acknowledged),
    )
