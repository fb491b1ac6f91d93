"""Real loans, against figures that were computed apart."""

import shutil
from itertools import pairwise

import duckdb
import numpy as np
import pandas as pd
import pytest
import yaml
from sqlalchemy import NullPool, create_engine

from psi_tasks import Monitor


@pytest.fixture
def data(shared):
    return shared / "data/lendingclub.csv.gz"


@pytest.fixture(params=["sqlite", "duckdb", "postgresql"])
def engine(site, data, request, monkeypatch):
    engine = request.param
    book = pd.read_csv(data, parse_dates=["issue_d"])
    url = request.getfixturevalue("postgres_url") if engine == "postgresql" else f"{engine}:///loans.db"
    if engine == "duckdb":
        with duckdb.connect("loans.db") as database:
            database.from_df(book).create("loans")
    else:
        book.to_sql("loans", create_engine(url, poolclass=NullPool), index=False)
    monkeypatch.setenv("WAREHOUSE_URL", url)
    return engine


def test_every_expected_outcome(site, shared, engine):
    shutil.copy(shared / "cases/lendingclub-outcomes.yaml", site.config)
    site.ok("freeze")
    site.ok("backfill", "2011-01", "2011-12")
    key = ["month", "product"]
    expected = pd.read_csv(shared / "cases/lendingclub-outcomes.csv", dtype={"product": str}).set_index(key)
    found = pd.DataFrame(site.results("--outcomes")).set_index(key)
    assert len(expected) == len(found) == 36
    errors = (found[expected.columns] - expected).abs().max(skipna=False)
    print(errors)
    for name, error in errors.items():
        assert error <= (0.005 if "gini" in name else 0.015 if "ks" in name else 1e-8), name


def test_every_expected_figure(site, shared, engine, mailbox):
    shutil.copy(shared / "cases/lendingclub.yaml", site.config)
    site.ok("freeze")
    site.ok("backfill", "2011-01", "2011-12")

    key = ["month", "product", "feature"]
    expected = pd.read_csv(shared / "cases/lendingclub-expected.csv", dtype={"product": str}).set_index(key)
    found = pd.DataFrame(site.results()).set_index(key)
    assert len(expected) == len(found) == 264
    assert found.data_problem.isna().all()
    found = found.loc[expected.index]
    assert found.psi.tolist() == pytest.approx(expected.psi.tolist(), abs=1e-8)
    assert found[["rows", "band"]].to_dict() == expected[["rows", "band"]].to_dict()

    with site.config.open("a") as config:
        yaml.safe_dump({"email": mailbox.settings()}, config)
    if engine == "postgresql":
        flow = site.start("run", "--month", "2011-12", "--prefect")
        output = flow.communicate()[0]
        assert flow.returncode == 0 and "Traceback" not in output, output
    else:
        site.run("2011-12")
    [mail] = mailbox.received
    assert mail.subject.startswith("lendingclub 2011-12: ")
    assert f"{expected.psi['2011-12', '(all)', 'revol_util']:.3f}" in mail.text


def test_what_explain_says_of_each_alert_is_what_pandas_finds(site, shared, data):
    config = yaml.safe_load((shared / "cases/lendingclub.yaml").read_text())
    config["warehouse"] |= {"url": None, "table": None, "file": str(data)}
    site.settings = {}
    site.configure(**config).ok("freeze")
    site.run("2011-12")
    book = pd.read_csv(data)

    def groups(column):
        if edges := config["features"].get(column, {}).get("edges"):
            labels = [
                f"[{low}, {high})".replace("[-inf", "(-inf")
                for low, high in pairwise(["-inf", *edges, "inf"])
            ]
            return (
                pd.cut(book[column], [-np.inf, *edges, np.inf], right=False, labels=labels)
                .astype(object)
                .fillna("(missing)")
            )
        return book[column].astype(object).fillna("(missing)").astype(str).str.strip()

    def psi(before, now):
        before, now = (side.replace(0, np.nan).div(side.sum()).fillna(0.0001) for side in (before, now))
        return ((now - before) * np.log(now / before)).sum()

    alerts = [
        record
        for record in site.results()
        if record["product"] == "(all)" and record["status"] in ("warning", "critical")
    ]
    assert len(alerts) >= 3
    for alert in alerts:
        with Monitor(site.config) as monitor:
            answer = monitor.explain(alert["feature"])
        print(answer)
        assert f"the PSI is {alert['psi']:.3f}" in answer.sentences[0]
        spread = answer.explanation.search.spread.concentration
        causes = {record["column"]: record for record in answer.records}
        for column in {*causes, *config["features"], "purpose", "term", "home_ownership"} - {
            alert["feature"],
            "int_rate",
        }:
            table = pd.crosstab(
                [
                    book.issue_d.str[:7].map(lambda month: "before" if month[:4] == "2010" else month),
                    groups(column),
                ],
                groups(alert["feature"]),
            )
            before, now = table.loc["before"].align(table.loc["2011-12"], fill_value=0)
            shapes = now.div(now.sum(axis=1), axis=0).fillna(before.div(before.sum(axis=1), axis=0))
            at_the_mix = psi(before.sum(), shapes.mul(before.sum(axis=1), axis=0).sum())
            if spread and spread.column == column:
                left = (side.drop(spread.groups).sum() for side in (before, now))
                assert spread.psi_without == pytest.approx(psi(*left))
            if not (cause := causes.get(column)):
                assert at_the_mix > alert["psi"] / 2
            elif cause["kind"] == "mix":
                assert cause["psi_without"] == pytest.approx(at_the_mix, abs=0.002)
            else:
                assert cause["psi_without"] == pytest.approx(
                    psi(before.drop(cause["group"]).sum(), now.drop(cause["group"]).sum())
                )


def test_a_newcomer_needs_no_hand_edit(site, data):
    assert "run --month 2011-12" in site.ok("init", data).out
    for command in ("check", "freeze"):
        site.ok(command)
    site.run("2011-12")
    verdicts = site.verdicts("2011-12")
    assert len(verdicts) == 18 and ("(all)", "loan_status") not in verdicts
    assert verdicts["(all)", "int_rate"]["status"] == "critical"
    assert verdicts["(all)", "home_ownership"]["status"] == "stable"


def test_fourteen_small_products_still_give_a_short_email(site, data):
    site.ok("init", data)
    site.config.write_text(site.config.read_text().replace("# product_column", "product_column"))
    site.ok("freeze")
    site.ok("backfill", "2011-10", "2011-12")
    site.settings["name"] = "lendingclub"
    message = site.message("2011-12")
    assert len(message.text.splitlines()) < 100
    assert "held as sampling noise" in message.text and "window_months" in message.text
