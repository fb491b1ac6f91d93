"""The flows and `serve`, against a real Prefect server."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import httpx
import pandas as pd
import pytest
from sqlalchemy import NullPool, create_engine

from psi_tasks.months import Month
from tests.support import servers
from tests.support.sites import drifted, loans

pytestmark = pytest.mark.xdist_group("prefect")
PASSWORD, BORROWER = "pl4nted-p@ss", "Borrower-4711"


class Api:
    def __init__(self, url, home=None):
        self.url, self.home = url, home

    def post(self, path, **body):
        def answer():
            response = httpx.post(f"{self.url}/{path}", json=body, timeout=60, trust_env=False)
            # The server says 503 while its SQLite is locked, and Prefect's own client tries again too.
            return response.status_code != 503 and response

        return eventually(answer).raise_for_status().json()

    def deployment(self, flow, name="loans"):
        found = self.post(
            "deployments/filter", flows={"name": {"any_": [flow]}}, deployments={"name": {"any_": [name]}}
        )
        return found[0] if found else None

    def runs(self, flow):
        return self.post("flow_runs/filter", flows={"name": {"any_": [flow]}}, sort="EXPECTED_START_TIME_ASC")

    def state(self, run):
        return self.post("flow_runs/filter", flow_runs={"id": {"any_": [run["id"]]}})[0]["state_type"]

    def last_run(self, site):
        """Its state, and how often each task was tried."""
        runs = self.post("flow_runs/filter", sort="START_TIME_DESC")
        run = next(run for run in runs if run["parameters"]["config_path"] == str(site.config))

        def tasks():
            found = self.post("task_runs/filter", flow_runs={"id": {"any_": [run["id"]]}})
            return all(task["end_time"] for task in found) and found

        return run["state_type"], {
            task["name"].rpartition("-")[0]: task["run_count"] for task in eventually(tasks)
        }


def eventually(find, seconds=240):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.5)
    return found


@pytest.fixture(scope="module")
def prefect_server(tmp_path_factory):
    with servers.prefect(home := tmp_path_factory.mktemp("prefect")) as url:
        yield Api(url, home)


@pytest.fixture
def api(prefect_server, monkeypatch):
    monkeypatch.setenv("PREFECT_API_URL", prefect_server.url)
    monkeypatch.setenv("DO_NOT_TRACK", "1")
    return prefect_server


def as_flow(site, *arguments):
    process = site.start(*arguments, "--prefect")
    output = process.communicate()[0]
    assert "Traceback" not in output, output
    return process.returncode, output


@contextmanager
def serving(site, *options, **program):
    process = site.start("serve", *options, **program)
    try:
        yield next(line for line in process.stdout if line.startswith("Serving"))
    finally:
        process.terminate()
        process.communicate(timeout=120)


def test_the_flow_leaves_a_summary(site, api):
    site.frozen(drifted(loans(), "2025-05"), name="summed-up")
    assert as_flow(site, "run", "--month", "2025-05", "--fail-on", "critical")[0] == 3
    [artifact] = api.post("artifacts/filter", artifacts={"key": {"any_": ["psi-summed-up-alerts"]}})
    [cash] = [row for row in json.loads(artifact["data"]) if row["product"] == "cash"]
    assert cash["psi"] == round(site.verdicts("2025-05")["cash", "income"]["psi"], 4)
    [run] = api.post("flow_runs/filter", flow_runs={"name": {"any_": ["summed-up 2025-05"]}})
    assert (run["state_name"], sorted(run["tags"])) == ("Critical", ["psi-monitor", "summed-up"])
    about = {"resource": {"id": ["psi-monitor.summed-up"]}}
    [event] = eventually(lambda: api.post("events/filter", filter=about)["events"])
    assert (event["event"], event["payload"]["month"]) == ("psi-monitor.month.critical", "2025-05")
    assert eventually(
        lambda: (
            api.last_run(site)
            == ("COMPLETED", {"measure": 1, "evaluate": 1, "explain": 1, "report": 1, "deliver": 1})
        )
    )


@pytest.mark.parametrize(
    ("fault", "tries"),
    [({"url": f"postgresql://me@127.0.0.1:{servers.free_port()}/x"}, 3), ({"table": "gone"}, 1)],
)
def test_only_a_transient_fault_is_retried_and_then_people_are_told_once(site, api, mailbox, fault, tries):
    site.frozen(email=mailbox.settings(), retry={"wait_seconds": 0}).configure(warehouse=fault)
    assert as_flow(site, "run", "--month", "2025-04")[0] == 1
    assert api.last_run(site) == ("FAILED", {"measure": tries})
    assert [mail.subject for mail in mailbox.received] == ["loans 2025-04: the run failed"]


def test_a_retried_resend_reaches_the_others_once(site, api, mailbox):
    email = mailbox.settings(to=["risk@example.com", "boss@example.com"])
    site.frozen(email=email, retry={"wait_seconds": 0}).run("2025-04")
    mailbox.refusals["boss@example.com"] = ["451 Try later"] * 2
    assert as_flow(site, "run", "--month", "2025-04", "--resend")[0] == 0
    assert [len(mailbox.to(address)) for address in email["to"]] == [2, 2]
    assert api.last_run(site)[1]["deliver"] == 3


def test_the_daily_flow_reports_a_late_load_once_it_is_there(site, api, mailbox):
    scheduled = datetime.now(UTC) - timedelta(days=2)
    month = Month.last_complete(scheduled, UTC)
    earlier = pd.concat([loans(), loans(month.shift(-4), month.shift(-1), seed=1)])
    site.frozen(earlier, schedule=f"0 0 {scheduled.day} * *", email=mailbox.settings())

    def run_daily_flow():
        code = f"from psi_tasks.flows.monthly import late_load; late_load({str(site.config)!r})"
        return subprocess.run([sys.executable, "-c", code], capture_output=True, check=False).returncode

    assert run_daily_flow() != 0 and site.problems(month) == {"empty"}
    site.load(pd.concat([earlier, loans(month, month, seed=2)]))
    assert run_daily_flow() == 0 and not site.problems(month)
    told = [mail.subject for mail in mailbox.received]
    assert len(told) == 2 and "stable" in told[1]

    assert run_daily_flow() == 0 and len(mailbox.received) == 2
    assert eventually(lambda: api.last_run(site) == ("COMPLETED", {"find-late-load": 1, "deliver": 1}))


def test_the_daily_flow_watches_on_its_day(site, api, mailbox):
    now = datetime.now(UTC)
    book = pd.concat([loans(), loans(Month(now).shift(-1), Month(now), seed=1)])
    book.loc[book.day >= f"{now - timedelta(days=3):%F}", "income"] = None
    site.frozen(
        book,
        watch="daily",
        grace_days=0,
        schedule=f"0 0 {(now - timedelta(days=5)).day} * *",
        email=mailbox.settings(),
    )
    code = f"from psi_tasks.flows.monthly import late_load; late_load({str(site.config)!r})"
    subprocess.run([sys.executable, "-c", code], check=True)
    [mail] = mailbox.received
    assert "income is missing in every row" in mail.text


def test_a_slow_monitor_blocks_no_other_and_its_killing_is_told(
    site, api, mailbox, postgres_url, monkeypatch
):
    monkeypatch.setenv("PREFECT_RUNNER_POLL_FREQUENCY", "1")
    slow = {"url": postgres_url, "table": None, "query": "SELECT * FROM loans, pg_sleep(100)"}
    loans().to_sql("loans", postgres_url, index=False)
    (site.folder / "other.yaml").write_text(site.frozen(name="other").config.read_text())
    site.frozen(name="killed", email=mailbox.settings()).configure(warehouse=slow)

    def is_counting():
        with create_engine(postgres_url, poolclass=NullPool).connect() as database:
            return database.exec_driver_sql(
                "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
            ).first()

    with serving(site, "config.yaml", "other.yaml"):
        deployment = eventually(lambda: api.deployment("psi-monthly", "killed"))
        run = api.post(f"deployments/{deployment['id']}/create_flow_run", parameters={"month": "2025-04"})
        eventually(is_counting)
        other = api.post(
            f"deployments/{api.deployment('psi-monthly', 'other')['id']}/create_flow_run",
            parameters={"month": "2025-04"},
        )
        eventually(lambda: api.state(other) == "COMPLETED", seconds=80)
        assert api.state(run) == "RUNNING"
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if f"FLOW_RUN_ID={run['id']}".encode() in (process / "environ").read_bytes():
                    os.kill(int(process.name), signal.SIGKILL)
        eventually(lambda: mailbox.received, seconds=60)
    [notice] = mailbox.received
    assert notice.subject == "killed 2025-04: the run failed" and "was stopped" in notice.text


def test_no_secret_and_no_borrower_is_left_anywhere(site, api, mailbox, postgres_url, monkeypatch):
    book = loans()
    book.loc[1900, ["channel", "day"]] = BORROWER, "2025-04-02"
    book.loc[1901, "day"] = BORROWER
    book.assign(loan_id=BORROWER + book.loan_id).to_sql(
        "loans", create_engine(postgres_url, poolclass=NullPool)
    )
    with create_engine(postgres_url, poolclass=NullPool).begin() as database:
        database.exec_driver_sql(f"CREATE ROLE reader LOGIN PASSWORD '{PASSWORD}' IN ROLE pg_read_all_data")
    warehouse = {"url": postgres_url.replace("postgres@", "reader:${SECRET}@"), "id_column": "loan_id"}
    monkeypatch.setenv("SECRET", PASSWORD)
    site.configure(warehouse=warehouse, email=mailbox.settings(), dimensions=["channel"], retry={"times": 0})
    seen = [str(site.attempt(command)) for command in ("check", "freeze")]

    def run(expected_code):
        code, output = as_flow(site, "run", "--month", "2025-04")
        assert code == expected_code, output
        seen.append(output)

    run(0)
    seen += [str(site.ok(*command)) for command in (["status"], ["results", "--bins"], ["run", "--show-sql"])]
    # PostgreSQL's message quotes the value that it cannot cast.
    query = "SELECT day, product, ratio, channel, loan_id, CAST(loan_id AS int) AS income FROM loans"
    site.configure(warehouse={"table": None, "query": query})
    run(1)
    monkeypatch.setenv("SECRET", f"{PASSWORD}-wrong")
    run(1)

    eventually(lambda: api.last_run(site)[0] == "FAILED")
    with closing(sqlite3.connect(api.home / "prefect.db")) as database:
        seen.append("".join(database.iterdump()))
    assert "password authentication failed" in seen[-1] and len(mailbox.received) == 3
    seen += [mail.subject + mail.text + mail.html + mail.attachment for mail in mailbox.received]
    files = [path for path in (*site.folder.rglob("*"), api.home / "server.log") if path.is_file()]
    everything = "".join(seen).encode() + b"".join(path.read_bytes() for path in files)
    assert b"pl4nted" not in everything
    assert BORROWER.encode() not in everything


def test_serve_runs_the_schedule_a_backfill_and_what_it_missed(site, api, mailbox, installed, monkeypatch):
    monkeypatch.setenv("PREFECT_RUNNER_POLL_FREQUENCY", "1")
    now = Month(datetime.now(UTC))
    book = pd.concat([loans(), loans(now.shift(-1), now, seed=1)])
    site.frozen(book, schedule="* * * * *", timezone="Asia/Shanghai", email=mailbox.settings())

    with serving(site, python=installed / "python"):
        eventually(lambda: api.deployment("psi-freeze"))
        trigger = ["deployment", "run", "psi-backfill/loans", "-p", "start=202505", "-p", "end=2025-06"]
        subprocess.run([sys.executable, "-m", "prefect", *trigger], check=True)
        eventually(lambda: [run for run in api.runs("psi-backfill") if run["state_type"] == "COMPLETED"])
        eventually(lambda: [run for run in api.runs("psi-monthly") if run["auto_scheduled"]])
    assert site.page("2025-05") and site.page("2025-06")

    # One run really falls due while nothing serves it. Another is dated back to 06:00 on 1 May in Shanghai.
    missed = next(run for run in api.runs("psi-monthly") if run["state_type"] == "SCHEDULED")
    eventually(lambda: datetime.now(UTC) > datetime.fromisoformat(missed["expected_start_time"]))
    state = {"type": "SCHEDULED", "state_details": {"scheduled_time": "2025-04-30T22:00:00Z"}}
    long_ago = api.post(f"deployments/{api.deployment('psi-monthly')['id']}/create_flow_run", state=state)
    with serving(site, python=installed / "python"):
        eventually(lambda: api.state(missed) == api.state(long_ago) == "COMPLETED")
    last_month = Month.last_complete(
        datetime.fromisoformat(missed["expected_start_time"]), ZoneInfo("Asia/Shanghai")
    )
    # Stopping the first `serve` may have killed a run of the schedule, which is then told.
    periods = [mail.subject.partition(":")[0] for mail in mailbox.received if "was stopped" not in mail.text]
    assert (
        sum("2025-04" in period for period in periods) == sum(last_month in period for period in periods) == 1
    ), [mail.subject for mail in mailbox.received]


def test_serve_starts_a_server_of_its_own_and_takes_it_down_again(site, monkeypatch):
    site.frozen()
    (site.folder / "runner_storage").write_text("as if another user's folder")
    monkeypatch.setenv("TMPDIR", str(site.folder))
    port = servers.free_port()
    with serving(site, "--port", port) as announcement:
        assert f"http://127.0.0.1:{port}" in announcement
        api = Api(f"http://127.0.0.1:{port}/api")
        eventually(lambda: api.deployment("psi-freeze"))
        assert api.deployment("psi-monthly")["schedules"][0]["schedule"]["cron"] == "0 6 1 * *"
        assert "<html" in httpx.get(f"http://127.0.0.1:{port}", trust_env=False, follow_redirects=True).text
    assert list((site.folder / "state/prefect/ui").rglob("index.html"))
    with pytest.raises(httpx.TransportError):
        eventually(lambda: not httpx.get(f"http://127.0.0.1:{port}", trust_env=False), seconds=30)
    with closing(sqlite3.connect(site.folder / "state/prefect/prefect.db")) as database:
        assert database.execute("SELECT COUNT(*) FROM deployment WHERE NOT paused").fetchone() == (4,)


def test_a_worker_runs_what_serve_registered(site, api):
    site.load(loans()).configure(name="pooled")

    def prefect(*arguments):
        subprocess.run([sys.executable, "-m", "prefect", *arguments], check=True)

    prefect("work-pool", "create", "risk", "--type", "process")
    assert "Registered 4 deployments" in site.start("serve", "--work-pool", "risk").communicate()[0]
    prefect("deployment", "run", "psi-freeze/pooled")
    prefect("worker", "start", "--pool", "risk", "--run-once")
    assert (site.folder / "baselines/pooled/v1.json").exists()


def test_serve_stops_at_once_when_its_server_dies(site):
    process = site.frozen().start("serve", "--port", port := servers.free_port())
    next(line for line in process.stdout if line.startswith("Serving"))
    for other in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if f"local_server\0{port}".encode() in (other / "cmdline").read_bytes():
                os.kill(int(other.name), signal.SIGKILL)
    assert (
        "local Prefect server has stopped" in process.communicate(timeout=30)[0] and process.returncode == 1
    )


def test_each_chunk_of_a_backfill_is_a_task_with_a_short_log(site, api):
    code, output = as_flow(
        site.frozen(
            loans(last="2025-03").pipe(lambda book: pd.concat([book, loans("2022-11", "2024-12", 300, 1)]))
        ),
        "backfill",
        "2022-11",
        "2024-12",
    )
    assert (
        code == 0
        and "Counted 7,200 rows in 2022-11..2024-10." in output
        and "600 rows in 2024-11..2024-12" in output
    )
