"""Outcomes through months of runs."""

import shutil
import subprocess

import numpy as np
import openpyxl
import pandas as pd
import pytest

from psi_tasks.months import Month
from tests.support.sites import drifted, during, of_any_monitor, scored_loans, today, went_bad

FEATURES = {"score": {"score": True}, "income": {}, "channel": {}}
OUTCOMES = {"bad": {"after_months": 2}}


@pytest.fixture
def book():
    return scored_loans(last="2025-10")


def monitor(site, book, **changes):
    return site.frozen(book, **{"features": FEATURES, "outcomes": OUTCOMES} | changes)


def decayed(book, *months, product="cash", **decay):
    rows = during(book, *months, product=product)
    return book.assign(bad=book.bad.mask(rows, went_bad(book.score, np.random.default_rng(5), **decay)))


def test_a_scheduled_run_takes_up_a_month_as_it_matures_and_changes_no_psi(site, book, mailbox):
    monitor(site, decayed(book, "2025-04", signal=0.1), email=mailbox.settings(send_when="critical"))
    for day in ("2025-05-01", "2025-06-01"):
        site.run_on(day)
    with today("2025-06-01"):
        early, psi = site.outcomes("2025-04")["cash"], site.results()
    assert (early["status"], early["impact"], early["bad_rate"]) == ("immature", "stable", None)
    assert not mailbox.received

    assert site.run_on("2025-07-01", "--fail-on", "critical").code == 3
    site.run_on("2025-07-02")
    [mail] = mailbox.received
    assert mail.subject.startswith("loans 2025-06: population stable; risk: ")
    assert "Loans of 2025-04" in mail.text and "Rebuild the model" in mail.text
    assert site.results()[: len(psi)] == psi
    assert "Gini fell" in (site.month_folder("2025-06").parent / "index.html").read_text("utf-8")


def test_an_alert_among_missed_months_is_told(site, book, mailbox):
    monitor(site, decayed(book, "2025-05", times=2.5), email=mailbox.settings()).run_on("2025-05-01")
    site.run_on("2025-10-01")
    assert "also have alerts: 2025-05" in mailbox.received[-1].text


def test_late_labels_are_a_data_problem_and_then_a_correction(site, book, mailbox):
    late = book.assign(bad=book.bad.mask(during(book, "2025-04") & (book.bad == 1)))
    monitor(site, late, email=mailbox.settings())
    for day in ("2025-07-01", "2025-07-02"):
        site.run_on(day)
    assert site.outcomes("2025-04")["(all)"]["bad_rate"] is None
    site.load(book).run_on("2025-07-03")
    problem, correction = mailbox.received
    assert "data problem" in problem.subject and "went bad" not in problem.text
    assert correction.subject.startswith("Correction") and "went bad" in correction.text


def test_loans_that_were_sold_before_maturity_are_unknown(site, book):
    monitor(site, book).run_on("2025-05-01")
    site.load(book[~(during(book, "2025-04") & (book.bad == 1) & (book.index % 2 == 0))]).run_on("2025-07-01")
    assert site.outcomes("2025-04")["(all)"]["reason"] == "unknown_outcomes"


def test_stored_outcomes_stand_after_a_purge_until_forced(site, book):
    monitor(site, book).run("2025-04")
    stored = site.outcomes("2025-04")
    sold = book[during(book, "2025-04") & (book.bad == 1)].index[:15]
    assert "stand" in site.load(book.drop(sold)).run("2025-04").err
    assert site.outcomes("2025-04")["(all)"]["bads"] == stored["(all)"]["bads"]
    site.run("2025-04", "--force")
    assert site.outcomes("2025-04")["(all)"]["bads"] == stored["(all)"]["bads"] - 15


def test_a_table_of_its_own_gives_the_same_and_its_loss_stops_no_report(site, book, mailbox):
    monitor(site, book).run("2025-04")
    expected = site.outcomes("2025-04")
    apart = {
        "bad": {"after_months": 2, "table": "labels", "date_column": "booked", "columns": {"score": "pts"}}
    }
    site.load(book.rename(columns={"day": "booked", "score": "pts"}).drop(columns="income"), "labels")
    monitor(site, book.drop(columns="bad"), name="apart", outcomes=apart).run("2025-04")
    assert of_any_monitor(site.outcomes("2025-04").values()) == of_any_monitor(expected.values())

    site.configure(outcomes={"bad": {"table": "gone"}}, email=mailbox.settings())
    assert site.run_on("2025-08-01").code == 0
    assert "bad could not be read for 2025-05" in mailbox.received[0].text
    assert "gone" in site.attempt("check").err


@pytest.mark.parametrize("as_file", [False, True])
def test_snapshots_give_the_outcome_at_maturity(site, as_file):
    book = scored_loans(last="2025-04", rows=800)
    snapshots = pd.concat(
        book[book.day <= str(month.last_day)].assign(
            seen=str(month.last_day),
            bad=lambda loans, month=month: loans.bad * (loans.day.str[:7] <= month.shift(-2)),
        )
        for month in Month("2025-01").through(Month("2025-06"))
    )
    warehouse = {"date_column": "seen", "origination_column": "day", "snapshot": "last"}
    if as_file:
        snapshots.to_csv("loans.csv", index=False)
        warehouse |= {"url": None, "table": None, "file": "loans.csv"}
    monitor(site, snapshots, warehouse=warehouse)
    if not as_file:
        site.load(snapshots.replace({"seen": {"2025-06-30": "2025-06-14"}})).run("2025-04")
        assert site.outcomes("2025-04")["(all)"]["reason"] == "unreadable"
    site.load(snapshots).run("2025-04")
    assert site.outcomes("2025-04")["(all)"]["bads"] == book.bad[during(book, "2025-04")].sum()


def test_a_live_book_needs_a_month_of_booking(site, book):
    site.load(book).configure(outcomes=OUTCOMES, warehouse={"snapshot": "last"})
    assert "origination_column" in site.fails(2, "freeze")


def test_an_outcome_and_a_dimension_join_a_running_monitor(site, book, mailbox):
    book = drifted(book, "2025-04", "2025-05", "2025-06", "2025-07")
    with today("2025-04-02"):
        assert (
            "From 2025-06" in site.load(book).configure(features=FEATURES, outcomes=OUTCOMES).ok("freeze").err
        )
    site.configure(email=mailbox.settings())
    for day in ("2025-05-01", "2025-06-01"):
        site.run_on(day)
    assert "freeze --outcomes" in mailbox.received[-1].text
    before = [record["psi"] for record in site.results()]

    site.configure(dimensions=["channel"]).ok("freeze", "--outcomes")
    assert "Nothing was added" in site.fails(2, "freeze", "--dimensions")
    site.run_on("2025-07-01")
    assert len(mailbox.received) == 3
    for words in ("critical since 2025-04", "across cash", "Loans of 2025-04", "the model holds"):
        assert words in mailbox.received[-1].text
    site.ok("backfill", "2025-04", "2025-05")
    assert [record["psi"] for record in site.results()][: len(before)] == before


def test_advice_follows_the_evidence(site, book):
    def advice(month, feature):
        return site.finding(month, "cash", feature).advice

    moved = during(book, "2025-05", "2025-07", "2025-09", product="cash")
    book = drifted(book.assign(score=book.score - 40 * moved), "2025-05")
    book["bad"] = went_bad(book.score, np.random.default_rng(1))
    monitor(site, decayed(decayed(book, "2025-07", times=1.8), "2025-09", signal=0.2, times=1.6))
    site.run_on("2025-06-01")
    assert "rebuild it" in advice("2025-05", "score") and "rebuild" not in advice("2025-05", "income")
    site.ok("backfill", "2025-04", "2025-09")
    assert "model holds" in advice("2025-05", "score")
    assert "Recalibrate" in advice("2025-07", "score") and "Rebuild" in advice("2025-09", "score")


def test_a_half_loaded_month_gives_no_expected_bad_rate(site, book):
    monitor(site, book[book.day <= "2025-04-10"]).run_on("2025-05-01")
    assert {record["expected_bad_rate"] for record in site.outcomes("2025-04").values()} == {None}


def test_a_products_own_recipients_see_only_their_outcomes(site, book, mailbox):
    routes = [{"to": "cards@example.com", "products": ["card"]}]
    monitor(site, decayed(book, "2025-04", signal=0.1), email=mailbox.settings(routes=routes)).run_on(
        "2025-07-01"
    )
    [mail] = mailbox.to("cards@example.com")
    assert "card · bad" in mail.text and "critical" not in mail.subject
    assert not any(word in mail.text + mail.attachment for word in ("cash", "All loans"))


def test_new_levels_need_no_query(site, book):
    monitor(site, decayed(book, "2025-04", times=2)).ok("backfill", "2025-04", "2025-04")
    assert site.outcomes("2025-04")["cash"]["status"] == "critical"
    levels = {"products": {"cash": {"bad_rate": {"critical": 3}}}}
    site.configure(thresholds=levels).load(book[:0]).ok("backfill", "2025-04", "2025-04")
    assert site.outcomes("2025-04")["cash"]["status"] == "warning"


def test_a_spreadsheet_program_recomputes_the_outcomes(site, book):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    monitor(site, book).ok("backfill", "2025-04", "2025-05")
    site.ok("results", "-o", "results.xlsx")
    openpyxl.load_workbook("results.xlsx").save("formulas.xlsx")  # which drops the stored values
    profile = f"-env:UserInstallation={(site.folder / 'office').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "out", "formulas.xlsx"],
        check=True,
    )
    sheets = pd.read_excel("out/formulas.xlsx", sheet_name=None, engine="openpyxl")
    for name in ("expected_bad_rate", "bad_rate", "expected_bads", "gini", "ks"):
        assert sheets["Outcomes"][f"recomputed_{name}"].tolist() == pytest.approx(
            sheets["Outcomes"][name].tolist()
        )
    features = sheets["OutcomeBins"].dropna(subset="recomputed_iv")
    assert len(features) == 20 and features.recomputed_iv.tolist() == pytest.approx(features.iv.tolist())


def test_init_proposes_the_outcome_commented_out(site, book):
    book.to_csv("loans.csv", index=False)
    site.ok("init", "loans.csv")
    text = site.config.read_text()
    assert "# outcomes:\n#   bad:" in text
    site.config.write_text(
        text.replace("# outcomes:", "outcomes:").replace("#   bad:", "  bad:").replace("#     ", "    ")
    )
    assert "Bad rate" in site.ok("freeze").out


def apart(site, book, labels, **changes):
    site.load(labels, "labels")
    return monitor(
        site, book.drop(columns="bad"), outcomes={"bad": {"after_months": 2, "table": "labels"}}, **changes
    )


def test_a_month_that_is_run_late_still_tells_of_the_loans_that_matured_with_it(site, book):
    monitor(site, decayed(book, "2025-04", times=2.5))
    assert site.run_on("2025-09-01", "--month", "2025-06", "--fail-on", "critical").code == 3


def test_an_alert_is_not_repeated_when_nothing_newer_matures(site, book):
    monitor(site, decayed(book, "2025-04", times=2.5))
    assert site.run_on("2025-07-01", "--fail-on", "critical").code == 3
    site.configure(outcomes={"bad": {"after_months": 4}})
    assert site.run_on("2025-08-01", "--fail-on", "critical").code == 0
    with today("2025-08-01"):
        assert site.results("--outcomes", "--month", "2025-04") == []
    assert "freeze --outcomes" in site.page("2025-07")


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (
            lambda labels: pd.concat([labels, labels[during(labels, "2025-04") & (labels.bad == 0)][::3]]),
            "unreadable",
        ),
        (lambda labels: labels[~during(labels, "2025-04", product="cash")], "unknown_outcomes"),
    ],
)
def test_a_table_of_outcomes_is_held_against_the_loans_that_were_booked(site, book, mailbox, fault, reason):
    apart(site, book, fault(book), email=mailbox.settings()).run_on("2025-07-01")
    assert (
        site.outcomes("2025-04")["(all)"]["reason"] == reason
        and reason in site.states()["2025-06"]["problems"]
    )
    site.run_on("2025-08-01")
    site.load(book, "labels").run_on("2025-08-10")
    assert site.outcomes("2025-04")["(all)"]["known"] == 2000
    assert mailbox.received[-1].subject.startswith("Correction: loans 2025-06")


def test_an_unsettled_product_leaves_anothers_outcomes_protected(site, book):
    book = decayed(book, "2025-04", times=2.5)
    book["bad"] = book.bad.mask(during(book, "2025-04", product="card"))
    monitor(site, book).run_on("2025-07-01")
    reset = during(book, "2025-04", product="cash") & (book.index % 2 == 0)
    site.load(book.assign(bad=book.bad.mask(reset, 0))).run_on("2025-07-02")
    assert site.outcomes("2025-04")["cash"]["status"] == "critical"


def test_outcomes_that_follow_one_products_renewal_reach_the_others_earlier_months(site, book):
    site.frozen(book, features=FEATURES).ok(
        "freeze", "--new-version", "--effective", "2025-08", "--product", "card"
    )
    site.configure(outcomes=OUTCOMES).ok("freeze", "--outcomes")
    site.ok("backfill", "2025-07", "2025-08")
    assert (set(site.outcomes("2025-07")), len(site.outcomes("2025-08"))) == ({"(all)", "cash"}, 3)


def test_a_retired_products_recipients_hear_how_its_last_loans_did(site, book, mailbox):
    book = decayed(book, "2025-04", times=2.5)
    routes = [{"to": "cash@example.com", "products": ["cash"]}]
    book = book[(book.day < "2025-05") | (book["product"] != "cash")]
    monitor(
        site, book, products={"cash": {"until": "2025-04"}}, email=mailbox.settings(routes=routes)
    ).run_on("2025-07-01")
    [mail] = mailbox.to("cash@example.com")
    assert "risk: 1 critical" in mail.subject


def test_loans_of_a_milder_shift_do_not_vouch_for_a_larger_one(site, book):
    monitor(site, drifted(drifted(book, "2025-04", "2025-05", by=1.3), "2025-06", by=2.2))
    for day in ("2025-05-01", "2025-07-01"):
        site.run_on(day)
    assert "Loans of 2025-04" in site.page("2025-06") and "model holds on" not in site.page("2025-06")
