"""What an unattended run takes up by itself."""

from datetime import UTC, datetime

from psi_tasks.pipeline.run import run_month
from psi_tasks.pipeline.schedule import awaited_run
from tests.sites import during, loans


def at(month, day=1, hour=6):
    return datetime(2025, month, day, hour, tzinfo=UTC)


def months_of(mailbox):
    return [mail.subject.rpartition(": ")[0] for mail in mailbox.received]


def test_the_month_is_that_of_the_scheduled_time_in_the_configs_zone(site):
    site.frozen(timezone="Asia/Shanghai")
    assert [it.month for it in run_month(site.config, scheduled_for=at(4, 30, 22))] == ["2025-04"]


def test_missed_months_are_caught_up_and_mailed(site, mailbox):
    site.frozen(email=mailbox.settings())
    run_month(site.config, scheduled_for=at(5))
    assert site.states()["2025-05"]["state"] == "missing"
    run_month(site.config, scheduled_for=at(7))
    assert months_of(mailbox) == ["loans 2025-04", "loans 2025-05", "loans 2025-06"]


def test_a_recent_month_whose_rows_changed_is_corrected(site, mailbox):
    book = loans()
    site.frozen(book.drop(book[during(book, "2025-04")].index[:20]), email=mailbox.settings())
    run_month(site.config, scheduled_for=at(5))
    site.load(book)
    run_month(site.config, scheduled_for=at(6))
    assert months_of(mailbox) == ["loans 2025-04", "Correction: loans 2025-04", "loans 2025-05"]


def test_a_late_load_is_awaited_for_its_days_of_grace(site):
    book = loans()
    site.frozen(book[book.day < "2025-04-08"], grace_days=3)
    run_month(site.config, scheduled_for=at(5))
    assert site.states()["2025-04"]["state"] == "unsettled"
    assert [awaited_run(site.config, at(5, day)) for day in (2, 4, 5)] == [at(5), at(5), None]
    site.load(book)
    run_month(site.config, scheduled_for=at(5))
    assert awaited_run(site.config, at(5, 2)) is None
