"""What an unattended run takes up by itself."""

from datetime import UTC, datetime
from unittest.mock import Mock

from psi_tasks.pipeline import measure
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


def test_a_month_that_is_being_purged_keeps_its_results(site, mailbox):
    book = loans()
    site.frozen(book, email=mailbox.settings())
    run_month(site.config, scheduled_for=at(5))
    site.load(book[book.day > "2025-04-25"])
    run_month(site.config, scheduled_for=at(6))
    assert months_of(mailbox) == ["loans 2025-04", "loans 2025-05"]
    assert site.states()["2025-04"]["rows"] == 600


def test_an_old_undated_row_is_reported_once(site, monkeypatch):
    book = loans()
    book.loc[0, "day"] = None
    site.frozen(book)
    for month in (5, 6):
        monkeypatch.setattr(measure, "datetime", Mock(now=Mock(return_value=at(month))))
        run_month(site.config, scheduled_for=at(month))
    assert [site.problems(month) for month in ("2025-04", "2025-05")] == [{"undated"}, set()]
