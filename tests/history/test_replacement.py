"""A stored month is evidence, and a later read replaces it only by rule."""

import shutil

import pandas as pd
import pytest

from tests.support.sites import drifted, during, loans

BOOK = drifted(loans(), "2025-04")
APRIL = during(BOOK, "2025-04")


def april(site):
    verdict = site.verdicts("2025-04")["(all)", "income"]
    return verdict["rows"], verdict["status"]


@pytest.mark.parametrize("source", ["same rows", "fewer rows"])
def test_a_mended_double_load_replaces_the_flagged_one(site, source):
    site.frozen(
        pd.concat([BOOK, BOOK[APRIL]])
        if source == "fewer rows"
        else BOOK.assign(ratio=BOOK.ratio.mask(APRIL))
    )
    site.run("2025-04")
    assert site.states()["2025-04"]["state"] == "unsettled"
    site.load(BOOK).run("2025-04")
    assert site.states()["2025-04"]["state"] == "settled" and april(site) == (600, "critical")


def test_a_rolling_purge_does_not_eat_a_busy_month(site, mailbox):
    book = pd.concat([loans(), drifted(loans("2025-04", "2025-04", seed=1), "2025-04", by=9)])
    site.frozen(book, email=mailbox.settings()).run_on("2025-05-01")
    assert site.problems("2025-04") == {"high_volume"}
    for kept_from in ("2025-04-03", "2025-04-06", "2025-04-15", "2025-04-23", "2025-05-01"):
        assert site.load(book[book.day >= kept_from]).run_on("2025-06-01").code == 0
        assert april(site) == (1200, "critical")
    assert [mail.subject[:13] for mail in mailbox.received] == ["loans 2025-04", "loans 2025-05"]


@pytest.mark.parametrize("share_left", [0.005, 0.7])
def test_a_purge_or_a_sale_is_reported_once_and_replaces_nothing(site, mailbox, share_left):
    site.frozen(BOOK, email=mailbox.settings()).run_on("2025-05-01")
    site.load(pd.concat([BOOK[~APRIL], BOOK[APRIL].sample(frac=share_left, random_state=0)]))
    printed = [site.run_on(day).err for day in ("2025-06-01", "2025-06-02", "2025-07-01")]
    assert april(site) == (600, "critical")
    assert ["run --month 2025-04 --force" in text for text in printed] == [True, False, False]
    assert ["run --month 2025-04 --force" in mail.text for mail in mailbox.received] == [False, True, False]
    site.run("2025-04", "--force")
    assert april(site)[0] == round(600 * share_left)


def test_a_slow_purge_cannot_pass_a_little_at_a_time(site):
    site.frozen(BOOK).run("2025-04")
    for gone in (10, 20, 30):
        site.load(BOOK.drop(BOOK.index[APRIL][:gone])).run("2025-04")
    assert april(site)[0] == 590


def test_a_renamed_column_and_a_late_row_do_not_turn_an_alert_into_an_error(site):
    site.frozen(BOOK).run_on("2025-05-01")
    site.load(pd.concat([BOOK, BOOK[APRIL][:1]]).rename(columns={"income": "salary"})).run_on("2025-06-01")
    assert april(site) == (600, "critical") and site.problems("2025-05") == {"absent"}


def test_a_copied_config_with_another_file_of_the_same_name_replaces_nothing(site):
    for folder, book in (("ours", BOOK), ("theirs", loans())):
        (site.folder / folder).mkdir()
        book.to_csv(f"{folder}/loans.csv", index=False)
    site.frozen(warehouse={"url": None, "table": None, "file": "ours/loans.csv"}).run("2025-04")
    assert "another table" in site.configure(warehouse={"file": "theirs/loans.csv"}).run("2025-04").err
    assert april(site) == (600, "critical")


def test_another_host_is_the_same_source(site, postgres_url):
    BOOK.to_sql("loans", postgres_url, index=False)
    site.frozen(warehouse={"url": postgres_url}).run("2025-04")
    BOOK[APRIL][:1].to_sql("loans", postgres_url, index=False, if_exists="append")
    site.configure(warehouse={"url": postgres_url.replace("127.0.0.1", "localhost")}).run("2025-04")
    assert april(site)[0] == 601


def test_a_forced_backfill_follows_the_rule_and_replace_does_not(site):
    site.frozen(BOOK).ok("backfill", "2025-04", "2025-06")
    before = site.results()
    site.load(BOOK[BOOK.day >= "2025-06"]).ok("backfill", "2025-04", "2025-06", "--force")
    assert site.results() == before
    site.ok("backfill", "2025-04", "2025-06", "--replace")
    assert april(site) == (0, "no_data")


@pytest.mark.parametrize("column_is_dropped", [False, True])
def test_a_removed_feature_keeps_its_past_results(site, column_is_dropped):
    site.frozen(BOOK).ok("backfill", "2025-04", "2025-05")
    before = site.verdicts("2025-04")
    site.load(BOOK.drop(columns="income") if column_is_dropped else BOOK)
    site.configure(features=["ratio", "channel"]).ok("backfill", "2025-04", "2025-06", "--force")
    assert site.verdicts("2025-04") == before
    assert ("cash", "income") not in site.verdicts("2025-06")


def test_a_baseline_renewed_on_the_month_itself_does_not_replace_its_verdict(site, mailbox):
    site.frozen(BOOK, email=mailbox.settings()).run("2025-04")
    site.configure(baseline={"start": "2025-04", "end": "2025-05"})
    site.ok("freeze", "--new-version", "--effective", "2025-04")
    assert "keeps the baseline that judged it first" in site.run("2025-04").err
    assert april(site) == (600, "critical") and len(mailbox.received) == 1
    site.run("2025-05")
    assert "within the baseline's own window" in mailbox.received[-1].subject


def test_a_month_of_the_baseline_clears_no_alert(site):
    site.frozen(drifted(loans(last="2026-12"), "2025-02", by=2), baseline={"end": "2026-12"})
    site.ok("backfill", "2025-02", "2025-03")
    assert site.verdicts("2025-03")["cash", "income"]["status"] == "stable"
    message = site.message("2025-03")
    assert "all stable" not in message.subject and "Recovered" not in message.text


def test_an_edited_baseline_window_is_noticed(site):
    site.frozen().configure(baseline={"end": "2025-02"})
    assert "`baseline.end` has changed" in site.fails(2, "check")
    assert "2025-01..2025-02" in site.run("2025-04").err


def test_a_lost_history_is_noticed_before_anything_is_mailed_or_written(site, mailbox):
    site.frozen(email=mailbox.settings()).ok("backfill", "2025-04", "2025-05")
    shutil.copy("history.db", "backup.db")
    site.run("2025-06")
    index = site.folder / "reports/loans/index.html"
    before = index.read_bytes()
    (site.folder / "history.db").unlink()
    for command in (["check"], ["run", "--month", "2025-06"], ["backfill", "2025-04", "2025-06"]):
        assert "Restore the history" in site.fails(1, *command)
    shutil.copy("backup.db", "history.db")
    assert "reports of 2025-06, but" in site.fails(1, "run", "--month", "2025-06")
    assert index.read_bytes() == before
    assert [mail.subject for mail in mailbox.received if "failed" not in mail.subject] == [
        "loans 2025-06: all stable"
    ]
    site.ok("backfill", "2025-06", "2025-06", "--replace")
    site.ok("check")


def test_a_double_load_does_not_cost_a_settled_month_its_protection(site):
    site.frozen(BOOK).run("2025-04")
    site.load(pd.concat([BOOK, BOOK[APRIL]])).run("2025-04")
    site.load(loans().drop(BOOK.index[APRIL][:200])).run("2025-04")
    assert april(site) == (1200, "critical")
    site.load(BOOK).run("2025-04")
    assert april(site) == (600, "critical")


def test_a_sale_does_not_eat_a_busy_month(site):
    book = pd.concat([BOOK, drifted(loans("2025-04", "2025-04", seed=1), "2025-04")], ignore_index=True)
    site.frozen(book).run("2025-04")
    site.load(book.drop(book[during(book, "2025-04")].sample(frac=0.3, random_state=0).index)).run("2025-04")
    assert april(site) == (1200, "critical")


@pytest.mark.parametrize(
    "change",
    [
        lambda book: book.assign(product=book["product"].mask(APRIL, "card")),
        lambda book: pd.concat([book[~APRIL], loans("2025-01", "2025-03").pipe(as_april)]),
    ],
    ids=["a product is gone", "a copy of March"],
)
def test_as_many_rows_but_not_the_months_own_replace_nothing(site, change):
    site.frozen(BOOK).run("2025-04")
    assert "stored result stands" in site.load(change(BOOK)).run("2025-04").err
    assert site.verdicts("2025-04")["cash", "income"]["status"] == "critical"


def as_april(book):
    march = book[during(book, "2025-03")]
    return march.assign(day=march.day.str.replace("-03-31", "-03-30").str.replace("-03-", "-04-"))
