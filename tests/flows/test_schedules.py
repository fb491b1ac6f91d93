"""A schedule that the config takes means the same to Prefect as to `status`."""

import asyncio
from datetime import UTC, datetime
from itertools import islice

from cronsim import CronSim
from hypothesis import example, given, reject, settings
from hypothesis import strategies as st

from psi_tasks.config.cron import plain_cron

DAYS = "* 1 5 1-7 */10 5/10 L 1,L 28-31 1-31 2,15"
WEEKDAYS = "* 0 7 1 mon-fri */7 */2 5-7 1#1 7#2 5L 0-6 1,3"


@settings(max_examples=200)
@given(
    *(st.sampled_from(field.split()) for field in ("0 */20 5/30", "6 9-10", DAYS, "* */3 jan,jul", WEEKDAYS))
)
@example("0", "6", "1-7", "*", "*/7")
def test_both_give_the_same_times(minute, hour, day, month, weekday):
    from prefect.server.schemas.schedules import CronSchedule

    from psi_tasks.flows.deployments import served_schedule

    text, start = f"{minute} {hour} {day} {month} {weekday}", datetime(2026, 1, 1, 0, 0, 1, tzinfo=UTC)
    try:
        served = served_schedule(text, "UTC")
    except ValueError:
        reject()
    theirs = CronSchedule(cron=served.cron, day_or=served.day_or, timezone="UTC")
    assert asyncio.run(theirs.get_dates(12, start)) == list(islice(CronSim(text, start), 12))


def test_what_cannot_be_served_is_refused_by_check(site):
    assert plain_cron("0 6 1 * *") == ("0 6 1 * *", True)
    assert "cannot be served" in site.configure(schedule="0 6 LW * *").fails(2, "check")
