import os
import shutil
import uuid
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright
from sqlalchemy import NullPool, create_engine

from psi_tasks.pipeline.steps.delivering import deliver
from tests.support import installs, servers
from tests.support.mailbox import Mailbox
from tests.support.sites import Site

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure():
    # Whoever runs the tests may have a Prefect server of their own, which must not be touched.
    for name in [name for name in os.environ if name.startswith("PREFECT_")]:
        del os.environ[name]
    # Spark and Trino count a few rows here, which never repays Java's optimising compiler.
    os.environ.setdefault("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("PSI_NO_SKIPS"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def shared():
    folder = os.environ.get("PSI_SHARED_DIR")
    if not folder:
        pytest.skip("PSI_SHARED_DIR does not name the folder with the Lending Club data")
    return Path(folder).absolute()


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])


@pytest.fixture(scope="session")
def postgres_server():
    with servers.postgres() as url:
        yield url


@pytest.fixture
def postgres_url(postgres_server):
    """An empty database."""
    name = f"test_{uuid.uuid4().hex}"
    with create_engine(postgres_server, poolclass=NullPool, isolation_level="AUTOCOMMIT").connect() as server:
        server.exec_driver_sql(f"CREATE DATABASE {name}")
    return f"{postgres_server.rpartition('/')[0]}/{name}"


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PREFECT_HOME", str(tmp_path / "state/prefect"))
    return Site(tmp_path)


@pytest.fixture
def mailbox(monkeypatch):
    monkeypatch.setattr(deliver, "_PAUSES_SECONDS", (0, 0, 0))
    with Mailbox() as server:
        yield server


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    return installs.from_wheel(tmp_path_factory.mktemp("installed"))
