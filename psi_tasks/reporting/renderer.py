"""Pages and messages, from the templates."""

import os
import traceback
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import css_inline

from psi_tasks.alerts.assessment import (
    levels_met,
)
from psi_tasks.alerts.context import ReportContext
from psi_tasks.alerts.notices import Notice
from psi_tasks.config.basics import BasicSettings
from psi_tasks.config.model import Config
from psi_tasks.errors import InputError
from psi_tasks.months import DaySpan, Month
from psi_tasks.reporting.environment import template_environment
from psi_tasks.reporting.index import MonthLine, products_of
from psi_tasks.reporting.month.details import Detail
from psi_tasks.reporting.month.overview import Overview
from psi_tasks.reporting.record.summary import MonitorLine
from psi_tasks.reporting.text import sentences
from psi_tasks.reporting.text.answer import Answer, explanation_sentences
from psi_tasks.reporting.text.labels import Labels
from psi_tasks.reporting.text.words import Words
from psi_tasks.stability.binning.labels import label
from psi_tasks.stability.causes.explanation import Explanation

# Base64 adds a third, and the whole must stay under 80 KB, well short of where Gmail clips.
_EMAIL_BYTES = 56_000
_REPORT_BYTES = 4_900_000
_MOST_DETAILS, _MOST_DISTRIBUTIONS = 1_100, 150
# WeCom takes 2,048 bytes.
_CHAT_BYTES = 1_900
_ROOM = (8, 5, 3, 2, 1)
"""How many items of each list an email may show, from the first try to the last."""
# Chat services make mentions, links and emphasis of these.
_INERT = str.maketrans("<>@[]*`&", "＜＞＠［］＊｀＆")


class Message(NamedTuple):
    """A subject and a body, in the form for each channel."""

    subject: str
    text: str
    html: str
    chat: str


class Renderer:
    """With no config, as for `compare`, the report is in English and has no labels."""

    def __init__(self, config: Config | None) -> None:
        self._config = config
        self._say = Words(config.language) if config else Words("en", of_files=True)
        self._labels = Labels(self._say, config, config.warehouse.product_column if config else None)
        self._folder = config.reports.templates if config else None
        if self._folder and not self._folder.is_dir():
            raise InputError(f"There is no folder {self._folder}. Check `reports.templates`.")
        # A run writes its month to disk and then mails it, and renders it once for both.
        self.overview = lru_cache(maxsize=2)(self._overview)
        self.report = lru_cache(maxsize=2)(self._report)
        self._monthly_message = lru_cache(maxsize=1)(self._message_of)

    def notice(self, about: Notice) -> str:
        return sentences.notice(self._labels, about)

    def _overview(self, context: ReportContext) -> Overview:
        return Overview(context, self._config, self._say)

    def headline(self, context: ReportContext) -> str:
        return self._headline(self.overview(context))

    def _report(self, context: ReportContext) -> str:
        """Of very many results, those that matter least keep only their PSI and status."""
        view = self.overview(context)
        ranked = [
            *(alert for group in view.alerts for alert in group.findings if not alert.is_small),
            *view.where(lambda finding: finding.is_alert or (finding.is_score and not finding.is_small)),
            *(finding for line in view.products for finding in line.findings),
        ]
        anchors, most = list(dict.fromkeys(finding.anchor for finding in ranked)), _MOST_DETAILS
        while True:
            page = self._render(
                "report.html.j2",
                view=view,
                headline=self._headline(view),
                detailed=set(anchors[:most]),
                charted=set(anchors[: min(most, _MOST_DISTRIBUTIONS)]),
                is_abridged=most < len(anchors),
                detail_of=partial(Detail, view),
            )
            size = len(page.encode())
            if size <= _REPORT_BYTES or not most:
                return page
            most = int(0.9 * min(most, len(anchors)) * _REPORT_BYTES / size)

    def links(self, month: Month, pages: Sequence[Month]) -> str:
        """From a month's page to the index, and to the nearest of these pages on each side."""
        before = max((page for page in pages if page < month), default=None)
        after = min((page for page in pages if page > month), default=None)
        return self._render("pages/links.html.j2", before=before, after=after).strip()

    def message(self, context: ReportContext, *, correction: bool = False) -> Message:
        return self._monthly_message(context, correction)

    def _message_of(self, context: ReportContext, correction: bool) -> Message:
        view = self.overview(context)
        return self._message(self._headline(view), view, [], correction)

    def digest(self, contexts: Sequence[ReportContext], *, correction: bool = False) -> Message:
        """A line for each month, and then the last month in full."""
        view, months = (
            self.overview(contexts[-1]),
            [MonthLine.of(context.months[-1], context.accepted) for context in contexts],
        )
        span = {"first": months[0].month, "last": months[-1].month}
        subject = self._say("subject.digest", name=self._name, verdict=self._gist(view), **span)
        if troubled := sum(bool(levels_met(context)) for context in contexts[:-1]):
            subject += self._say("separator") + self._say("subject.earlier", count=troubled)
        months = [
            line._replace(summary=self._leading(context))
            for line, context in zip(months, contexts, strict=True)
        ]
        return self._message(subject, view, months, correction)

    def _leading(self, context: ReportContext) -> str:
        """A month's first data problem and worst alerts, in a line."""
        view = self.overview(context)
        alerts = view.named((group.lead for group in view.alerts), 3)
        return self._say("gap").join(filter(None, [*view.problems[:1], alerts]))

    def watch(self, context: ReportContext, days: DaySpan) -> Message:
        """`context` holds only what cannot wait."""
        view, say = Overview(context, self._config, self._say), self._say
        found = [say("verdict.problems", count=len(view.problems))] if view.problems else []
        found += [say("tally.critical", count=len(view.findings))] if view.findings else []
        verdict = say("separator").join(found) or say("watch.nothing")
        subject = say(
            "watch.subject", name=self._name, first=days.first_day, last=days.last_day, verdict=verdict
        )
        values = {"subject": subject, "view": view, "room": _ROOM[0]}
        text = self._render("email/watch.txt.j2", **values)
        return Message(subject, text, self._mail_html("email/watch.html.j2", **values), _as_chat(text))

    def answer(self, found: Explanation, month: Month | None = None, against: str | None = None) -> Answer:
        say, search, lines = self._say, found.search, found.comparison
        labels = Labels(say)
        product = labels.product(search.product)
        headline = " · ".join(filter(None, [search.feature, product, month]))
        told = explanation_sentences(labels, found, headline, against)
        bins = [say.name(label(found.frozen.bins, members)) for members in lines.members]
        return Answer(
            self._render("explain.html.j2", headline=headline, sentences=told, found=found, bins=bins),
            told,
            found,
        )

    def index(self, latest: ReportContext | None, pages: Sequence[Month] = ()) -> str:
        """`latest` is the last month that is stored, and `pages` are the months that have a report on
        disk.
        """
        months = latest.months if latest else []
        return self._render(
            "index.html.j2",
            view=latest and self.overview(latest),
            months=[MonthLine.of(month, latest.accepted if latest else ()) for month in reversed(months)],
            products=products_of(months),
            pages=pages,
        )

    def summary(self, period: str, lines: Sequence[MonitorLine], folder: Path | None) -> str:
        reports = [line.report for line in lines if line.report and folder]
        links = {report: quote(Path(os.path.relpath(report, folder)).as_posix()) for report in reports}
        return self._render("pages/summary.html.j2", links=links, **self._of_summary(period, lines))

    def summary_message(self, period: str, lines: Sequence[MonitorLine]) -> Message:
        values, room = self._of_summary(period, lines), len(lines)
        text = self._render("email/summary.txt.j2", **values)
        while True:
            shown = values | {"lines": values["lines"][:room], "left_out": len(lines) - room}
            html = self._mail_html("email/summary.html.j2", links={}, **shown)
            if len(html.encode()) <= _EMAIL_BYTES or room == 1:
                return Message(values["subject"], text, html, _as_chat(text))
            room //= 2

    def _of_summary(self, period: str, lines: Sequence[MonitorLine]) -> dict[str, Any]:
        say, lines = self._say, sorted(lines, key=lambda line: line.urgency)
        statuses = Counter("stopped" if line.stopped else line.status for line in lines)
        tally = say.listed(
            say("summary.tally", count=count, status=say(f"status.{status}"))
            for status, count in statuses.items()
        )
        return {
            "subject": say("summary.subject", period=period, count=len(lines), tally=tally),
            "lines": lines,
        }

    @property
    def _name(self) -> str:
        return self._config.name if self._config else "PSI"

    def _headline(self, view: Overview) -> str:
        period = view.result.month or view.result.source
        return self._say("subject.month", name=self._name, month=period, verdict=self._gist(view))

    def _gist(self, view: Overview) -> str:
        return " · ".join(filter(None, [view.verdict, view.lead.top]))

    def _message(self, subject: str, view: Overview, months: list[MonthLine], correction: bool) -> Message:
        subject = self._say("subject.correction", subject=subject) if correction else subject
        for room in _ROOM:
            values = {
                "subject": subject,
                "view": view,
                "months": months,
                "correction": correction,
                "room": room,
            }
            html = self._mail_html("email.html.j2", **values)
            if len(html.encode()) <= _EMAIL_BYTES:
                break
        text, chat = (self._render(name, **values) for name in ("email.txt.j2", "chat.txt.j2"))
        return Message(subject, text, html, _as_chat(chat))

    def _mail_html(self, name: str, **values: object) -> str:
        return _inline_css(self._render(name, **values))

    def _render(self, template: str, **values: object) -> str:
        try:
            return (
                template_environment(self._folder, self._say.language, self._config is None)
                .get_template(template)
                .render(name=self._name, **values)
            )
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [
                frame
                for frame in frames
                if self._folder and Path(frame.filename).is_relative_to(self._folder)
            ]
            if not own:
                raise
            raise InputError(
                f"{own[-1].filename}, line {own[-1].lineno}: {error}. Mend the template, or remove it."
            ) from None


def failure_message(settings: BasicSettings, months: Sequence[Month], causes: Sequence[str]) -> Message:
    """From the built-in templates, in case the user's own are what failed."""
    environment, say = template_environment(None, settings.language, False), Words(settings.language)
    subject = say("subject.failure", name=settings.name, month=say.listed(months, 3))
    values = {
        "subject": subject,
        "month": say.listed(months, len(months)),
        "reason": "\n".join(map(say.cause, causes)),
    }
    text, html = (environment.get_template(f"failure.{kind}.j2").render(values) for kind in ("txt", "html"))
    return Message(subject, text, _inline_css(html), _as_chat(text))


def _inline_css(html: str) -> str:
    return css_inline.inline(html, link_tags="remove", minify_css=True)


def _as_chat(text: str) -> str:
    encoded = text.strip().translate(_INERT).encode()
    if len(encoded) <= _CHAT_BYTES:
        return encoded.decode()
    return encoded[: _CHAT_BYTES - 4].decode(errors="ignore") + "…"
