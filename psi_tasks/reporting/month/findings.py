"""One result as a page shows it."""

from dataclasses import dataclass
from functools import cached_property

from psi_tasks.alerts.advice import Advice, advice_on_drift
from psi_tasks.alerts.diagnosis import Diagnosis
from psi_tasks.reporting.charts.shares import ShareBar, share_bars
from psi_tasks.reporting.charts.trend import MonthBar, month_bars
from psi_tasks.reporting.text import causes, sentences
from psi_tasks.reporting.text.age import age_of
from psi_tasks.reporting.text.labels import Labels
from psi_tasks.reporting.text.words import level_text, points_text, psi_text, rate_shift_text
from psi_tasks.stability.causes.moves import direction
from psi_tasks.stability.drift.checks import CHECKS


@dataclass(frozen=True)
class Finding(Diagnosis):
    """A diagnosis with its place on the page, and in words."""

    anchor: str
    labels: Labels

    @property
    def label(self) -> str:
        return self.spec.label or self.labels.feature(self.verdict.feature)

    @property
    def product(self) -> str:
        return self.labels.product(self.verdict.product)

    @property
    def psi(self) -> str:
        return psi_text(self.verdict.psi, self.verdict.warning, self.verdict.critical)

    @property
    def threshold(self) -> str:
        """The one that its status rests on."""
        return level_text(self.verdict.critical if self.status == "critical" else self.verdict.warning)

    @property
    def age(self) -> str:
        return age_of(self.labels.say, self)

    @property
    def acceptance(self) -> str:
        """By whom, until when and why; and if the shift has since reversed, that too."""
        given = self.acknowledgement
        terms = self.labels.say("lifecycle.acknowledged", **given.model_dump()) if given else ""
        return f"{terms} · {self.age}" if given and self.has_reversed else terms

    @property
    def figures(self) -> str:
        """Its status, PSI and rows, to follow its product's name in a list."""
        say = self.labels.say
        return say("listed", status=say(f"status.{self.status}"), psi=self.psi, rows=self.loans)

    @property
    def in_brief(self) -> str:
        return self.product + self.figures

    @property
    def title(self) -> str:
        """The alert in a few words."""
        if self.is_broken or self.verdict.reason in CHECKS:
            return self.titled(self.feed_fault or "shifted")
        return self.titled(direction(self.sides[0].bins, self.comparison) or "shifted")

    def titled(self, way: str) -> str:
        title = self.labels.placed(self.labels.say(f"top.{way}", feature=self.label), self.verdict.product)
        return self.labels.say("sized", name=title, rows=self.pooled) if self.pooled else title

    @property
    def pooled(self) -> str:
        months = self.context.result.counts[self.verdict.product].months
        return self.labels.say("pooled", count=months) if months > 1 else ""

    @property
    def loans(self) -> str:
        say = self.labels.say
        return say("pause").join(filter(None, [say("loans", count=self.verdict.rows), self.pooled]))

    @cached_property
    def moved(self) -> str:
        say, (frozen, counts) = self.labels.say, self.sides
        if self.verdict.reason in CHECKS:
            hidden = sentences.failed_check(say, self.label, self.verdict.reason, frozen, counts)
            return say.joined(hidden, say("check.hidden"))
        return say.joined(
            sentences.what_moved(say, self.label, frozen.bins, counts, self.comparison),
            "out_of_range" in self.failed_checks
            and sentences.failed_check(say, self.label, "out_of_range", frozen, counts),
            self.directions
            and say(
                "move.opposite",
                **{
                    way: say.listed(map(self.labels.product, names), 3)
                    for way, names in self.directions.items()
                },
            ),
        )

    @property
    def effect(self) -> str:
        say = self.labels.say
        shifts = [
            say("risk.shift", outcome=result.name, shift=rate_shift_text(effect.value))
            for result, effect in self.effects
            if effect.is_clear
        ]
        has_points = self.points is not None and round(self.points, 1) and not self.is_broken
        return say.joined(
            has_points and say("score.effect", feature=self.label, points=points_text(self.points or 0)),
            say("risk.effect", feature=self.label, shifts=say.listed(shifts))
            if shifts
            else self.effects and say("risk.no_effect"),
        )

    def account(self, with_cause: bool = True) -> str:
        """What moved, why, and what it does."""
        say, reason = self.labels.say, self.verdict.reason
        if reason in CHECKS:
            return self.moved
        if self.search and not (self.driver and self.driver.is_launch and not self._search_names_driver):
            why = causes.found_by(self.labels, self.search, with_cause=with_cause)
        else:
            why = causes.driven_by(self.labels, self.driver) if self.driver else ""
        return say.joined(self.moved, why, reason and say(f"reason.{reason}"), self.effect)

    @property
    def _search_names_driver(self) -> bool:
        first = self.search.causes[:1] if self.search else []
        return any(self.driver and (cause.column, cause.group) == self.driver[1:3] for cause in first)

    @cached_property
    def steps(self) -> Advice:
        return advice_on_drift(self)

    @cached_property
    def advice(self) -> str:
        say, (steps, driver) = self.labels.say, self.steps
        blanks = self.labels.of_group(driver.column, driver.group) if driver else {}
        return say.joined(*(say(f"advice.{step}", **blanks) for step in steps))

    @cached_property
    def share_bars(self) -> list[ShareBar]:
        return share_bars(self.labels.say, self.sides[0].bins, self.comparison, self.moves)

    @cached_property
    def month_bars(self) -> list[MonthBar]:
        return month_bars(self.verdict, self.months)
