"""The product away from its checkout."""

import json
import os
import subprocess
import zipfile
from pathlib import Path

import pytest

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
    assert [mail.subject for mail in mailbox.received] == ["loans 2025-05: 2 critical, 0 warning"]
