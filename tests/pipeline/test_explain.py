"""Causes in the monthly run and by hand; borrowed baselines; a dry freeze."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from psi_tasks.explaining.columns import frozen_groups
from psi_tasks.explaining.explain import explain, searchable
from psi_tasks.explaining.tables import Shift, Side
from psi_tasks.months import Month
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.sources.files.frame import FrameSource
from psi_tasks.sources.source import Selection
from psi_tasks.stability.settings import PsiSettings
from psi_tasks.stability.values.arrays import to_arrow
from psi_tasks.stability.values.columns import ColumnNames
from tests.support.sites import during, loans


@pytest.fixture
def book():
    """From 16 September, a new dealer brings lower incomes and higher ratios."""
    book = loans(last="2025-09", rows=3000)
    book["dealer"] = np.random.default_rng(1).choice(["D1", "D2", "D3"], len(book))
    is_new = (book.day >= "2025-09-16") & (book.index % 3 == 0)
    book.loc[is_new, "dealer"] = "D4"
    return book.assign(
        income=book.income.mask(is_new, book.income / 3), ratio=book.ratio.mask(is_new, book.ratio / 4 + 0.7)
    )


def explained(site, *options):
    return json.loads(site.ok("explain", "income", "--month", "2025-09", "--format", "json", *options).out)


def test_the_email_tells_one_cause_and_its_day_with_no_dimension(site, book, mailbox):
    site.frozen(book, features=["income", "ratio", "channel", "dealer"], email=mailbox.settings()).run(
        "2025-09"
    )
    [mail] = mailbox.received
    assert "2 shifts in All loans go with dealer “D4”" in mail.text or "2 shifts in ca" in mail.text
    assert "It began around 16 September" in mail.text
    site.load(book[:0]).attempt("run", "--month", "2025-09")
    assert "dealer “D4”" in site.page("2025-09")


def test_by_hand_any_column_is_tried_and_nothing_is_stored(site, book):
    site.frozen(book)
    cause = explained(site)[0]
    assert (cause["column"], cause["group"]) == ("dealer", "D4") and cause["psi_without"] < 0.02
    printed = site.ok("explain", "income", "--month", "2025-09").out
    assert "“D4” went from 0% to 17% of loans, and at the earlier mix the PSI would be 0.00" in printed
    assert explained(site, "--against", "2025-07:2025-08", "--product", "Cash")[0]["group"] == "D4"
    assert [part["rows"] for part in explained(site, "--by", "day")] == book.day[
        during(book, "2025-09")
    ].value_counts().sort_index().tolist()
    site.ok("explain", "income", "--month", "2025-09", "--html", "why.html")
    assert "D4" in (site.folder / "why.html").read_text("utf-8") and site.results() == []


def test_a_rare_group_is_not_named(site, book):
    book.loc[book.index[-9:], "dealer"] = "Mr Private"
    assert "Private" not in str(explained(site.frozen(book), "--by", "dealer"))


def test_the_month_goes_out_when_the_baselines_rows_are_gone(site, book, mailbox):
    site.frozen(book, email=mailbox.settings()).load(book[book.day > "2025-04"]).run("2025-09")
    assert "warning" in mailbox.received[0].subject and "would be" not in mailbox.received[0].text
    assert "--against" in site.fails(2, "explain", "income")
    assert "have changed" in site.load(book[book.day > "2025-02"]).ok("explain", "income").out


def test_a_launched_product_borrows_a_baseline_until_it_has_its_own(site):
    launched = loans("2025-05", "2025-06", rows=300, seed=1).assign(
        product="auto", income=lambda loans: loans.income * 2
    )
    site.frozen(pd.concat([loans(), launched]), products={"auto": {"baseline_from": "cash"}}).ok(
        "backfill", "2025-04", "2025-05"
    )
    may = site.verdicts("2025-05")
    assert (may["auto", "income"]["status"], may["auto", "ratio"]["status"]) == ("critical", "stable")
    assert may["auto", "income"]["baseline_rows"] == may["cash", "income"]["baseline_rows"]
    assert not site.problems("2025-04") and "borrowed baseline" in site.page("2025-05")
    assert "PSI is" in site.ok("explain", "income", "--product", "auto").out

    site.configure(products=None, baseline={"start": "2025-05", "end": "2025-05"})
    site.ok("freeze", "--new-version", "--effective", "2025-06", "--product", "auto")
    site.run("2025-06")
    assert site.verdicts("2025-06")["auto", "income"]["baseline_rows"] == 300
    assert site.verdicts("2025-05") == may and site.results("--bins")


def test_a_dry_freeze_shows_the_bins_and_writes_nothing(site):
    site.load(loans()).configure(features={"income": {"edges": [8000]}})
    before = set(site.folder.rglob("*"))
    assert "[8000, inf)" in site.ok("freeze", "--dry-run").out and set(site.folder.rglob("*")) == before
    site.ok("freeze")
    assert (
        "[9000, inf)" in site.configure(features={"income": {"edges": [9000]}}).ok("freeze", "--dry-run").out
    )
    assert not (site.folder / "baselines/loans/v2.json").exists()


@pytest.mark.parametrize("lender", [None, "cash"])
def test_shifts_that_share_a_pass_are_explained_as_they_are_alone(site, book, lender):
    book.loc[during(book, "2025-09") & (book.index % 4 == 0), ["channel", "dealer"]] = "kiosk", "D5"
    book.loc[: 3 * bool(lender) - 1, "dealer"] = "D5"
    features = ["income", "ratio", "dealer", "channel"]
    with Monitor(site.frozen(book, features=features).config) as monitor:
        baseline = monitor.state.baselines_for([Month("2025-09")])["2025-09"]
    sources = [
        FrameSource(
            ColumnNames(list(book), "the loans"),
            lambda names, rows=rows: {name: to_arrow(rows[name]) for name in names},
        )
        for rows in (book[book.day < "2025-04"], book[during(book, "2025-09")])
    ]
    shifts = []
    for product, population in baseline.populations.items():
        sides = tuple(Side(source, Selection(product_column="product"), product) for source in sources)
        is_borrower = lender and product == "card"
        if is_borrower:
            population, sides = baseline.populations[lender], (replace(sides[0], population=lender), sides[1])
        for feature in features[:1] if is_borrower else features[bool(lender) :]:
            groups = searchable(frozen_groups(population), feature, sides, ["product"])
            shifts.append(Shift(feature, population.features[feature], *sides, groups))
    together = [found.search for found in explain(shifts, PsiSettings())]
    assert together == [explain([shift], PsiSettings())[0].search for shift in shifts]
    assert any(search.causes for search in together)


def test_a_product_whose_baseline_rows_are_gone_costs_the_others_no_cause(site, book):
    site.frozen(book, features=["income", "ratio", "dealer"])
    site.load(book[(book.day > "2025-04") | (book["product"] != "card")]).run("2025-09")
    assert "It began around 16 September" in site.page("2025-09")
