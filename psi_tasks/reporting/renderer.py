"""Pages and messages, from the templates."""

import traceback
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import css_inline
import jinja2

from psi_tasks.alerts.assessment import (
    DISPLAY_STATUSES,
    display_status,
    levels_met,
    risk_display_status,
    worst_on_risk,
)
from psi_tasks.alerts.context import Notice, ReportContext
from psi_tasks.config.basics import BasicSettings
from psi_tasks.config.model import Config
from psi_tasks.errors import InputError
from psi_tasks.months import DaySpan, Month
from psi_tasks.reporting import causes, sentences
from psi_tasks.reporting.causes import Answer
from psi_tasks.reporting.charts import heat_cells
from psi_tasks.reporting.details import Detail
from psi_tasks.reporting.overview import Overview
from psi_tasks.reporting.words import Words, level_text, percent, points_text, psi_text, rate_shift_text
from psi_tasks.stability.binning.labels import label
from psi_tasks.stability.causes.explanation import Explanation
from psi_tasks.stability.causes.what_ifs import is_beyond_noise
from psi_tasks.stability.drift.results import PastMonth
from psi_tasks.stability.drift.verdicts import SEVERITY, Verdict
from psi_tasks.stability.values.names import ALL

# Base64 adds a third, and the whole must stay under 80 KB, well short of where Gmail clips.
_EMAIL_BYTES = 56_000
_ATTACHMENT_BYTES = 5_000_000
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


class MonthLine(NamedTuple):
    """One month's line in the index or in a message about several."""

    month: Month | None
    statuses: Counter[str]
    status: str
    worst: Verdict | None
    risk: str | None
    summary: str = ""

    @classmethod
    def of(cls, month: PastMonth) -> "MonthLine":
        verdicts = list(month.verdicts.values())
        statuses = Counter[str](display_status(verdict, month) for verdict in verdicts)
        on_risk = [risk_display_status(status) for _, status in month.risk]
        status = (
            "problem"
            if month.problems
            else next(
                (status for status in DISPLAY_STATUSES if statuses[status] or status in on_risk), "problem"
            )
        )
        alerts = [verdict for verdict in verdicts if SEVERITY.get(verdict.status)]
        worst = max(alerts, key=lambda verdict: (SEVERITY[verdict.status], verdict.psi), default=None)
        return cls(month.month, statuses, status, worst, worst_on_risk(status for _, status in month.risk))


class Renderer:
    """With no config, as for `compare`, the report is in English and has no labels."""

    def __init__(self, config: Config | None) -> None:
        self._config = config
        self._say = Words(config.language if config else "en")
        self._folder = config.reports.templates if config else None
        if self._folder and not self._folder.is_dir():
            raise InputError(f"There is no folder {self._folder}. Check `reports.templates`.")
        # A run writes its month to disk and then mails it, and renders it once for both.
        self.overview = lru_cache(maxsize=2)(self._overview)
        self.report = lru_cache(maxsize=2)(self._report)
        self.attachment = lru_cache(maxsize=1)(self._attachment)
        self._monthly_message = lru_cache(maxsize=1)(self._message_of)

    def notice(self, about: Notice) -> str:
        return sentences.notice(self._say, about)

    def _overview(self, context: ReportContext) -> Overview:
        return Overview(context, self._config, self._say)

    def headline(self, context: ReportContext) -> str:
        return self._headline(self.overview(context))

    def _report(self, context: ReportContext, most_details: int | None = None) -> str:
        """With `most_details`, only that many of the worst alerts keep their detail."""
        view = self.overview(context)
        kept = (
            view.findings
            if most_details is None
            else view.where(lambda finding: finding.is_alert)[:most_details]
        )
        return self._render(
            "report.html.j2",
            view=view,
            headline=self._headline(view),
            detailed={finding.anchor for finding in kept},
            is_abridged=most_details is not None,
            detail_of=partial(Detail, view),
        )

    def _attachment(self, context: ReportContext) -> str:
        page, details = self.report(context), len(context.result.verdicts)
        while len(page.encode()) > _ATTACHMENT_BYTES and details:
            page = self._report(context, details)
            details //= 2
        return page

    def message(self, context: ReportContext, *, correction: bool = False) -> Message:
        return self._monthly_message(context, correction)

    def _message_of(self, context: ReportContext, correction: bool) -> Message:
        view = self.overview(context)
        return self._message(self._headline(view), view, [], correction)

    def digest(self, contexts: Sequence[ReportContext], *, correction: bool = False) -> Message:
        """A line for each month, and then the last month in full."""
        view, months = self.overview(contexts[-1]), [MonthLine.of(context.months[-1]) for context in contexts]
        span = {"first": months[0].month, "last": months[-1].month}
        subject = self._say("subject.digest", name=self._name, verdict=view.verdict, **span)
        acknowledged = self._config.acknowledged if self._config else ()
        if troubled := sum(bool(levels_met(context, acknowledged)) for context in contexts[:-1]):
            subject += self._say("separator") + self._say("subject.earlier", count=troubled)
        months = [
            line._replace(summary=self._leading(context))
            for line, context in zip(months, contexts, strict=True)
        ]
        return self._message(subject, view, months, correction)

    def _leading(self, context: ReportContext) -> str:
        """A month's first data problem and worst alerts, in a line."""
        view = self.overview(context)
        alerts = view.named(view.where(lambda finding: finding.leads), 3)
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
        values = {"subject": subject, "view": view, "correction": False, "room": _ROOM[0]}
        text = self._render("email/watch.txt.j2", **values)
        return Message(subject, text, self._mail_html("email/watch.html.j2", **values), _as_chat(text))

    def answer(self, found: Explanation, month: Month | None = None, against: str | None = None) -> Answer:
        say, search, lines = self._say, found.search, found.comparison
        product = say("all_loans") if search.product == ALL else search.product
        headline = " · ".join(filter(None, [search.feature, product, month]))
        sizes = {"rows": int(lines.actual.sum()), "reference": int(lines.expected.sum())}
        told = [
            say(
                "cause.psi",
                subject=headline,
                psi=psi_text(lines.psi),
                against=against or say("cause.baseline"),
                **sizes,
            ),
            say("cause.changed", rows=sizes["reference"], frozen=found.frozen.counts.rows)
            if found.reference_has_changed
            else "",
        ]
        if is_beyond_noise(lines):
            told.append(sentences.what_moved(say, search.feature, found.frozen.bins, found.counts, lines))
            told += [causes.what_if(say, cause, str) for cause in search.causes[:3]]
            told.append(
                causes.found_by(say, search, str, with_cause=False)
                if found.form == "causes"
                else causes.began(say, search)
            )
            told.append(say("cause.caveat") if search.causes else "")
        else:
            told.append(say("cause.noise"))
        told = list(filter(None, told))
        bins = [label(found.frozen.bins, members) for members in lines.members]
        return Answer(
            self._render("explain.html.j2", headline=headline, sentences=told, found=found, bins=bins),
            told,
            found,
        )

    def index(self, months: Sequence[PastMonth]) -> str:
        return self._render("index.html.j2", months=[MonthLine.of(month) for month in reversed(months)])

    @property
    def _name(self) -> str:
        return self._config.name if self._config else "PSI"

    def _headline(self, view: Overview) -> str:
        period = view.result.month or view.result.source
        return self._say("subject.month", name=self._name, month=period, verdict=view.verdict)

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
                _environment(self._folder, self._say.language)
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
    environment, say = _environment(None, settings.language), Words(settings.language)
    subject = say("subject.failure", name=settings.name, month=say.listed(months, 3))
    values = {"subject": subject, "month": say.listed(months, len(months)), "reason": "\n".join(causes)}
    text, html = (environment.get_template(f"failure.{kind}.j2").render(values) for kind in ("txt", "html"))
    return Message(subject, text, _inline_css(html), _as_chat(text))


def _inline_css(html: str) -> str:
    return css_inline.inline(html, link_tags="remove", minify_css=True)


@cache
def _environment(folder: Path | None, language: str) -> jinja2.Environment:
    own = [jinja2.FileSystemLoader(folder, encoding="utf-8-sig")] if folder else []
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([*own, jinja2.PackageLoader("psi_tasks.templates", ".")]),
        autoescape=lambda name: not str(name).endswith(".txt.j2"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        # Compiling the templates would take longer than the rest of a small run's report.
        bytecode_cache=jinja2.FileSystemBytecodeCache(pattern="psi-monitor-%s.cache"),
    )
    environment.globals.update(say=Words(language), heat_cells=heat_cells, DISPLAY_STATUSES=DISPLAY_STATUSES)
    environment.filters.update(
        count="{:,}".format, level=level_text, percent=percent, points=points_text, rate_shift=rate_shift_text
    )
    return environment


def _as_chat(text: str) -> str:
    encoded = text.strip().translate(_INERT).encode()
    if len(encoded) <= _CHAT_BYTES:
        return encoded.decode()
    return encoded[: _CHAT_BYTES - 4].decode(errors="ignore") + "…"
