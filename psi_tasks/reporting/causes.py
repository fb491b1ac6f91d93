"""Causes in words, and the answer that `explain` gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape

from psi_tasks.reporting.findings import Finding
from psi_tasks.reporting.words import Words, percent, percents, psi_text
from psi_tasks.stability.causes.explanation import FIELDS, Explanation, Search
from psi_tasks.stability.causes.what_ifs import Cause
from psi_tasks.stability.drift.results import Record


@dataclass(frozen=True, repr=False)
class Page:
    """A whole page of HTML. A notebook shows it inline."""

    html: str

    def _repr_html_(self) -> str:
        # In a frame, its styles cannot leak into the notebook.
        return (
            f'<iframe sandbox srcdoc="{escape(self.html)}" style="width:100%;height:720px;border:0"></iframe>'
        )


@dataclass(frozen=True, repr=False)
class Answer(Page):
    """An explanation as sentences, records and a page."""

    sentences: list[str]
    explanation: Explanation

    @property
    def fields(self) -> Sequence[str]:
        return FIELDS[self.explanation.form]

    @property
    def records(self) -> list[Record]:
        return self.explanation.records()

    def __repr__(self) -> str:
        return "\n".join(self.sentences)


def what_if(say: Words, cause: Cause, name_of: Callable[[str], str]) -> str:
    shares = percents(cause.share_before, cause.share_now) | {"share": percent(cause.share_now, 0)}
    psi = psi_text(cause.psi_without, digits=2)
    sentence = say(f"cause.{cause.kind}", column=name_of(cause.column), group=cause.group, psi=psi, **shares)
    if not (fall := cause.larger_fall):
        return sentence
    return sentence + say("gap") + say("cause.fell", group=fall[0], **percents(*fall[1:]))


def found_by(say: Words, search: Search, name_of: Callable[[str], str], *, with_cause: bool = True) -> str:
    parts = []
    if search.causes and with_cause:
        parts.append(what_if(say, search.causes[0], name_of))
    elif found := search.spread.concentration:
        groups, share = say.listed((f"“{group}”" for group in found.groups), 5), percent(found.share_now, 0)
        psi = psi_text(found.psi_without, digits=2)
        parts.append(say("cause.within", column=name_of(found.column), groups=groups, share=share, psi=psi))
    elif search.columns_tried and not search.causes:
        parts.append(say("cause.even") if search.spread.is_even else "")
        parts.append(say("cause.none", count=search.columns_tried))
    return say("gap").join(filter(None, [*parts, began(say, search)]))


def shared(
    say: Words,
    alerts: Sequence[tuple[Finding, Search]],
    name_of_product: Callable[[str], str],
    name_of: Callable[[str], str],
) -> str:
    """Of alerts whose best cause is the same group."""
    first = alerts[0][1]
    cause = first.causes[0]
    shifts = [
        f"{alert.label} ({alert.psi} → {psi_text(search.causes[0].psi_without, digits=2)})"
        for alert, search in alerts
    ]
    return say(
        "cause.shared",
        count=len(alerts),
        product=name_of_product(first.product),
        column=name_of(cause.column),
        group=cause.group,
        shifts=say.listed(shifts),
        **percents(cause.share_before, cause.share_now),
    )


def began(say: Words, search: Search) -> str:
    if not (onset := search.onset):
        return ""
    return say("cause.onset", day=onset.day, month=say("cause.months").split()[onset.month - 1])
