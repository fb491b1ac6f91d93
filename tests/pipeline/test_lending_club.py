"""Real loans, against figures that were computed apart."""

import shutil

import duckdb
import pandas as pd
import pytest
import yaml
from sqlalchemy import NullPool, create_engine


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
    assert len(message.text.splitlines()) < 70
    assert "held as sampling noise" in message.text and "window_months" in message.text
