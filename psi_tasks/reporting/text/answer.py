"""The answer that `explain` gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from psi_tasks.reporting.text import causes, sentences
from psi_tasks.reporting.text.labels import Labels
from psi_tasks.reporting.text.words import psi_text
from psi_tasks.stability.causes.explanation import FIELDS, Explanation
from psi_tasks.stability.causes.what_ifs import is_beyond_noise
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


def explanation_sentences(
    labels: Labels, found: Explanation, headline: str, against: str | None
) -> list[str]:
    say, search, lines = labels.say, found.search, found.comparison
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
        told += [causes.what_if(labels, cause) for cause in search.causes[:3]]
        told.append(
            causes.found_by(labels, search, with_cause=False)
            if found.form == "causes"
            else causes.began(say, search)
        )
        if (
            found.form == "causes"
            and search.columns_tried
            and not (search.causes or search.spread.concentration)
        ):
            told.append(say("cause.none", count=search.columns_tried))
        told.append(say("cause.caveat") if search.causes else "")
    else:
        told.append(say("cause.noise"))
    return list(filter(None, told))
