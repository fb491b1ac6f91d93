"""The second step: write each month's report and message, and the index, from history alone."""

from dataclasses import dataclass
from pathlib import Path

from psi_tasks.config.load import ConfigFile
from psi_tasks.config.model import Config
from psi_tasks.delivery.message import compose
from psi_tasks.disk import write_whole
from psi_tasks.months import Month
from psi_tasks.pipeline.archive import Archive
from psi_tasks.pipeline.monitor import Months, open_monitor
from psi_tasks.pipeline.progress import observer, tracked
from psi_tasks.reporting import Letter, Renderer, Story
from psi_tasks.stability.verdicts import ALERTS, SEVERITY, Verdict

_NO_SENDER = "psi-monitor@localhost"


@dataclass(frozen=True)
class Summary:
    """What the command line and the flow's artifact say about a month."""

    month: Month
    path: Path
    headline: str
    remarks: list[str]
    """Data problems, then notices."""
    verdicts: list[Verdict]
    problems: int
    provisional: bool
    levels_met: frozenset[str]

    @property
    def alerts(self) -> list[Verdict]:
        """Worst first."""
        alerts = [verdict for verdict in self.verdicts if verdict.status in ALERTS]
        return sorted(alerts, key=lambda it: (SEVERITY[it.status], it.psi), reverse=True)


def report(config_file: ConfigFile, months: Months) -> list[Summary]:
    with open_monitor(config_file) as monitor:
        config, archive = monitor.config, Archive(monitor)
        renderer, summaries = Renderer(config), []
        for month in tracked("Reporting", archive.require(months)):
            story, path = archive.story(month), config.report_folder / month / "report.html"
            page = renderer.report(story)
            write_whole(path, page)
            attachment = (month, renderer.attachment(story, page))
            to = config.email.to if config.email else []
            keep_message(config, month, as_mail(config, to, renderer.letter(story), attachment))
            summaries.append(_summary(renderer, story, month, path))
        write_whole(
            config.report_folder / "index.html", renderer.index(list(map(archive.past, archive.judgements)))
        )
    observer.get().reported(summaries)
    return summaries


def as_mail(
    config: Config, to: list[str], letter: Letter, attachment: tuple[Month, str] | None = None
) -> bytes:
    named = (f"{config.name}-{attachment[0]}.html", attachment[1]) if attachment else None
    sender = config.email.sender if config.email else _NO_SENDER
    return compose(sender, to, letter.subject, letter.text, letter.html, named)


def keep_message(config: Config, period: str, message: bytes) -> None:
    write_whole(config.report_folder / period / "email.eml", message)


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
