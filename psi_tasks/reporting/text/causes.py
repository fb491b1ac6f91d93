"""Causes in words."""

from collections.abc import Sequence

from psi_tasks.reporting.text.labels import Labels
from psi_tasks.reporting.text.words import Words, percent, percents, psi_text
from psi_tasks.stability.causes.explanation import Search
from psi_tasks.stability.causes.what_ifs import Cause
from psi_tasks.stability.drift.attribution import Driver
from psi_tasks.stability.values.names import ALL


def what_if(labels: Labels, cause: Cause) -> str:
    say = labels.say
    shares = percents(cause.share_before, cause.share_now) | {"share": percent(cause.share_now, 0)}
    psi = psi_text(cause.psi_without, digits=2)
    sentence = say(f"cause.{cause.kind}", psi=psi, **labels.of_group(cause.column, cause.group), **shares)
    if not (fall := cause.larger_fall):
        return sentence
    return say.joined(
        sentence, say("cause.fell", group=labels.group(cause.column, fall[0]), **percents(*fall[1:]))
    )


def driven_by(labels: Labels, driver: Driver) -> str:
    shares = percents(driver.share_before, driver.share_now) | {"share": percent(driver.share_now, 0)}
    blanks = labels.of_group(driver.column, driver.group) | shares
    return labels.say(f"why.{driver.kind}", part=f"{min(driver.part, 1):.0%}", **blanks)


def found_by(labels: Labels, search: Search, *, with_cause: bool = True) -> str:
    say, parts = labels.say, []
    if search.causes and with_cause:
        parts.append(what_if(labels, search.causes[0]))
    elif found := search.spread.concentration:
        groups = say.listed((f"“{labels.group(found.column, group)}”" for group in found.groups), 5)
        figures = {"share": percent(found.share_now, 0), "psi": psi_text(found.psi_without, digits=2)}
        parts.append(say("cause.within", column=labels.column(found.column), groups=groups, **figures))
    elif search.spread.is_even and not search.causes:
        parts.append(
            say("cause.even")
            if search.product == ALL
            else say("cause.even_in", product=labels.product(search.product))
        )
    return say.joined(*parts, began(say, search))


def shared(labels: Labels, alerts: Sequence[tuple[str, str, Search]]) -> str:
    """Of alerts whose best cause is the same group. Each comes with its label and its PSI."""
    first = alerts[0][2]
    cause = first.causes[0]
    shifts = [
        f"{label} ({psi} → {psi_text(search.causes[0].psi_without, digits=2)})"
        for label, psi, search in alerts
    ]
    return labels.say(
        "cause.shared",
        count=len(alerts),
        product=labels.product(first.product),
        shifts=labels.say.listed(shifts),
        **labels.of_group(cause.column, cause.group),
        **percents(cause.share_before, cause.share_now),
    )


def began(say: Words, search: Search) -> str:
    if not (onset := search.onset):
        return ""
    return say("cause.onset", day=onset.day, month=say("cause.months").split()[onset.month - 1])
