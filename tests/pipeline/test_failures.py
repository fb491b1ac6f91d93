"""A failure is told once, whatever it is, and neither it nor a report gives anything away."""

import asyncio
import os
import subprocess
import sys
import threading

import pytest

from tests.support import engines
from tests.support.mailbox import Mailbox
from tests.support.sites import drifted, during, loans


def test_a_weeks_outage_is_told_once_and_another_cause_again(site, mailbox):
    site.frozen(email=mailbox.settings())
    (site.folder / "warehouse.db").unlink()
    assert {site.run_on(f"2025-05-0{day}").code for day in range(1, 9)} == {1}
    assert len(mailbox.received) == 1
    site.load(loans(), "other").run_on("2025-05-09")
    assert [mail.subject for mail in mailbox.received] == ["loans 2025-04: the run failed"] * 2


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("features:", "feature:", "Did you mean 'features'"),
        ("sqlite:///warehouse.db", "${NOT_SET_ANYWHERE}", "NOT_SET_ANYWHERE is not set"),
        ("  table: loans", "\ttable: [loans", "not valid YAML"),
        ("baseline:", "timezone: Mars\nhistory: {url: nowhere}\nbaseline:", "should be a zone"),
    ],
    ids=["typo", "variable", "syntax", "basics"],
)
def test_a_config_that_does_not_load_is_told_once_and_its_month_stays_owed(
    site, mailbox, right, wrong, cause
):
    text = site.frozen(email=mailbox.settings()).config.read_text()
    site.config.write_text(text.replace(right, wrong))
    assert [site.run_on(day).code for day in ("2025-05-01", "2025-05-02")] == [2, 2]
    [notice] = mailbox.received
    assert notice.subject == "loans 2025-04: the run failed" and cause in notice.text
    site.configure().run_on("2025-06-01")
    assert "2025-04 to 2025-05" in mailbox.received[-1].subject


def test_a_run_that_is_killed_before_its_message_leaves_loses_nothing(site):
    class Stalling(Mailbox):
        reached = threading.Event()

        async def handle_RCPT(self, *arguments):
            if not self.reached.is_set():
                self.reached.set()
                await asyncio.sleep(60)
            return await super().handle_RCPT(*arguments)

    with Stalling() as server:
        run = site.frozen(email=server.settings()).start("run", "--month", "2025-04")
        assert server.reached.wait(120)
        run.kill()
        run.communicate()
        site.run("2025-04")
        assert [mail.subject for mail in server.received] == ["loans 2025-04: all stable"]


def test_a_console_that_cannot_show_chinese_stops_nothing(site, mailbox):
    site.frozen(drifted(loans(), "2025-04"), language="zh", email=mailbox.settings())
    command = [sys.executable, "-m", "psi_tasks", "run", "--month", "2025-04"]
    subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, check=True)
    assert "严重" in mailbox.received[0].subject


def test_a_silent_rerun_leaves_the_message_that_was_sent(site, mailbox):
    site.frozen(email=mailbox.settings()).run("2025-04")
    site.load(loans().drop(2000)).run("2025-04")
    site.ok("backfill", "2025-04", "2025-05")
    assert [site.message("2025-04").raw] == [mail.raw for mail in mailbox.received]


def test_values_in_the_wrong_column_keep_their_figures_but_not_their_names(site, mailbox):
    book, details = loans(), ["Zhang Wei", "13800138000", "110101199003074518"]
    for month in ("2025-02", "2025-03", "2025-05"):
        rows = book.index[during(book, month)]
        book.loc[rows[:3], "product"] = book.loc[rows[3:6], "channel"] = details
    site.load(book).configure(email=mailbox.settings(), dimensions=["channel"])
    printed = [
        site.ok(*command)
        for command in (["check"], ["freeze"], ["run", "--month", "2025-05"], ["results", "--bins"])
    ]
    assert site.verdicts("2025-05")["(unnamed)", "income"]["rows"] == 3
    assert site.verdicts("2025-05")["(all)", "income"]["rows"] == 600
    files = [path for path in site.folder.rglob("*") if path.is_file() and path.name != "warehouse.db"]
    everything = (str(printed) + mailbox.received[0].everything).encode() + b"".join(
        path.read_bytes() for path in files
    )
    assert [detail for detail in details if detail.lower().encode() in everything.lower()] == []


@pytest.mark.xdist_group("engines")
def test_a_variable_in_a_query_is_never_quoted(site, mailbox, monkeypatch):
    monkeypatch.setenv("KEY", "pl4nted-key")
    with engines.started("mariadb", site.folder) as engine:
        loans().to_sql("loans", engine.url.replace("mariadb:", "mariadb+pymysql:"), index=False)
        query = "SELECT * FROM loans WHERE channel <> '${KEY}'"
        site.frozen(warehouse={"url": engine.url, "table": None, "query": query}, email=mailbox.settings())
        sql = site.run("2025-04", "--show-sql").out
        error = site.configure(warehouse={"query": query.replace("<>", "<> <>")}).fails(
            1, "run", "--month", "2025-04"
        )
    assert "'${KEY}'" in sql and "1064" in error
    assert "pl4nted" not in sql + error + mailbox.received[0].everything


@pytest.mark.parametrize(
    "typed", ["password:pl4nted", "password pl4nted", "password: x,pl4nted", "password=pl4nted"]
)
def test_a_mistyped_password_is_not_echoed(site, typed):
    with site.configure().config.open("a") as config:
        config.write(f"email: {{host: mail, from: a@x.com, to: b@x.com, username: me, {typed}}}\n")
    error = site.fails(2, "check")
    assert "space after each colon" in error and "pl4nted" not in error


def test_a_locale_that_cannot_write_the_name_is_named(site, monkeypatch):
    site.load(loans()).configure(name="贷款")
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    assert "Set LC_ALL=C.UTF-8" in site.start("freeze").communicate()[0]
