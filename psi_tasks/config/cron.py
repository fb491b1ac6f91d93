"""Schedules that mean the same to Prefect as they do here."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from cronsim import CronSim, CronSimError


class PlainCron(NamedTuple):
    """A schedule with every value listed, which leaves parsers nothing to disagree on."""

    expression: str
    either_day: bool
    """Whether the day of the month or the weekday is enough."""


def plain_cron(text: str) -> PlainCron:
    try:
        cron = CronSim(text, datetime.now())
        is_valid = len(text.split()) == 5 and next(cron, None)
    except CronSimError:
        is_valid = False
    if not is_valid:
        raise ValueError('should be a cron expression of five fields, such as "0 6 1 * *"')
    weekdays = {day % 7 if isinstance(day, int) else (day[0] % 7, day[1]) for day in cron.weekdays}
    numbered = [day for day in weekdays if not isinstance(day, int)]
    any_day, any_weekday = cron.days >= set(range(1, 32)), weekdays >= set(range(7))
    if not cron.day_and and (any_day or any_weekday):
        any_day = any_weekday = True
    if CronSim.LAST_WEEKDAY in cron.days or (numbered and not (any_day and weekdays == set(numbered))):
        raise ValueError(
            'cannot be served: Prefect has no LW, and takes "1#1" or "5L" only by itself. Use a form '
            'such as "0 6 L * *" or "0 6 * * 1#1"'
        )
    if not any_day and cron.days & {1, 2} and cron.days & {30, 31}:
        raise ValueError("cannot be served: Prefect would skip 1 March. Leave out the 30th and the 31st")
    days = ["L" if day == CronSim.LAST else day for day in sorted(cron.days)]
    named = sorted(
        str(day) if isinstance(day, int) else f"L{day[0]}" if day[1] == CronSim.LAST else "{}#{}".format(*day)
        for day in weekdays
    )
    fields: list[tuple[Sequence[object], bool]] = [
        (sorted(cron.minutes), len(cron.minutes) == 60),
        (sorted(cron.hours), len(cron.hours) == 24),
        (days, any_day),
        (sorted(cron.months), len(cron.months) == 12),
        (named, any_weekday),
    ]
    expression = " ".join("*" if is_every else ",".join(map(str, values)) for values, is_every in fields)
    return PlainCron(expression, not cron.day_and or any_day or any_weekday)
