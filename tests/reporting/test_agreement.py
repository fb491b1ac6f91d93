"""Every page and message says the same of a month, and none says more than its evidence."""

import json

import numpy as np
import pandas as pd
import pytest

from psi_tasks.alerts.acknowledgements import new_events
from psi_tasks.config.model import Acknowledgement
from psi_tasks.months import Month
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.reporting.text.words import Words
from tests.support.sites import drifted, during, loans, today

TERMS = {"feature": "income", "until": "2025-12", "owner": "Risk", "reason": "Known"}


def test_a_month_of_the_baseline_is_nowhere_called_stable(site):
    site.frozen(loans(rows=2000)).run("2025-03")
    [line] = json.loads(site.ok("summary", site.config, "--period", "2025-03", "--format", "json").out)
    assert line["status"] == "inconclusive"
    assert {line.status for line in site.overview("2025-03").products} == {"inconclusive"}
    assert "<td class=stable>" not in (site.month_folder("2025-03").parent / "index.html").read_text("utf-8")


def test_the_whole_book_does_not_recover_while_a_product_is_badly_loaded(site):
    book = drifted(loans(last="2025-05", rows=3000), "2025-04", "2025-05", by=2)
    lost = during(book, "2025-05", product="cash") & (book.index % 2 == 0)
    book.loc[during(book, "2025-05", product="cash"), "income"] /= 2
    site.frozen(book[~lost]).ok("backfill", "2025-04", "2025-05")
    whole = site.finding("2025-05", "(all)", "income")
    assert (whole.verdict.status, whole.lifecycle) == ("stable", "uncleared")


def test_a_products_own_recipients_are_told_to_wait_for_a_bad_load(site):
    book = drifted(loans(), "2025-05", by=1.4)
    site.frozen(pd.concat([book, book[during(book, "2025-05")][:30]]), warehouse={"id_column": "loan_id"})
    site.run("2025-05")
    with Monitor(site.config) as monitor:
        monitor.stored.refresh()
        view = monitor.state.renderer.overview(monitor.stored.context(Month("2025-05")).only(["cash"]))
    assert view.lead.trust == "no" and view.alerts[0].lead.advice.startswith("Mend the data")


def test_a_products_own_settings_of_a_feature_hold_for_it_alone(site):
    site.frozen(products={"card": {"features": {"income": {"score": True}}}}).run("2025-04")
    assert [site.finding("2025-04", product, "income").is_score for product in ("card", "cash")] == [
        True,
        False,
    ]


@pytest.mark.parametrize(("accepted", "is_covered"), [(0.2, False), (0.001, True)])
def test_an_accepted_shift_does_not_cover_a_failed_check(site, accepted, is_covered):
    book = loans(rows=4000)
    book.loc[during(book, "2025-04") & (book.income > book.income.quantile(0.92)), "income"] = 9_999_999
    site.frozen(book, acknowledged=[TERMS | {"psi": accepted}]).run("2025-04")
    alert = site.finding("2025-04", "(all)", "income")
    assert (alert.verdict.reason, bool(alert.acknowledgement)) == ("out_of_range", is_covered)


def test_an_accepted_shift_that_reverses_says_so(site):
    book = drifted(drifted(loans(), "2025-04"), "2025-05", by=0.5)
    site.frozen(book, acknowledged=[TERMS | {"psi": 9}]).ok("backfill", "2025-04", "2025-05")
    assert "the other way from 2025-04" in site.message("2025-05").text


def test_an_accepted_shift_does_not_silence_the_watch_of_a_broken_feed(site):
    book = loans(last="2025-04", rows=2000)
    site.frozen(
        book.assign(income=book.income.mask(book.day > "2025-04-15", 0)), acknowledged=[TERMS | {"psi": 50}]
    )
    with today("2025-05-01"):
        assert "income" in site.ok("watch").err


def test_a_new_from_does_not_backdate_a_changed_acknowledgement():
    first, second = (
        Acknowledgement(**TERMS | {"psi": 0.2, "from": since, "owner": owner})
        for since, owner in (("2025-01", "Risk"), ("2024-06", "Audit"))
    )
    log = new_events([], [first], [Month("2025-01")], None, "")
    events = new_events(log, [second], [Month("2025-06")], Month("2025-05"), "")
    assert [(event.kind, event.month) for event in events] == [("withdrawn", "2025-06"), ("given", "2025-06")]


def test_the_product_mix_names_a_product_that_grew(site):
    book, random = loans(rows=3000), np.random.default_rng(0)
    book["product"] = random.choice(list("abcdef"), len(book), p=[0.3, *[0.14] * 5])
    april = during(book, "2025-04")
    book.loc[april, "product"] = random.choice(list("abcdef"), april.sum(), p=[0.05, *[0.19] * 5])
    site.frozen(book).run("2025-04")
    driver = site.finding("2025-04", "(all)", "product").driver
    assert driver.share_now > driver.share_before


def test_the_whole_book_takes_a_large_products_advice_on_its_feed(site):
    book = loans(rows=3000)
    book.loc[during(book, "2025-04", product="cash"), "channel"] = "app"
    site.frozen(book).run("2025-04")
    assert site.finding("2025-04", "(all)", "channel").advice.startswith("Check the feed first")


def test_only_the_ends_of_a_range_are_translated():
    assert list(map(Words("zh").name, ["(-inf, 3)", "[3, inf)", "self-inf"])) == [
        "(-∞, 3)",
        "[3, ∞)",
        "self-inf",
    ]
