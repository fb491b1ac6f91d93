"""A monitor in a folder of its own, driven as a user would drive it."""

import io
import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, redirect_stderr, redirect_stdout
from datetime import datetime, timedelta
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import pandas as pd
import yaml

from psi_tasks import clock
from psi_tasks.cli import main
from psi_tasks.months import Month
from psi_tasks.pipeline.measure import measure
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.reporting.month.details import Detail
from tests.support.mailbox import Mail

_STARTED = time.monotonic()


def loans(first="2025-01", last="2025-06", rows=600, seed=0):
    """Two steady products. The baseline is usually January to March."""
    random, parts = np.random.default_rng(seed), []
    for month in Month(first).through(Month(last)):
        days = random.integers(1, month.last_day.day + 1, rows)
        parts.append(
            pd.DataFrame(
                {
                    "day": [f"{month}-{day:02}" for day in days],
                    "product": random.choice(["card", "cash"], rows),
                    "income": random.lognormal(9, 0.5, rows).round(2),
                    "ratio": random.beta(2, 3, rows).round(4),
                    "channel": random.choice(["app", "branch", "partner"], rows),
                }
            )
        )
    book = pd.concat(parts, ignore_index=True)
    return book.assign(loan_id=[f"L{seed}-{index:06}" for index in book.index])


def during(book, *months, product=None):
    return book.day.str[:7].isin(months) & (book["product"] == product if product else True)


def drifted(book, *months, product="cash", by=2.0):
    return book.assign(income=book.income.where(~during(book, *months, product=product), book.income * by))


def today(day):
    moment = datetime.fromisoformat(f"{day}T06:00:00+00:00")
    # Time goes on passing, since history orders readings and messages by it.
    return patch.object(clock, "now", lambda: moment + timedelta(seconds=time.monotonic() - _STARTED))


class Printed(NamedTuple):
    code: int
    out: str
    err: str


def of_any_monitor(records):
    return [record | {"monitor": None} for record in records]


def merged(base, changes):
    """A value of None removes the key."""
    result = dict(base)
    for key, value in changes.items():
        is_block = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if is_block else value
    return {key: value for key, value in result.items() if value is not None}


class Site:
    def __init__(self, folder):
        self.folder = folder
        self.config = folder / "config.yaml"
        self.settings = {
            "name": "loans",
            "warehouse": {
                "url": "sqlite:///warehouse.db",
                "table": "loans",
                "date_column": "day",
                "product_column": "product",
            },
            "baseline": {"start": "2025-01", "end": "2025-03"},
            "features": ["income", "ratio", "channel"],
        }

    def load(self, book, table="loans"):
        with closing(sqlite3.connect(self.folder / "warehouse.db")) as database:
            book.to_sql(table, database, if_exists="replace", index=False)
        return self

    def configure(self, **changes):
        self.settings = merged(self.settings, changes)
        self.config.write_text(yaml.safe_dump(self.settings, allow_unicode=True, sort_keys=False), "utf-8")
        return self

    def frozen(self, book=None, **changes):
        self.load(loans() if book is None else book).configure(**changes).ok("freeze")
        return self

    def attempt(self, *arguments):
        streams = [io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2)]
        with (
            patch.object(sys, "argv", ["psi-monitor", *map(str, arguments)]),
            redirect_stdout(streams[0]),
            redirect_stderr(streams[1]),
        ):
            try:
                main()
            except SystemExit as end:
                code = end.code or 0
        out, err = (stream.buffer.getvalue().decode() for stream in streams)
        assert "Unexpected" not in err and "Traceback" not in err, err
        return Printed(code, out, err)

    def ok(self, *arguments):
        outcome = self.attempt(*arguments)
        assert outcome.code == 0, outcome.err
        return outcome

    def fails(self, code, *arguments):
        outcome = self.attempt(*arguments)
        assert outcome.code == code, outcome
        return outcome.err

    def start(self, *arguments, python=sys.executable):
        command = [python, "-m", "psi_tasks", *map(str, arguments)]
        return subprocess.Popen(
            command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )

    def run(self, month, *options):
        return self.ok("run", "--month", month, *options)

    def run_on(self, day, *options):
        """A plain run, as cron would start it at 06:00 on that day."""
        with today(day):
            return self.attempt("run", *options)

    def measure(self, months):
        measure(self.config, months)
        return self

    def overview(self, month):
        with Monitor(self.config) as monitor:
            monitor.stored.refresh()
            return monitor.state.renderer.overview(monitor.stored.context(Month(month)))

    def finding(self, month, product, feature, view=None):
        [finding] = (view or self.overview(month)).where(
            lambda finding: (finding.verdict.product, finding.verdict.feature) == (product, feature)
        )
        return finding

    def detail(self, month, product, feature):
        view = self.overview(month)
        return Detail(view, self.finding(month, product, feature, view))

    def results(self, *options):
        return json.loads(self.ok("results", "--format", "json", *options).out)

    def audit(self, *options):
        return json.loads(self.ok("audit", "--format", "json", *options).out)

    def verdicts(self, month):
        return {(record["product"], record["feature"]): record for record in self.results("--month", month)}

    def outcomes(self, month):
        return {record["product"]: record for record in self.results("--outcomes", "--month", month)}

    def problems(self, month):
        return {
            kind
            for record in self.results("--month", month)
            for kind in (record["data_problem"] or "").split()
        }

    def states(self):
        return {state["month"]: state for state in json.loads(self.ok("status", "--format", "json").out)}

    def month_folder(self, month):
        return self.folder / "reports" / self.settings["name"] / month

    def page(self, month):
        return (self.month_folder(month) / "report.html").read_text("utf-8")

    def message(self, month):
        return Mail([], (self.month_folder(month) / "email.eml").read_bytes())


def scored_loans(first="2025-01", last="2025-09", rows=2000, seed=0):
    """With a score that falls with risk, and about 11% bad."""
    book = loans(first, last, rows, seed)
    random = np.random.default_rng([seed, 1])
    book["score"] = (650 + 50 * random.normal(size=len(book))).round()
    return book.assign(bad=went_bad(book.score, random))


def went_bad(scores, random, signal=1.0, times=1.0):
    merit = signal * (np.asarray(scores) - 650) / 50 + np.sqrt(1 - signal**2) * random.normal(
        size=len(scores)
    )
    return (random.random(len(scores)) < times / (1 + np.exp(2.45 + merit))).astype(float)
