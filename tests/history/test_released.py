"""What a release stored still opens, whole. The files in `released/` are never written again."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, NullPool, create_engine

from tests.support.installs import DATA
from tests.support.sites import drifted, during, loans
from tests.support.tables import assert_tables_equal_results

RELEASED = DATA / "released"


def install(site, release):
    shutil.copytree(release, site.folder, dirs_exist_ok=True)
    with closing(sqlite3.connect("history.db")) as history:
        history.executescript(Path("history.sql").read_text("utf-8"))
    site.settings = yaml.safe_load(site.config.read_text())


@pytest.mark.parametrize("release", sorted(RELEASED.iterdir()), ids=lambda folder: folder.name)
def test_baselines_and_history_of_a_release_open_whole(site, release):
    install(site, release)
    stored = json.loads(Path("results.json").read_text("utf-8"))

    def psi_from_counts():
        sums = dict.fromkeys([(row["month"], row["product"], row["feature"]) for row in stored], 0)
        for record in site.results("--bins"):
            sums[record["month"], record["product"], record["feature"]] += record["contribution"]
        return list(sums.values())

    assert [{key: record[key] for key in stored[0]} for record in site.results()] == [
        pytest.approx(record, abs=1e-15) for record in stored
    ]
    assert psi_from_counts() == pytest.approx([row["psi"] for row in stored], abs=1e-12)
    assert site.states()["2025-05"]["messages"] == "1 sent"
    if Path("outcomes.json").exists():
        outcomes = json.loads(Path("outcomes.json").read_text("utf-8"))
        found = site.results("--outcomes", "--month", "2025-04")
        assert [{key: record[key] for key in outcomes[0]} for record in found] == outcomes
        assert site.overview("2025-05").context.searches
    assert_tables_equal_results(site)
    assert {"baseline", "measurement", "message"} <= {event["kind"] for event in site.audit()}
    assert "No baseline needs restoring" in site.ok("freeze", "--restore").out


def move_to_postgresql(url):
    """The same rows, in the schema of the first release."""
    with (
        create_engine("sqlite:///history.db").connect() as old,
        create_engine(url, poolclass=NullPool).begin() as new,
    ):
        config = Config(attributes={"connection": new})
        config.set_main_option("script_location", "psi_tasks.history:migrations")
        command.upgrade(config, "0001")
        (tables := MetaData()).reflect(old, only=lambda name, _: name != "psi_schema_version")
        for table in tables.sorted_tables:
            new.execute(table.insert(), [row._asdict() for row in old.execute(table.select())])
            if "id" in table.c:
                new.exec_driver_sql(f"SELECT setval('{table.name}_id_seq', MAX(id)) FROM {table.name}")


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_an_upgrade_alone_sends_nothing_though_its_rules_see_more(site, mailbox, engine, request):
    install(site, RELEASED / "0.1.0-mailed")
    if engine == "postgresql":
        move_to_postgresql(url := request.getfixturevalue("postgres_url"))
        site.configure(history={"url": url})
    book = loans(last="2025-07")
    # The first six months are those that the sample was measured on.
    book.loc[during(book, "2025-05") & (book.income > 15000), "income"] *= 100
    book.loc[[5, 1900], "channel"] = "kiosk"
    site.load(book).configure(email=mailbox.settings())
    assert site.verdicts("2025-05")["(all)", "income"]["status"] == "stable"

    assert_tables_equal_results(site)
    assert site.run_on("2025-06-02").code == 0
    site.ok("backfill", "2025-03", "2025-04", "--email")
    assert site.verdicts("2025-05")["(all)", "income"]["reason"] == "out_of_range"
    assert not mailbox.received

    site.load(drifted(book, "2025-04")).run("2025-04")
    site.run_on("2025-08-01")
    assert [mail.subject.partition(": ")[0] for mail in mailbox.received] == [
        "Correction",
        "loans 2025-06 to 2025-07, in the last month",
    ]
