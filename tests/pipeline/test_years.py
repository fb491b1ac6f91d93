"""A monitor lives through years in which things go wrong, in any order.

`PSI_LIVES=200 pytest tests/pipeline/test_years.py` gives it many more.
"""

import os
import re
import shutil
import tempfile
from contextlib import ExitStack, chdir
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import patch

import pandas as pd
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from psi_tasks.months import Month
from psi_tasks.pipeline.steps.delivering import deliver
from tests.support.mailbox import Mailbox
from tests.support.servers import free_port
from tests.support.sites import Site, drifted, loans, today

ROWS = 500
FIRST = Month("2025-04")
ADDRESSES = ["risk@example.com", "cro@example.com", "cards@example.com"]
LOADS = {
    "sound": lambda rows: rows,
    "late": lambda rows: rows[:0],
    "stopped": lambda rows: rows[rows.day.str[8:] <= "20"],
    "half": lambda rows: rows[::2],
    "doubled": lambda rows: pd.concat([rows, rows]),
    "one product": lambda rows: rows[rows["product"] == "card"],
    "null column": lambda rows: rows.assign(ratio=None),
    "shifted columns": lambda rows: rows.assign(product=rows.loan_id),
}
recent = st.integers(0, 3)


class MonitorLife(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.resources = ExitStack()
        folder = Path(tempfile.mkdtemp())
        self.resources.callback(shutil.rmtree, folder)
        self.resources.enter_context(chdir(folder))
        self.resources.enter_context(patch.object(deliver, "_PAUSES_SECONDS", (0,)))
        self.mailbox = self.resources.enter_context(Mailbox())
        routes = [{"to": ADDRESSES[1], "send_when": "critical"}, {"to": ADDRESSES[2], "products": "card"}]

        self.day = date(2025, 5, 1)
        self.truth = {month: self.month_of_loans(month) for month in Month("2025-01").through(FIRST)}
        self.loads = dict.fromkeys(self.truth, "sound")
        self.purged_before = "2025-01-01"
        self.site = Site(folder).frozen(self.warehouse(), email=self.mailbox.settings(routes=routes))
        self.has_typo = False
        self.first_due = None
        self.sound = {}
        """By month, the results that were stored from a sound load."""
        self.heard = {address: {} for address in ADDRESSES}
        self.notices = set()
        self.seen = 0
        self.stored = {}

    @staticmethod
    def month_of_loans(month, drift=1):
        return drifted(loans(month, month, ROWS, seed=month.ordinal), month, by=drift)

    def warehouse(self):
        book = pd.concat([LOADS[self.loads[month]](rows) for month, rows in self.truth.items()])
        return book[book.day >= self.purged_before]

    def month(self, back):
        return max(max(self.truth).shift(-back), FIRST)

    def command(self, *arguments):
        text = self.site.config.read_text()
        self.site.config.write_text(text + "treshold: 1\n" * self.has_typo)
        with today(self.day):
            outcome = self.site.attempt(*arguments)
        self.site.config.write_text(text)
        self.stored = {}
        for record in self.site.results():
            self.stored.setdefault(record["month"], {})[record["product"], record["feature"]] = record
        self.read_new_mail()
        return outcome

    @rule(
        load=st.sampled_from(["sound"] * 5 + list(LOADS)),
        drift=st.sampled_from([1, 1, 2]),
        runs=st.sampled_from([True, True, False]),
    )
    def a_month_passes(self, load, drift, runs):
        month = max(self.truth).shift(1)
        # A volume that holds for a fourth month is, by design, the new norm.
        is_a_level = load in ("half", "doubled") and list(self.loads.values())[-12:].count(load) >= 2
        self.truth[month], self.loads[month] = (
            self.month_of_loans(month, drift),
            "sound" if is_a_level else load,
        )
        self.day = month.shift(1).first_day
        self.site.load(self.warehouse())
        if runs:
            self.plain_run(email=True)

    @rule(email=st.sampled_from([True, True, True, False]))
    def plain_run(self, email):
        self.first_due = self.first_due or max(self.truth)
        self.command("run", *([] if email else ["--no-email"]))
        self.day = min(self.day + timedelta(days=1), Month(self.day).last_day)

    @rule(back=recent)
    def run_by_hand(self, back):
        self.command("run", "--month", self.month(back))

    @rule(back=st.integers(0, 14), force=st.booleans())
    def backfill(self, back, force):
        self.command("backfill", self.month(back), max(self.truth), *["--force"] * force)

    @rule(back=recent)
    def mend(self, back):
        self.loads[self.month(back)] = "sound"
        self.site.load(self.warehouse())

    @rule(back=recent, drift=st.sampled_from([1, 2]))
    def restate(self, back, drift):
        month = self.month(back)
        self.truth[month] = self.month_of_loans(month, drift)[: ROWS - 1 + len(self.truth[month]) % 2]
        self.site.load(self.warehouse())

    @rule(back=recent, day=st.sampled_from(["01", "12", "25"]))
    def purge(self, back, day):
        self.purged_before = max(self.purged_before, f"{self.month(back).shift(-1)}-{day}")
        self.site.load(self.warehouse())

    @rule(what=st.sampled_from(["warehouse", "mail", "config", "nothing", "nothing"]))
    def outage(self, what):
        self.has_typo = what == "config"
        self.site.configure(
            warehouse={"table": "gone" if what == "warehouse" else "loans"},
            email={"port": free_port() if what == "mail" else self.mailbox.port},
        )

    @precondition(lambda self: self.loads[max(self.truth)] == "sound")
    @rule(backdated=st.booleans())
    def renew(self, backdated):
        month = max(self.truth)
        self.site.configure(baseline={"start": str(month), "end": str(month)})
        self.command("freeze", "--new-version", "--effective", month if backdated else month.shift(1))

    @rule(warning=st.sampled_from([0.05, 0.1, 0.2]), channel=st.booleans(), window=st.sampled_from([1, 3]))
    def edit_config(self, warning, channel, window):
        features = ["income", "ratio", *["channel"] * channel]
        self.site.configure(
            thresholds={"warning": warning}, features=features, products={"cash": {"window_months": window}}
        )

    @invariant()
    def no_sound_result_is_lost_and_no_bad_load_is_green(self):
        for month, records in self.stored.items():
            whole = records["(all)", "income"]
            is_whole = abs(whole["rows"] - ROWS) <= 1 and ("cash", "income") in records
            is_green = [
                record["status"] == "stable" and not record["data_problem"] for record in records.values()
            ]
            if not is_whole:
                assert not (whole["status"] == "stable" and not whole["data_problem"]), (month, whole)
                assert not all(is_green)
            measured = {key for key, record in records.items() if record["psi"] is not None}
            if month in self.sound:
                assert is_whole and measured >= self.sound[month], (month, whole)
            if is_whole and not any(record["data_problem"] for record in records.values()):
                self.sound[month] = measured
        assert self.sound.keys() <= self.stored.keys()

    def read_new_mail(self):
        for mail in self.mailbox.received[self.seen :]:
            for address in mail.to:
                if mail.subject.endswith("the run failed"):
                    assert (address, mail.text) not in self.notices
                    self.notices.add((address, mail.text))
                    continue
                months = re.findall(r"^(\d{4}-\d\d): ", mail.text, re.MULTILINE) or re.findall(
                    r"\d{4}-\d\d", mail.subject
                )
                for month in months:
                    news, before = self.news(address, month), self.heard[address].get(month)
                    assert news != before, (address, mail.subject)
                    assert mail.subject.startswith("Correction") == (before is not None)
                    self.heard[address][month] = news
        self.seen = len(self.mailbox.received)

    def news(self, address, month):
        return {
            key: (record["status"], record["data_problem"])
            for key, record in self.stored[month].items()
            if (address != ADDRESSES[2] or key[0] == "card")
            and (record["status"] != "stable" or record["data_problem"])
        }

    def teardown(self):
        with self.resources:
            self.outage("nothing")
            self.plain_run(email=True)
            self.no_sound_result_is_lost_and_no_bad_load_is_green()
            failed = "".join(text for address, text in self.notices if address == ADDRESSES[0])
            for month in self.first_due.through(max(self.truth)):
                if month in self.stored:
                    assert month in self.heard[ADDRESSES[0]], month
                else:
                    assert self.loads[month] == "shifted columns" or month < max(self.truth).shift(-12)
                    assert month in failed


TestMonitorLife = MonitorLife.TestCase
TestMonitorLife.settings = settings(
    max_examples=int(os.environ.get("PSI_LIVES", "4")),
    stateful_step_count=int(os.environ.get("PSI_STEPS", "40")),
    phases=[Phase.generate],
)
