"""Post-loan tables as they really are, and `init` and `check` on them."""

import duckdb
import numpy as np
import pandas as pd
import pytest
import yaml

from psi_tasks.months import Month
from tests.support.sites import Site, drifted, during, loans, of_any_monitor

BASELINE = ("2025-01", "2025-02", "2025-03")


def figures(site, month="2025-05", **changes):
    site.configure(**changes).ok("freeze")
    site.run(month)
    return of_any_monitor(site.results()), of_any_monitor(site.results("--bins"))


def under(site, name):
    """Another monitor in the same folder."""
    return Site(site.folder).configure(name=name)


def snapshots(book):
    """Each loan on the 10th, the 20th and the last day, with its true values only on the last."""
    last = book.assign(day=[str(Month(day).last_day) for day in book.day], booked_on=book.day)
    earlier = [last.assign(day=last.day.str[:8] + day, income=1.0) for day in ("10", "20")]
    return pd.concat([*earlier, last]), last


def source(site, book, kind):
    if kind == "table":
        site.load(book)
        return {}
    book.to_csv("loans.csv", index=False)
    return {"url": None, "table": None, "file": "loans.csv"}


@pytest.mark.parametrize("kind", ["table", "file"])
def test_snapshots_give_the_results_of_their_month_end_rows(site, kind):
    daily, month_end = snapshots(drifted(loans(), "2025-05"))
    right = figures(site.load(month_end))
    warehouse = {"snapshot": "last", "id_column": "loan_id", **source(site, daily, kind)}
    assert figures(under(site, "daily"), warehouse=warehouse) == right


@pytest.mark.parametrize("kind", ["table", "file"])
def test_new_loans_are_told_from_the_live_book(site, kind):
    book = drifted(loans(), "2025-05")
    right = figures(site.load(book))
    ends = [str(month.last_day) for month in Month("2025-01").through(Month("2025-06"))]
    live = pd.concat([book[book.day <= end].assign(booked_on=book.day, day=end) for end in ends])
    warehouse = {"snapshot": "last", "origination_column": "booked_on", **source(site, live, kind)}
    assert figures(under(site, "live"), warehouse=warehouse) == right


def test_a_separate_modelling_file_gives_the_results_of_the_same_rows(site):
    book = drifted(loans(), "2025-05")
    right = figures(site.load(book))
    sample = book[during(book, *BASELINE)].drop(columns="day").rename(columns={"income": "月收入"})
    sample.sample(frac=1, random_state=0).to_excel("sample.xlsx", index=False)
    own = {"start": None, "end": None, "file": "sample.xlsx", "columns": {"income": "月收入"}}
    assert figures(under(site, "apart"), baseline=own) == right


def test_a_sample_without_products_judges_only_the_whole_book(site):
    loans()[["income", "ratio", "channel"]].to_parquet("sample.parquet")
    site.load(loans()).configure(baseline={"start": None, "end": None, "file": "sample.parquet"})
    assert "only (all) is judged" in site.ok("freeze").err
    site.run("2025-05")
    assert {record["product"] for record in site.results()} == {"(all)"}


def test_products_have_their_own_features_and_bins(site):
    features = {"income": {}, "ratio": {"products": ["card"]}}
    site.frozen(features=features, products={"cash": {"features": {"income": {"edges": [8000]}}}}).run(
        "2025-05"
    )
    assert {key for key in site.verdicts("2025-05") if key[1] == "ratio"} == {("card", "ratio")}
    bins = [
        record["bin"]
        for record in site.results("--bins")
        if (record["product"], record["feature"]) == ("cash", "income")
    ]
    assert bins == ["(-inf, 8000)", "[8000, inf)"]


def test_a_small_product_can_pool_its_months(site):
    site.frozen(loans(rows=120)).ok("backfill", "2025-04", "2025-06")
    assert site.verdicts("2025-06")["cash", "channel"]["status"] == "inconclusive"
    assert "window_months" in site.message("2025-06").text
    site.configure(products={"cash": {"window_months": 3}}).ok("backfill", "2025-04", "2025-06")
    pooled = site.verdicts("2025-06")["cash", "channel"]
    assert pooled["status"] == "stable" and pooled["rows"] > 150


def test_init_finds_the_shape_of_a_snapshot_table(site):
    daily, _ = snapshots(loans())
    words = {"remark": "called about " + daily.loan_id, "customer_name": "Name " + daily.loan_id.str[-3:]}
    site.load(daily.rename(columns={"day": "snapshot_date"}).assign(**words, is_bad=0))
    site.ok("init", "warehouse.db")
    config = yaml.safe_load(site.config.read_text())
    assert config["warehouse"] == {
        "url": "sqlite:///warehouse.db",
        "table": "loans",
        "date_column": "snapshot_date",
        "product_column": "product",
        "id_column": "loan_id",
        "snapshot": "last",
    }
    assert config["features"] == ["income", "ratio", "channel"]
    assert config["baseline"] == {"start": "2025-01", "end": "2025-03"}
    for command in (["check"], ["freeze"], ["run", "--month", "2025-06"]):
        site.ok(*command)
    assert "never overwritten" in site.fails(2, "init", "warehouse.db")


def test_init_writes_any_column_name_so_that_it_reads_back(site):
    names = {"income": "no", "ratio": 'a: "b" #%', "channel": "${HOME}", "day": "放款日期"}
    loans().rename(columns=names).to_csv("2025 贷款.csv", index=False)
    site.ok("init", "2025 贷款.csv")
    site.ok("freeze")
    site.run("2025-06")
    assert {record["feature"] for record in site.results()} == {"no", 'a: "b" #%', "${HOME}", "product"}


def test_init_writes_no_password(site, postgres_url):
    loans().to_sql("loans", postgres_url, index=False)
    outcome = site.ok("init", postgres_url.replace("postgres@", "postgres:hunter2@"))
    assert "hunter2" not in site.config.read_text() + outcome.out + outcome.err
    assert "WAREHOUSE_URL" in outcome.err


def test_init_asks_for_the_format_of_ambiguous_dates(site):
    book = loans()
    book.assign(day=pd.to_datetime(book.day).dt.strftime("%d/%m/%Y")).to_csv("loans.csv", index=False)
    assert "date_format" in site.fails(2, "init", "loans.csv")
    site.ok("init", "loans.csv", "--date-format", "%d/%m/%Y")
    site.ok("freeze")


def test_check_lists_every_problem_at_once_and_sends_nothing(site, mailbox):
    email = mailbox.settings(routes=[{"to": "cards@example.com", "products": ["cards"]}])
    site.load(loans()).configure(
        features=["incom", "ratios"], thresholds={"products": {"csh": {}}}, email=email
    )
    problems = site.fails(2, "check")
    assert all(f"Did you mean '{name}'" in problems for name in ("income", "ratio", "cash", "card"))
    assert not mailbox.received


def test_init_finds_a_snapshots_date_whatever_its_name(site):
    site.load(snapshots(loans())[0].rename(columns={"day": "etl_time"})).ok("init", "warehouse.db")
    warehouse = yaml.safe_load(site.config.read_text())["warehouse"]
    assert (warehouse["date_column"], warehouse["snapshot"]) == ("etl_time", "last")


def test_snapshots_that_stop_early_are_a_problem_from_the_first_run_and_in_the_next(site):
    daily, _ = snapshots(loans())
    site.frozen(daily[(daily.day < "2025-04") | (daily.day.str[8:] == "10")], warehouse={"snapshot": "last"})
    site.ok("backfill", "2025-04", "2025-06")
    assert [site.problems(month) for month in ("2025-04", "2025-05", "2025-06")] == [{"stops_early"}] * 3


def test_counting_other_rows_than_were_frozen_is_noticed(site):
    site.frozen(snapshots(loans())[0], warehouse={"snapshot": "all"}).configure(
        warehouse={"snapshot": "last"}
    )
    assert "has changed since the freeze" in site.fails(2, "check")
    assert "frozen from other rows" in site.run("2025-04").err


def test_pooling_never_softens_the_months_own_alert(site):
    site.frozen(drifted(loans(), "2025-06", by=1.5), products={"cash": {"window_months": 3}})
    site.ok("backfill", "2025-04", "2025-06")
    may, june = (site.verdicts(month)["cash", "income"] for month in ("2025-05", "2025-06"))
    assert may["rows"] > 500 > june["rows"] and june["status"] == "critical"


@pytest.mark.parametrize("suffix", ["parquet", "duckdb"])
def test_a_wide_table_that_is_read_in_passes_counts_as_one_that_is_not(site, suffix):
    book, random = loans(last="2025-04", rows=300), np.random.default_rng(0)
    wide = pd.DataFrame(random.normal(size=(len(book), 140)).round(2)).add_prefix("x")
    book = pd.concat([book, wide], axis=1).iloc[[*range(len(book)), -1]]
    book.to_parquet("loans.parquet")
    with duckdb.connect("loans.duckdb") as database:
        database.read_parquet("loans.parquet").create("loans")
    site.frozen(book, features=[*wide, "channel"], dimensions=["channel"], warehouse={"id_column": "loan_id"})
    site.run("2025-04")
    expected = site.results(), site.results("--bins")
    file = {"url": None, "table": None, "file": "loans.parquet"}
    site.configure(warehouse=file if suffix == "parquet" else {"url": "duckdb:///loans.duckdb"})
    site.run("2025-04", "--force")
    assert (site.results(), site.results("--bins")) == expected and site.problems("2025-04") == {"repeated"}
