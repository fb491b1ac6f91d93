"""Real servers on loopback, each in a temporary folder. Each context manager yields a URL."""

import logging
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

import httpx
import pytest
from sqlalchemy import NullPool, create_engine, make_url

STARTUP_SECONDS = 240
# It logs each try while Spark is starting.
logging.getLogger("thrift").setLevel(logging.CRITICAL)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def postgres(prefix=None):
    versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    programs = _conda(prefix) if prefix else _program("initdb", *versions).resolve().parent
    port = free_port()
    with _folder() as (folder, account):
        data = folder / "data"
        options = ["-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [programs / "initdb", "-D", data, *options], check=True, capture_output=True, **account
        )
        # Any other role must give its password, so that a wrong login can be tested.
        (data / "pg_hba.conf").write_text(
            "host all postgres 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n"
        )
        command = [programs / "postgres", "-D", data, "-h", "127.0.0.1", "-p", port, "-k", "", "-F"]
        url = f"postgresql://postgres@127.0.0.1:{port}/postgres"
        with _running(command, url, folder, stop=signal.SIGINT, **account):
            yield url


@contextmanager
def mariadb():
    server, install = _program("mariadbd", "/usr/sbin"), _program("mariadb-install-db")
    port = free_port()
    with _folder() as (folder, account):
        options = ["--no-defaults", f"--datadir={folder / 'data'}", f"--tmpdir={folder}"]
        subprocess.run(
            [install, *options, "--auth-root-authentication-method=normal"],
            check=True,
            capture_output=True,
            **account,
        )
        options += ["--bind-address=127.0.0.1", f"--port={port}", f"--socket={folder / 'socket'}"]
        options += ["--character-set-server=utf8mb4", "--innodb-flush-log-at-trx-commit=0"]
        url = f"mariadb+pymysql://root@127.0.0.1:{port}/test"
        with _running(
            [server, *options], url, folder, "ALTER DATABASE test CHARACTER SET utf8mb4", **account
        ):
            yield url


@contextmanager
def mysql(prefix):
    server, port = _conda(prefix) / "mysqld", free_port()
    with _folder() as (folder, account):
        options = ["--no-defaults", f"--datadir={folder / 'data'}", f"--tmpdir={folder}"]
        subprocess.run(
            [server, *options, "--initialize-insecure"], check=True, capture_output=True, **account
        )
        options += ["--bind-address=127.0.0.1", f"--port={port}", f"--socket={folder / 'socket'}"]
        options += [
            "--character-set-server=utf8mb4",
            "--innodb-flush-log-at-trx-commit=0",
            "--loose-mysqlx=OFF",
        ]
        url = f"mysql+pymysql://root@127.0.0.1:{port}/"
        with _running([server, *options], url, folder, "CREATE DATABASE IF NOT EXISTS test", **account):
            yield f"{url}test"


@contextmanager
def pgbouncer(url):
    """All its clients share one session of that database, a transaction at a time."""
    program, port, behind = _program("pgbouncer", "/usr/sbin"), free_port(), make_url(url)
    with _folder() as (folder, account):
        (folder / "pool.ini").write_text(
            f"[databases]\npooled = host=127.0.0.1 port={behind.port} dbname={behind.database} "
            f"user=postgres\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 1\n"
        )
        pooled = f"postgresql://postgres@127.0.0.1:{port}/pooled"
        with _running([program, "pool.ini"], pooled, folder, stop=signal.SIGKILL, **account):
            yield pooled


@contextmanager
def trino():
    prefix = _conda("trino").parent
    launcher = prefix / "opt/trino-server/bin/launcher.py"
    port = free_port()
    with tempfile.TemporaryDirectory(prefix="psi-") as name:
        folder = Path(name)
        # Loading every plugin would take most of the start-up time.
        (folder / "chosen").mkdir()
        (folder / "chosen/memory").symlink_to(launcher.parents[1].absolute() / "plugin/memory")
        (folder / "catalog").mkdir()
        files = {
            "node.properties": "node.environment=test node.bind-ip=127.0.0.1 node.internal-address=127.0.0.1",
            "jvm.config": "-Xmx3G -Djdk.attach.allowAttachSelf=true -XX:ReservedCodeCacheSize=256M",
            "config.properties": f"coordinator=true http-server.http.port={port} "
            f"discovery.uri=http://127.0.0.1:{port} plugin.dir={folder}/chosen "
            f"catalog.config-dir={folder}/catalog",
            "catalog/memory.properties": "connector.name=memory memory.max-data-per-node=1500MB",
        }
        for file, lines in files.items():
            (folder / file).write_text("\n".join(lines.split()))
        command = [sys.executable, launcher, "run", "--etc-dir", folder, "--data-dir", folder]
        environment = {**os.environ, "PATH": f"{prefix.absolute() / 'bin'}{os.pathsep}{os.environ['PATH']}"}
        url = f"trino://test@127.0.0.1:{port}/memory/default"
        probe = "CREATE TABLE IF NOT EXISTS ready AS SELECT 1 AS one"
        with _running(command, url, folder, probe, signal.SIGKILL, env=environment):
            yield url


@contextmanager
def spark(master):
    _program("java")
    if not (package := find_spec("pyspark")):
        pytest.skip("pyspark is not installed")
    home, port = Path(package.origin).parent, free_port()
    settings = {
        "spark.ui.enabled": "false",
        "spark.driver.host": "127.0.0.1",
        "spark.sql.shuffle.partitions": 2,
        "spark.sql.session.timeZone": "UTC",
    }
    command = [
        *(home / "bin/spark-submit", "--master", master),
        *(f"--conf={name}={value}" for name, value in settings.items()),
        *("--class", "org.apache.spark.sql.hive.thriftserver.HiveThriftServer2", "spark-internal"),
        *("--hiveconf", "hive.server2.thrift.bind.host=127.0.0.1"),
        *("--hiveconf", f"hive.server2.thrift.port={port}"),
    ]
    url = f"hive://test@127.0.0.1:{port}/default"
    with tempfile.TemporaryDirectory(prefix="psi-", ignore_cleanup_errors=True) as name:
        environment = {
            **os.environ,
            "SPARK_HOME": str(home),
            "SPARK_SCALA_VERSION": "2.13",
            "SPARK_LOCAL_IP": "127.0.0.1",
            "SPARK_LOCAL_DIRS": name,
            "SPARK_WORKER_DIR": name,
        }
        with _running(command, url, Path(name), stop=signal.SIGKILL, env=environment):
            yield url


@contextmanager
def prefect(home):
    port = free_port()
    command = [sys.executable, "-m", "prefect", "server", "start", "--host", "127.0.0.1", "--port", port]
    quiet = {
        "DO_NOT_TRACK": "1",
        "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
        "PREFECT_SERVER_UI_ENABLED": "false",
    }
    url = f"http://127.0.0.1:{port}/api"
    with _running(
        command, url, home, stop=signal.SIGKILL, env=os.environ | quiet | {"PREFECT_HOME": str(home)}
    ):
        yield url


def _conda(prefix):
    programs = Path(os.environ.get("PSI_CONDA_PREFIXES", "."), prefix, "bin").absolute()
    if not programs.is_dir():
        pytest.skip(f"PSI_CONDA_PREFIXES does not name a folder with the conda prefix {prefix}")
    return programs


def _program(name, *folders):
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))
    if not found:
        pytest.skip(f"{name} is not installed")
    return Path(found)


@contextmanager
def _folder():
    """A folder, and the arguments that run a program as its owner: these servers refuse to run as root."""
    with tempfile.TemporaryDirectory(prefix="psi-") as name:
        account = {"user": "nobody"} if os.geteuid() == 0 else {}
        if account:
            shutil.chown(name, **account)
        yield Path(name), account


@contextmanager
def _running(command, url, folder, probe="SELECT 1", stop=signal.SIGTERM, **options):
    log = folder / "server.log"
    with log.open("wb") as output:
        server = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            stdout=output,
            stderr=output,
            start_new_session=True,
            **options,
        )
    try:
        deadline = time.monotonic() + STARTUP_SECONDS
        while not _answers(url, probe):
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command[0]} did not start:\n{log.read_text()[-3000:]}")
            time.sleep(0.2)
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(server.pid, stop)
        server.wait()


def _answers(url, probe):
    try:
        if url.startswith("http"):
            return httpx.get(f"{url}/health", trust_env=False).is_success
        with create_engine(url, poolclass=NullPool).connect() as connection:
            connection.exec_driver_sql(probe)
    except Exception:
        return False
    return True
