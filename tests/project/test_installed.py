"""The product away from its checkout."""

import json
import os
import re
import subprocess
import zipfile
from pathlib import Path

import duckdb
import pandas as pd
import pytest

from psi_tasks import demo
from tests.support import installs
from tests.support.sites import drifted, loans

in_prefect_group = pytest.mark.xdist_group("prefect")


@in_prefect_group
def test_the_wheel_holds_every_file_under_one_package(installed):
    [wheel] = (installed.parents[1] / "dist").glob("*.whl")
    sources = [
        path for name in ("psi_tasks", "flows", "templates") for path in (installs.ROOT / name).rglob("*.*")
    ]
    names = {source.relative_to(installs.ROOT).as_posix() for source in sources if source.suffix != ".pyc"}
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    assert packed == {"psi_tasks/" + name.removeprefix("psi_tasks/") for name in names}


@pytest.mark.parametrize("origin", [pytest.param("wheel", marks=in_prefect_group), "git"])
def test_the_demo_shows_all_three_verdicts(site, origin, request, tmp_path_factory):
    programs = (
        request.getfixturevalue("installed")
        if origin == "wheel"
        else installs.from_git(tmp_path_factory.mktemp("git"))
    )

    def output(*arguments):
        done = subprocess.run(
            [programs / "psi-monitor", *arguments], capture_output=True, text=True, check=False
        )
        assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
        return done.stdout

    assert Path(output("demo").splitlines()[-1].removeprefix("Report: ")).is_file()
    assert (site.folder / "state/prefect/prefect.db").exists()
    results = json.loads(output("results", "-c", "demo/config.yaml", "--format", "json"))
    assert {record["status"] for record in results} == {"stable", "warning", "critical"}
    assert len({record["month"] for record in results}) == 12


def test_the_airflow_dag_mails_the_month(site, mailbox):
    if not (airflow := os.environ.get("PSI_AIRFLOW")):
        pytest.skip("PSI_AIRFLOW does not name an airflow program that has psi-monitor beside it")
    site.frozen(drifted(loans(), "2025-05"), email=mailbox.settings())
    environment = os.environ | {
        "AIRFLOW_HOME": str(site.folder / "airflow"),
        "AIRFLOW__CORE__DAGS_FOLDER": str(installs.ROOT / "examples"),
        "AIRFLOW__CORE__LOAD_EXAMPLES": "false",
        "PSI_CONFIG": str(site.config),
    }
    for arguments in (["db", "migrate"], ["dags", "test", "psi_monthly", "2025-06-01T06:00:00"]):
        subprocess.run([airflow, *arguments], env=environment, check=True)
    assert [mail.subject for mail in mailbox.received] == [
        "loans 2025-05: 2 critical, 0 warning · income moved up"
    ]
    details = subprocess.check_output(
        [airflow, "dags", "details", "psi_monthly", "-o", "plain"], env=environment, text=True
    )
    assert re.search(r"next_dagrun_logical_date +2025-05-01", details), "it catches up from the baseline"


def test_the_demo_has_a_loud_shift_that_does_not_matter_and_a_decay_that_psi_misses(site):
    site.config, months = demo.set_up(site.folder)
    site.ok("freeze")
    site.ok("backfill", months[0], months[-1])
    psi, mature = site.verdicts(months[-4]), site.outcomes(months[-4])
    assert psi["mortgage", "age"]["status"] == "critical" and mature["mortgage"]["impact"] == "stable"
    assert {record["status"] for (product, _), record in psi.items() if product == "credit_card"} == {
        "stable"
    }
    assert (mature["credit_card"]["status"], mature["credit_card"]["reason"]) == ("critical", "gini")

    with duckdb.connect(site.folder / "loans.duckdb") as database:
        loans = database.sql("FROM loans USING SAMPLE 300 (reservoir, 1)").df()
    card = pd.read_csv("scorecard.csv")

    def holds(label, value):
        if label == "missing" or pd.isna(value) or value == -999:
            return label == ("missing" if pd.isna(value) else f"{value:g}")
        return label != "-999" and float(label[1:].split(",")[0]) <= value < float(label[:-1].split(",")[1])

    for loan in loans.to_dict("records"):
        points = [line.points for line in card[1:].itertuples() if holds(line.bin, loan[line.feature])]
        assert card.points[0] + sum(points) == loan["credit_score"]
