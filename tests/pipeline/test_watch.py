"""The last days, judged between monthly runs."""

import os

import numpy as np
import pandas as pd
import pytest

from psi_tasks import Monitor
from tests.support.servers import free_port
from tests.support.sites import drifted, loans, today

YEARS = int(os.environ.get("PSI_SIMULATED_YEARS", "2"))


@pytest.fixture
def book():
    return loans(rows=1500)


def watch(site, book, day):
    """With the table as it stood that morning."""
    with today(day):
        return site.load(book[book.day < day]).attempt("watch")


def test_a_column_that_goes_null_on_the_10th_is_mailed_by_the_next_watch_once(site, book, mailbox):
    broken = book.assign(
        ratio=book.ratio.mask(book.day.between("2025-05-10", "2025-05-27") | (book.day > "2025-06-12"))
    )
    site.frozen(book, email=mailbox.settings(), watch="Sunday").run("2025-04", "--no-email")
    stored, mails = site.results(), []
    for day in ("05-04", "05-11", "05-18", "05-25", "06-08", "06-15"):
        assert watch(site, broken, f"2025-{day}").code == 0
        mails.append(len(mailbox.received))
    assert mails == [0, 1, 1, 1, 1, 2] and "ratio is missing" in mailbox.received[0].text
    assert site.results() == stored


def test_what_the_last_month_had_can_wait(site, book, mailbox):
    book = drifted(book, "2025-04", "2025-05", by=5)
    site.frozen(book, email=mailbox.settings()).run("2025-04", "--no-email")
    assert "critical" in watch(site, book, "2025-05-12").out and not mailbox.received


def test_a_silent_week_is_told_but_not_one_that_is_closed(site, book, mailbox):
    site.frozen(book, email=mailbox.settings(), closed=["2025-05-05..2025-05-09"])
    watch(site, book[book.day < "2025-05-05"], "2025-05-12")
    assert not mailbox.received
    for day in ("2025-05-19", "2025-05-26"):
        watch(site, book[book.day < "2025-05-05"], day)
    [mail] = mailbox.received
    assert "no rows in the whole book from 2025-05-10 on" in mail.text


def test_payday_is_no_alarm(site, book, mailbox):
    book = book.assign(income=book.income.mask(book.day.str[8:].between("22", "27"), book.income * 2))
    site.frozen(book, email=mailbox.settings()).run("2025-04", "--no-email")
    assert "critical" in watch(site, book, "2025-05-29").out and not mailbox.received


def test_a_message_that_could_not_leave_goes_with_the_next_watch(site, book, mailbox):
    book = drifted(book, "2025-05", by=5)
    routes = [{"to": "cards@example.com", "products": ["card"]}]
    site.frozen(book, email=mailbox.settings(routes=routes) | {"port": free_port()})
    assert watch(site, book, "2025-05-12").code != 0
    watch(site.configure(email={"port": mailbox.port}), book, "2025-05-19")
    assert len(mailbox.received) == 1 and not mailbox.to("cards@example.com")


def test_a_misspelt_day_is_told_the_choices(site, book):
    assert "'monday'" in site.load(book).configure(watch="mon").fails(2, "freeze")


def test_a_table_dated_by_month_is_refused(site, book):
    site.frozen(book.assign(day=book.day.str[:8] + "01"))
    assert "dated by month" in site.fails(2, "watch", "--through", "2025-05-07")


def test_quiet_years_with_small_products_weekends_and_holidays_send_nothing(site):
    troubled = 0
    for seed in range(YEARS):
        book = loans("2024-07", "2025-12", rows=900, seed=seed)
        book["product"] = np.random.default_rng(seed).choice(
            list("abcdef"), len(book), p=[0.6, 0.2, 0.1, 0.05, 0.03, 0.02]
        )
        book["ratio"] = book.ratio.mask(book.index % 3 == 0)
        days = pd.to_datetime(book.day)
        book = book[
            (days.dt.day_of_week < 5)
            & ~days.between("2025-04-18", "2025-04-21")
            & ~days.between("2025-12-24", "2025-12-26")
        ]
        book.to_parquet("loans.parquet")
        source = {"url": None, "table": None, "file": "loans.parquet"}
        site.configure(
            name=f"year{seed}",
            warehouse=source,
            baseline={"start": "2024-07", "end": "2024-12"},
            watch="monday",
        ).ok("freeze")
        with Monitor(site.config) as monitor:
            weeks = (
                monitor.watch(sunday.date()).text
                for sunday in pd.date_range("2025-01-05", periods=52, freq="7D")
            )
            troubled += not all(week.endswith("nothing new that cannot wait") for week in weeks)
    print(f"\n{troubled} of {YEARS} quiet years sent something")
    assert troubled <= YEARS // 10


def test_a_break_is_news_after_a_shift_in_the_same_feature(site, book, mailbox):
    book = drifted(book, "2025-04", "2025-05", by=3)
    book["income"] = book.income.mask(book.day >= "2025-05-05", 0)
    site.frozen(book, email=mailbox.settings())
    watch(site, book, "2025-04-14")
    site.run("2025-04", "--no-email")
    for day in ("2025-05-12", "2025-05-19"):
        watch(site, book, day)
    assert len(mailbox.received) == 2


def test_a_column_that_weekend_loans_never_have_is_no_alarm(site, book, mailbox):
    book["ratio"] = book.ratio.mask(pd.to_datetime(book.day).dt.day_of_week >= 5)
    watch(site.frozen(book, email=mailbox.settings()), book, "2025-05-12")
    assert not mailbox.received
    watch(site, book.assign(ratio=book.ratio.mask(book.day >= "2025-05-13")), "2025-05-19")
    assert len(mailbox.received) == 1


def test_neither_a_look_back_nor_a_products_empty_week_ends_a_break(site, book, mailbox):
    is_cash = book["product"] == "cash"
    book["ratio"] = book.ratio.mask(is_cash & (book.day >= "2025-05-05"))
    book = book[~(is_cash & book.day.between("2025-05-12", "2025-05-18"))]
    site.frozen(book, email=mailbox.settings(), closed=["2025-05-12..2025-05-15"])
    watch(site, book, "2025-05-12")
    site.ok("watch", "--through", "2025-05-03")
    for day in ("2025-05-19", "2025-05-26"):
        watch(site, book, day)
    assert sum("ratio" in mail.text for mail in mailbox.received) == 1
