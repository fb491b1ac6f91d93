"""What an unattended run takes up by itself, and what it sends."""

from datetime import UTC, datetime

import pandas as pd

from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.pipeline.run import run_month
from psi_tasks.pipeline.runs.schedule import awaited_run
from tests.support.servers import free_port
from tests.support.sites import drifted, during, loans


def at(month, day=1, hour=6):
    return datetime(2025, month, day, hour, tzinfo=UTC)


def subjects(mailbox):
    return [mail.subject for mail in mailbox.received]


def test_the_month_is_that_of_the_scheduled_time_in_the_configs_zone(site):
    site.frozen(timezone="Asia/Shanghai")
    assert [summary.month for summary in run_month(site.config, scheduled_for=at(4, 30, 22))] == ["2025-04"]


def test_missed_months_go_in_one_message_that_names_their_alerts(site, mailbox):
    site.frozen(drifted(loans(), "2025-05"), email=mailbox.settings()).run_on("2025-05-01")
    assert site.states()["2025-05"]["catch_up"]
    for day in ("2025-07-01", "2025-07-02"):
        site.run_on(day)
    assert subjects(mailbox) == [
        "loans 2025-04: all stable",
        "loans 2025-05 to 2025-06, in the last month: all stable; 1 earlier month needs attention",
    ]
    assert "income in cash" in mailbox.received[-1].html


def test_a_month_run_by_hand_starts_no_debt(site, mailbox):
    site.frozen(loans(last="2026-06"), email=mailbox.settings()).run("2025-04")
    site.ok("backfill", "2025-05", "2025-06")
    site.run_on("2026-07-01")
    assert subjects(mailbox) == ["loans 2025-04: all stable", "loans 2026-06: all stable"]


def test_a_first_run_that_fails_is_caught_up(site, mailbox):
    site.frozen(email=mailbox.settings()).configure(warehouse={"table": "gone"})
    assert site.run_on("2025-05-01").code == 1
    site.configure(warehouse={"table": "loans"}).run_on("2025-06-01")
    assert subjects(mailbox) == [
        "loans 2025-04: the run failed",
        "loans 2025-04 to 2025-05, in the last month: all stable",
    ]


def test_a_first_run_whose_history_is_down_is_caught_up(site, mailbox):
    site.frozen(email=mailbox.settings()).configure(
        history={"url": f"postgresql://me@127.0.0.1:{free_port()}/x"}
    )
    assert [site.run_on(day).code for day in ("2025-05-01", "2025-05-02")] == [1, 1]
    site.configure(history=None).run_on("2025-06-01")
    assert subjects(mailbox) == [
        "loans 2025-04: the run failed",
        "loans 2025-04 to 2025-05, in the last month: all stable",
    ]


def test_runs_without_email_catch_up_too(site):
    site.frozen()
    for day in ("2025-05-01", "2025-07-01"):
        site.run_on(day, "--no-email")
    assert {record["month"] for record in site.results()} == {"2025-04", "2025-05", "2025-06"}


def test_a_mail_outage_ends_in_one_message(site, mailbox):
    site.frozen(email=mailbox.settings(port=free_port()))
    assert [site.run_on(day).code for day in ("2025-05-01", "2025-06-01")] == [1, 1]
    site.configure(email={"port": mailbox.port}).run_on("2025-07-01")
    assert subjects(mailbox) == ["loans 2025-04 to 2025-06, in the last month: all stable"]


def test_one_months_failure_stops_no_other_and_is_blamed_on_that_month(site, mailbox):
    book = loans(last="2025-07")
    book.loc[during(book, "2025-05"), "product"] = book.loan_id
    site.frozen(book, email=mailbox.settings())
    codes = [site.run_on(day).code for day in ("2025-05-01", "2025-07-01", "2025-07-02", "2025-08-01")]
    assert codes == [0, 2, 0, 0]
    assert subjects(mailbox) == [
        "loans 2025-04: all stable",
        "loans 2025-06: all stable",
        "loans 2025-05: the run failed",
        "loans 2025-07: all stable",
    ]
    site.load(loans(last="2025-07")).run_on("2025-08-02")
    assert subjects(mailbox)[4:] == ["loans 2025-05: all stable"]


def test_a_changed_count_is_no_correction_but_a_changed_status_is(site, mailbox):
    book = loans()
    april = book.index[during(book, "2025-04")]
    site.frozen(book, email=mailbox.settings())
    for day in range(1, 5):
        site.load(book.drop(april[: 5 - day])).run_on(f"2025-05-0{day}")
    assert subjects(mailbox) == ["loans 2025-04: all stable"] and site.states()["2025-04"]["rows"] == 599
    site.load(drifted(book, "2025-04")).run_on("2025-06-01")
    assert subjects(mailbox)[1:] == [
        "Correction: loans 2025-04: 2 critical, 0 warning · income moved up",
        "loans 2025-05: all stable",
    ]


def test_a_products_own_recipients_get_no_correction_that_another_product_caused(site, mailbox):
    book = loans()
    site.frozen(book, email=mailbox.settings(routes=[{"to": "own@example.com", "products": "card"}])).run(
        "2025-04"
    )
    site.load(pd.concat([book, *[book[during(book, "2025-04", product="cash")]] * 2])).run("2025-04")
    assert [len(mailbox.to(address)) for address in ("risk@example.com", "own@example.com")] == [2, 1]


def test_new_thresholds_in_a_backfill_send_nothing_later(site, mailbox):
    site.frozen(drifted(loans(), "2025-04", by=1.3), email=mailbox.settings()).run_on("2025-05-01")
    site.configure(thresholds={"warning": 5, "critical": 9}).ok("backfill", "2025-04", "2025-04")
    site.run_on("2025-06-01")
    assert subjects(mailbox)[1:] == ["loans 2025-05: all stable"]


def test_a_late_load_is_awaited_for_its_days_of_grace(site):
    def awaited(day):
        with Monitor(site.config) as monitor:
            return awaited_run(monitor.state, at(5, day))

    book = loans()
    site.frozen(book[book.day < "2025-04-08"], grace_days=3).run_on("2025-05-01")
    assert site.states()["2025-04"]["state"] == "unsettled"
    assert [awaited(day) for day in (2, 4, 5)] == [at(5), at(5), None]
    site.load(book).run_on("2025-05-02")
    assert awaited(3) is None


def test_an_undated_row_is_reported_once(site):
    book = loans()
    book.loc[0, "day"] = None
    site.frozen(book)
    for day in ("2025-05-01", "2025-05-02", "2025-06-01"):
        site.run_on(day)
    assert [site.problems(month) for month in ("2025-04", "2025-05")] == [{"undated"}, set()]
