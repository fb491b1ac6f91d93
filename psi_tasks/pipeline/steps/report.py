"""The third step: write each month's report and message, and the index, from history alone."""

from contextlib import suppress
from pathlib import Path

from psi_tasks.alerts.assessment import levels_met
from psi_tasks.alerts.context import ReportContext
from psi_tasks.alerts.recipients import recipients_of
from psi_tasks.disk import write_whole
from psi_tasks.months import Month
from psi_tasks.pipeline.steps.channels import as_mail, message_path
from psi_tasks.pipeline.steps.progress import Summary, tracked
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import StoredResults
from psi_tasks.reporting.links import with_links

_HEAD_CHARACTERS = 30_000


def report(state: MonitorState, stored: StoredResults, months: list[Month]) -> list[Summary]:
    config, renderer = state.config, state.renderer
    stored.refresh()
    entries = state.outbox.entries()
    see_a_part = [name for name, recipient in recipients_of(config).items() if recipient.products is not None]
    mailed = {
        entry.months[-1]
        for entry in entries
        if entry.may_have_arrived and "@" in entry.recipient and entry.recipient not in see_a_part
    }
    summaries, months = [], stored.require(months)
    pages = [month for month in stored.evaluations if month in months or _page(state, month).is_file()]
    for month in tracked("Reporting", months):
        context, path = stored.context(month), _page(state, month)
        write_whole(path, with_links(renderer.report(context), renderer.links(month, pages)))
        # Once a message has left, the file is the record of it, and no draft may take its place.
        if month not in mailed or not message_path(config, month).exists():
            to = config.email.to if config.email else []
            draft = as_mail(
                config, to, renderer.message(context), (f"{config.name}-{month}", renderer.report(context))
            )
            write_whole(message_path(config, month), draft)
        summaries.append(_summary(state, context, month, path))
    for month in set(pages) - set(months):
        _relink(_page(state, month), renderer.links(month, pages))
    latest = stored.context(max(stored.evaluations)) if stored.evaluations else None
    write_whole(config.report_folder / "index.html", renderer.index(latest, pages))
    return summaries


def _page(state: MonitorState, month: Month) -> Path:
    return state.config.report_folder / month / "report.html"


def _relink(page: Path, links: str) -> None:
    """Nothing else of it changes. The links are near the top, which spares reading years of pages."""
    with suppress(OSError, UnicodeError):
        with page.open(encoding="utf-8") as file:
            is_current = links in file.read(_HEAD_CHARACTERS)
        if not is_current:
            write_whole(page, with_links(page.read_text("utf-8"), links))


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
        levels_met(context),
        [alert.verdict for group in view.alerts for alert in group.findings],
        [finding.verdict for finding in view.acknowledged],
        view.status,
    )
