"""Runs that overlap, or are killed, on both kinds of history."""

import random
import subprocess
import time

import pytest
from sqlalchemy import NullPool, create_engine

from psi_tasks.pipeline.monitor import Monitor
from tests.support.sites import Site, drifted, loans


@pytest.fixture(params=["sqlite", "postgresql"])
def history(request, tmp_path):
    return (
        request.getfixturevalue("postgres_url")
        if request.param == "postgresql"
        else f"sqlite:///{tmp_path}/h.db"
    )


def test_four_runs_at_once_store_one_result_and_send_one_email(site, mailbox, history):
    # Frozen under another history, so that the four also race to create the tables.
    site.frozen().configure(history={"url": history}, email=mailbox.settings())
    runs = [site.start("run", "--month", "2025-04") for _ in range(4)]
    outputs = [run.communicate()[0] for run in runs]
    assert [run.returncode for run in runs] == [0] * 4, outputs
    assert len(mailbox.received) == 1
    with create_engine(history, poolclass=NullPool).connect() as connection:
        for table in ("measurements", "judgements", "outbox"):
            assert connection.exec_driver_sql(f"SELECT COUNT(*) FROM psi_{table}").scalar() == 1


def test_fifteen_kills_and_a_rerun_give_the_results_of_a_clean_run(site, mailbox, history):
    command = ("backfill", "2025-04", "2025-09", "--force", "--email")
    site.frozen(drifted(loans(last="2025-09"), "2025-05"))
    started = time.monotonic()
    site.start(*command).communicate()
    lifetime, clean = time.monotonic() - started, (site.results(), site.results("--bins"))

    site = Site(site.folder).configure(
        history={"url": history}, email=mailbox.settings(), reports={"directory": "out"}
    )
    moments, killed = random.Random(0), 0
    while killed < 15:
        run, started = site.start(*command), time.monotonic()
        try:
            # The first third of a run is spent on imports.
            run.communicate(timeout=lifetime * moments.uniform(0.3, 1))
            lifetime = time.monotonic() - started
        except subprocess.TimeoutExpired:
            run.kill()
        run.communicate()
        killed += run.returncode < 0
        assert run.returncode <= 0
        for page in (site.folder / "out").rglob("*.html"):
            assert page.read_text("utf-8").strip().endswith("</html>")
    site.ok(*command)
    assert (site.results(), site.results("--bins")) == clean
    with Monitor(site.config) as monitor:
        [entry] = monitor.state.outbox.entries()
    if entry.state == "sent":
        assert len(mailbox.received) == 1
    else:  # killed between claiming the message and hearing that it had arrived
        assert entry.state in ("sending", "unknown") and len(mailbox.received) <= 1
    before = len(mailbox.received)
    site.run("2025-09", "--resend")
    assert len(mailbox.received) == before + 1
