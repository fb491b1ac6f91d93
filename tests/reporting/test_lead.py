"""The first screen: trust, rank, advice and age."""

import re

import numpy as np
import pandas as pd
import pytest

from tests.support.sites import drifted, during, loans, scored_loans, today, went_bad


def test_a_calm_month_says_so(site):
    site.frozen().run("2025-04")
    text = site.message("2025-04").text
    assert "trusted? Yes. No check found a problem in 600 loans." in text and "Keep monitoring" in text


def test_a_small_products_alert_follows_the_books_with_its_status_and_rows(site):
    book = loans(rows=3000)
    book.loc[book.index % 60 == 0, "product"] = "boat"
    book.loc[during(book, "2025-04"), "ratio"] *= 0.8
    book.loc[during(book, "2025-04", product="boat"), ["ratio", "channel"]] = 0.4, "app"
    site.frozen(book).run("2025-04")
    message = site.message("2025-04")
    assert message.subject.endswith("· ratio moved down")
    assert [group.label for group in site.overview("2025-04").alerts] == ["ratio", "channel"]
    assert re.search(r"Also in boat \(critical, PSI [\d.]+, 50 loans\)", message.text)


def test_what_moves_the_bad_rate_outranks_a_larger_psi(site):
    book = drifted(scored_loans(last="2025-04", rows=6000), "2025-04", product=None, by=1.6)
    book.loc[during(book, "2025-04"), "ratio"] *= 0.82
    book["bad"] = went_bad(650 + 200 * (book.ratio - 0.4), np.random.default_rng(0))
    site.frozen(book, outcomes={"bad": {"after_months": 2}}).run("2025-04")
    first, second = site.overview("2025-04").alerts
    assert (first.label, second.label) == (
        "ratio",
        "income",
    ) and first.lead.verdict.psi < second.lead.verdict.psi


@pytest.mark.parametrize(
    ("value", "share", "title"),
    [
        (np.nan, 0.3, "income is missing more often"),
        (np.nan, 1, "income is empty"),
        (1e9, 0.3, "income left its range"),
    ],
)
def test_a_broken_feed_leads_and_is_never_a_reason_to_rebuild(site, value, share, title):
    book = loans(rows=2000)
    book.loc[during(book, "2025-04") & (book.index % 10 < 10 * share), "income"] = value
    book.loc[during(book, "2025-04"), "ratio"] *= 0.6
    site.frozen(book, features={"income": {"score": True}, "ratio": {}}).run("2025-04")
    message = site.message("2025-04")
    assert message.subject.endswith(title) and "trusted? Not all of it." in message.text
    assert "Check the feed" in site.finding("2025-04", "(all)", "income").advice
    assert "rebuild" not in message.text.lower()


def test_a_half_loaded_month_is_not_trusted_and_its_shifts_wait(site):
    book = drifted(loans(rows=2000), "2025-04", by=1.5)
    site.frozen(book[book.day <= "2025-04-10"]).run("2025-04")
    text = site.message("2025-04").text
    assert "trusted? No." in text and "Mend the data first" in text and "Review the model" not in text


def test_a_launch_is_named_and_is_no_reason_to_review_the_model(site):
    book = loans(rows=3000)
    launched = during(book, "2025-04") & (book.index % 4 == 0)
    book.loc[launched, ["product", "ratio"]] = "boat", 0.8
    site.frozen(book, features={"ratio": {"score": True}}).run("2025-04")
    for feature in ("ratio", "product"):
        advice = site.finding("2025-04", "(all)", feature).advice
        assert "new product “boat”" in advice and "rebuild" not in advice


def test_a_change_of_mix_is_named_under_its_label(site):
    book = loans(last="2025-04", rows=6000)
    book.loc[during(book, "2025-04") & (book.index % 4 > 0), "channel"] = "partner"
    book["income"] *= np.where(book.channel == "partner", 0.4, 1)
    site.frozen(book, features=["income"], dimensions=[{"channel": {"label": "Sales route"}}]).run("2025-04")
    advice = site.finding("2025-04", "(all)", "income").advice
    assert advice.startswith("Confirm that the larger share of Sales route “partner”") and "Ask" not in advice


def test_a_product_that_is_most_of_the_book_drives_nothing(site):
    book = loans(rows=4000)
    book["product"] = np.where(book.index % 10 > 0, "core", "card")
    site.frozen(drifted(book, "2025-04", product="core")).ok("backfill", "2025-04", "2025-04")
    assert "critical" in site.message("2025-04").subject and "Driven by" not in site.page("2025-04")


def test_an_alert_says_since_when_and_whether_it_got_worse(site):
    book = loans(last="2027-06", rows=1200)
    for first, last, by in (("2025-04", "2027-04", 1.3), ("2027-05", "2027-06", 2)):
        book.loc[book.day.str[:7].between(first, last), "income"] *= by
    site.frozen(book, thresholds={"warning": 0.05, "critical": 0.6}, warehouse={"product_column": None})
    site.load(book[~during(book, "2026-02")])
    from_the_start = [month for month in sorted({day[:7] for day in book.day})[3:] if month != "2026-02"]
    with today("2027-07-02"):
        site.measure(from_the_start).run("2027-06")
    escalated, lasting = (site.finding(month, "(all)", "income").age for month in ("2027-05", "2027-06"))
    assert escalated == "alerting since 2025-04, in 25 of 26 months, worse than in 2027-04 (warning)"
    assert "critical since 2027-05, about as in 2027-05" in lasting


def test_an_acknowledgement_does_not_vouch_for_a_feed(site):
    book = loans(rows=1500)
    book.loc[during(book, "2025-04") & (book.index % 5 == 0), "income"] = None
    accepted = {"feature": "income", "owner": "Pricing", "reason": "New floor", "until": "2025-09", "psi": 3}
    site.frozen(book, acknowledged=accepted).run("2025-04")
    text = site.message("2025-04").text
    assert "Not all of it. Check the feed: income is missing" in text and "No alert needs action" not in text


def test_a_retirement_is_no_broken_feed_and_a_double_load_is_no_change_of_mix(site):
    book = loans(rows=1500)
    doubled = book[during(book, "2025-04", product="cash")]
    book = pd.concat([book[~during(book, "2025-06", product="cash")], doubled])
    site.frozen(book, products={"cash": {"until": "2025-05"}}).ok("backfill", "2025-04", "2025-06")
    assert "Confirm" not in site.message("2025-04").text and "Mend the data" in site.message("2025-04").text
    assert (
        "end of product “cash”" in site.message("2025-06").text and "feed" not in site.message("2025-06").text
    )


def test_two_broken_feeds_do_not_explain_each_other(site):
    book = loans(rows=1500)
    book["enquiries"] = np.where(book.index % 5 < 2, np.nan, book.index % 3)
    april = during(book, "2025-04")
    book.loc[april, "enquiries"], book.loc[april, "channel"] = book.enquiries[april].fillna(0), "app"
    site.frozen(book, features=["enquiries", "channel"]).run("2025-04")
    text = site.message("2025-04").text
    assert "enquiries is no longer missing" in text and "filled with a default" in text
    assert "goes with" not in text and "Confirm" not in text


def test_shifts_that_reverse_or_oppose_each_other_say_so(site):
    book = drifted(drifted(loans(rows=3000), "2025-04", "2025-06"), "2025-05", by=0.5)
    site.frozen(drifted(book, "2025-06", product="card", by=0.5)).ok("backfill", "2025-04", "2025-05")
    assert site.finding("2025-05", "cash", "income").age.endswith("the other way from 2025-04")
    site.run("2025-06")
    text = site.message("2025-06").text
    assert "up in cash, and down in card" in text and "across the book" not in text


def test_rebuilding_is_advised_for_the_product_whose_gini_fell(site):
    book = scored_loans(last="2025-04", rows=8000)
    lost = during(book, "2025-04", product="cash")
    book.loc[lost, "bad"] = went_bad(book.score[lost], np.random.default_rng(0), signal=0, times=1)
    site.frozen(book, features={"score": {"score": True}}, outcomes={"bad": {"after_months": 2}}).run(
        "2025-04"
    )
    assert "bad in cash: The score no longer ranks" in site.message("2025-04").text
