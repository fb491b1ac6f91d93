"""The third step: write each month's report and message, and the index, from history alone."""

from pathlib import Path

from psi_tasks.disk import write_whole
from psi_tasks.months import Month
from psi_tasks.pipeline.progress import Summary, tracked
from psi_tasks.pipeline.state import MonitorState
from psi_tasks.pipeline.steps.channels import as_mail, message_path
from psi_tasks.pipeline.stored_results import StoredResults
from psi_tasks.reporting import Renderer, Story
from psi_tasks.stability.verdicts import ALERTS


def report(state: MonitorState, stored: StoredResults, months: list[Month]) -> list[Summary]:
    config, renderer = state.config, state.renderer
    stored.refresh()
    entries = state.outbox.entries()
    mailed = {entry.months[-1] for entry in entries if entry.may_have_arrived and "@" in entry.recipient}
    summaries = []
    for month in tracked("Reporting", stored.require(months)):
        story, path = stored.story(month), config.report_folder / month / "report.html"
        write_whole(path, renderer.report(story))
        # Once a message has left, the file is the record of it, and no draft may take its place.
        if month not in mailed or not message_path(config, month).exists():
            to = config.email.to if config.email else []
            draft = as_mail(config, to, renderer.letter(story), (month, renderer.attachment(story)))
            write_whole(message_path(config, month), draft)
        summaries.append(_summary(renderer, story, month, path))
    write_whole(
        config.report_folder / "index.html", renderer.index(list(map(stored.past, stored.evaluations)))
    )
    return summaries


def _summary(renderer: Renderer, story: Story, month: Month, path: Path) -> Summary:
    result, view = story.result, renderer.overview(story)
    levels = frozenset(level for level in ALERTS if renderer.meets(story, level))
    return Summary(
        month,
        path,
        renderer.headline(story),
        [*view.problems, *view.notices],
        result.verdicts,
        len(view.problems),
        result.provisional,
        levels,
    )
