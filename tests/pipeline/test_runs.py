"""Freezing, running and backfilling, through the command line."""

import cProfile
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pandas as pd
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from pydantic import SecretStr

from psi_tasks import Baseline
from psi_tasks.config.load import load_config
from psi_tasks.history import schema
from psi_tasks.history.connection import HistoryDatabase
from psi_tasks.months import Month
from psi_tasks.reporting.renderer import Renderer
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from tests.support.servers import free_port
from tests.support.sites import drifted, during, loans


def stored(site, table):
    with closing(sqlite3.connect(site.folder / "history.db")) as history:
        return history.execute(f"SELECT COUNT(*) FROM psi_{table}").fetchone()[0]


def test_drift_is_found_in_its_product_and_nowhere_else(site):
    site.frozen(drifted(loans(), "2025-05"))
    assert "critical" in site.run("2025-05").out
    alerts = {key for key, record in site.verdicts("2025-05").items() if record["status"] != "stable"}
    assert alerts == {("cash", "income"), ("(all)", "income")}


def test_fail_on_sets_the_exit_code(site):
    site.frozen(drifted(loans(), "2025-05"))
    site.run("2025-04", "--fail-on", "warning")
    site.fails(3, "run", "--month", "2025-05", "--fail-on", "critical")


def test_the_api_gives_the_pipelines_figures(site):
    book = drifted(loans(), "2025-05")
    site.frozen(book).run("2025-05")
    features = ["income", "ratio", "channel"]
    ours = Baseline.freeze(
        book[during(book, "2025-01", "2025-02", "2025-03")], features, product_column="product"
    )
    for baseline in (ours, Baseline.load("baselines/loans/v1.json")):
        frame = baseline.compare(book[during(book, "2025-05")]).set_index(["product", "feature"])
        assert frame.psi.to_dict() == {key: record["psi"] for key, record in site.verdicts("2025-05").items()}


@pytest.mark.parametrize(
    ("change", "code", "message"),
    [
        ({"warehouse": {"table": "loan"}}, 1, "Did you mean 'loans'"),
        ({"warehouse": {"url": "sqlite:///gone.db"}}, 1, "There is no database file"),
        ({"warehouse": {"url": f"postgresql://me@127.0.0.1:{free_port()}/x"}}, 1, "unreachable"),
        ({"warehouse": {"date_column": "days"}}, 1, "Did you mean 'day'"),
        ({"baseline": {"directory": "elsewhere"}}, 1, "psi-monitor freeze"),
        ({"treshold": 1}, 2, "Did you mean 'thresholds'"),
    ],
    ids=["table", "file", "server", "column", "baseline", "config"],
)
def test_a_failure_is_one_message_and_stores_nothing(site, change, code, message):
    site.frozen().configure(**change)
    error = site.fails(code, "run", "--month", "2025-04")
    assert message in error and len(error.splitlines()) == 1
    assert stored(site, "measurements") == 0


def test_a_baseline_is_never_overwritten_and_a_changed_one_is_refused(site):
    site.frozen().run("2025-04")
    assert "--new-version" in site.fails(2, "freeze")
    path = site.folder / "baselines/loans/v1.json"
    original = path.read_text()
    path.write_text(original.replace('"rows": 1800', '"rows": 1801'))
    assert "hash fails" in site.fails(1, "run", "--month", "2025-04")
    site.ok("freeze", "--restore")
    assert path.read_text() == original


def test_each_month_is_judged_by_the_version_in_force(site):
    site.frozen(drifted(loans(), "2025-04", "2025-05", "2025-06"))
    site.configure(baseline={"start": "2025-04", "end": "2025-05"})
    site.ok("freeze", "--new-version", "--effective", "2025-06", "--product", "cash", "--reason", "Repriced")
    site.ok("backfill", "2025-04", "2025-06")
    cash = [site.verdicts(month)["cash", "income"] for month in ("2025-05", "2025-06")]
    assert [(record["baseline_version"], record["status"]) for record in cash] == [
        (1, "critical"),
        (2, "stable"),
    ]
    first, second = (json.loads((site.folder / f"baselines/loans/v{n}.json").read_text()) for n in (1, 2))
    assert first["populations"]["card"] == second["populations"]["card"]
    assert "Repriced" in site.page("2025-06") and "Recovered" not in site.message("2025-06").text

    (site.folder / "baselines/loans/v2.json").unlink()
    assert "is in force" in site.fails(1, "run", "--month", "2025-06")


def test_a_backfill_queries_no_settled_month_again_but_judges_it_afresh(site):
    site.frozen(drifted(loans(), "2025-05", by=1.3)).ok("backfill", "2025-04", "2025-06")
    assert site.verdicts("2025-05")["cash", "income"]["status"] != "stable"
    (site.folder / "warehouse.db").unlink()
    site.configure(thresholds={"warning": 5, "critical": 9}).ok("backfill", "2025-04", "2025-06")
    assert {record["status"] for record in site.results()} == {"stable"}
    assert stored(site, "readings") == 3
    site.fails(1, "backfill", "2025-04", "2025-06", "--force")


def test_a_backfill_takes_another_source_only_when_told_to(site):
    site.frozen().ok("backfill", "2025-04", "2025-04")
    site.load(drifted(loans(), "2025-04"), "mended").configure(warehouse={"table": "mended"})
    assert "another table" in site.ok("backfill", "2025-04", "2025-04").err
    assert site.verdicts("2025-04")["cash", "income"]["status"] == "stable"
    site.ok("backfill", "2025-04", "2025-04", "--replace")
    assert site.verdicts("2025-04")["cash", "income"]["status"] == "critical"


def test_a_backfill_records_an_empty_month_and_goes_on(site):
    book = loans()
    site.frozen(book[~during(book, "2025-05")]).ok("backfill", "2025-04", "2025-06")
    assert [site.states()[month]["state"] for month in ("2025-04", "2025-05", "2025-06")] == [
        "settled",
        "empty",
        "settled",
    ]
    assert {(record["status"], record["psi"]) for record in site.verdicts("2025-05").values()} == {
        ("no_data", None)
    }


def test_an_empty_read_replaces_no_counts_unless_forced(site):
    site.frozen().run("2025-06")
    before = site.results()
    site.load(loans(last="2025-05"))
    assert "were kept" in site.fails(1, "run", "--month", "2025-06")
    assert site.results() == before
    site.fails(1, "run", "--month", "2025-06", "--force")
    assert site.problems("2025-06") == {"empty"}


def in_june(change):
    def changed(book):
        june = during(book, "2025-06")
        return pd.concat([book[~june], change(book[june])])

    return changed


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (in_june(lambda june: june.iloc[::3]), "low_volume"),
        (in_june(lambda june: pd.concat([june, june])), "high_volume"),
        (in_june(lambda june: pd.concat([june, june[:3]])), "repeated"),
        (in_june(lambda june: june[june.day < "2025-06-23"]), "stops_early"),
        (in_june(lambda june: june.assign(product="card")), "vanished"),
        (in_june(lambda june: june.assign(product=["auto", *june["product"][1:]])), "new_product"),
        (in_june(lambda june: june.assign(day=["soon", *june.day[1:]])), "undated"),
        (in_june(lambda june: june.assign(ratio=None)), "all_null"),
        (in_june(lambda june: june.assign(ratio="high")), "retyped"),
        (in_june(lambda june: june.assign(channel=7)), "retyped"),
        (in_june(lambda june: june.assign(ratio=["tbc", *june.ratio[1:]])), "unreadable"),
        (lambda book: book.drop(columns="ratio"), "absent"),
    ],
    ids=lambda text: text if isinstance(text, str) else "",
)
def test_a_data_problem_is_named_and_never_green(site, change, problem):
    site.frozen(warehouse={"id_column": "loan_id"}).ok("backfill", "2025-04", "2025-05")
    assert not site.problems("2025-05")
    site.load(change(loans())).fails(3, "run", "--month", "2025-06", "--fail-on", "critical")
    assert problem in site.problems("2025-06")
    assert "data problem" in site.message("2025-06").subject


def test_the_other_features_go_on_when_a_column_is_dropped(site):
    site.frozen().load(loans().drop(columns="ratio")).run("2025-04")
    assert {
        key[1]: record["status"] for key, record in site.verdicts("2025-04").items() if key[0] == "card"
    } == {
        "income": "stable",
        "ratio": "error",
        "channel": "stable",
    }


def test_a_retired_product_is_not_missed(site):
    book = loans()
    site.frozen(book[~during(book, "2025-06", product="cash")], products={"cash": {"until": "2025-05"}})
    site.run("2025-06")
    assert "vanished" not in site.problems("2025-06")


def test_a_month_that_has_not_ended_is_provisional_and_not_mailed(site, mailbox):
    now = Month(datetime.now(UTC))
    site.frozen(pd.concat([loans(), loans(now, now, seed=1)]), email=mailbox.settings()).run(now)
    assert all(record["provisional"] for record in site.results())
    assert "provisional" in site.message(now).subject and "<td class=stable>" not in site.page(now)
    assert not mailbox.received


def test_changed_binning_is_reported(site):
    site.frozen().configure(binning={"bins": 5})
    assert "no longer matches the baseline" in site.run("2025-04").err
    assert "no longer matches" in site.message("2025-04").text


def test_freeze_shows_an_unsteady_baseline(site):
    site.load(drifted(loans(), "2025-02", by=3)).configure()
    outcome = site.ok("freeze")
    assert "income in cash" in next(line for line in outcome.out.splitlines() if line.startswith("2025-02"))
    assert "steadier window" in outcome.err


def test_show_sql_prints_a_plain_range_and_stores_nothing(site):
    sql = site.frozen().run("2025-04", "--show-sql").out
    assert "\"day\" >= '2025-04-01' AND \"day\" < '2025-05-01'" in sql
    assert stored(site, "measurements") == 0


def test_suggested_thresholds_come_with_their_past_alerts(site):
    site.frozen(drifted(loans(), "2025-05", "2025-06")).ok("backfill", "2025-04", "2025-06")
    cash = next(line for line in site.ok("thresholds", "suggest").out.splitlines() if line.startswith("cash"))
    assert "0.1: 2" in cash and 0.05 <= float(cash.split()[5]) <= 0.15


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_the_migrations_build_todays_schema(engine, tmp_path, request):
    url = request.getfixturevalue("postgres_url") if engine == "postgresql" else f"sqlite:///{tmp_path}/h.db"
    with closing(HistoryDatabase(SecretStr(url))) as history:
        context = MigrationContext.configure(history.connection, opts={"version_table": schema.VERSION_TABLE})
        assert compare_metadata(context, schema.metadata) == []


def test_history_from_a_later_release_is_refused(site):
    site.frozen().ok("status")
    with closing(sqlite3.connect("history.db")) as history, history:
        history.execute(f"UPDATE {schema.VERSION_TABLE} SET version_num = '0099'")
    assert "0099" in site.fails(1, "status")


@pytest.mark.parametrize(("rows", "problems"), [(120, {"low_volume"}), (1500, set())])
def test_long_after_the_baseline_a_first_run_notices_a_collapse_but_not_growth(site, rows, problems):
    site.frozen(pd.concat([loans(), loans("2025-12", "2025-12", rows, seed=1)])).run("2025-12")
    assert site.problems("2025-12") == problems


def test_a_renewal_far_ahead_is_taken_for_a_typing_error(site):
    assert "Check --effective" in site.frozen().fails(2, "freeze", "--new-version", "--effective", "2172-01")


def test_a_scheduled_run_loads_opens_parses_and_renders_once(site, mailbox):
    site.frozen(email=mailbox.settings())
    profiler = cProfile.Profile()
    assert profiler.runcall(site.run_on, "2025-05-01").code == 0
    calls = {entry.code: entry.callcount for entry in profiler.getstats()}
    once = [
        load_config,
        HistoryDatabase.__init__,
        FrozenBaseline.from_json,
        Renderer._report,
        Renderer._message,
    ]
    assert [calls[function.__code__] for function in once] == [1] * 5
    assert len(mailbox.received) == 1
