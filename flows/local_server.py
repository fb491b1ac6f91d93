"""A Prefect server on loopback, for those who have none. Its state lives in PREFECT_HOME."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from prefect.settings import PREFECT_API_URL, PREFECT_UI_URL, get_current_settings, temporary_settings

from psi_tasks.errors import PsiError

_HOST = "127.0.0.1"
_STARTUP_SECONDS = 180


@contextmanager
def local_server(port: int) -> Iterator[None]:
    try:
        socket.create_server((_HOST, port)).close()
    except OSError:
        raise PsiError(
            f"Port {port} is taken. Choose another with --port, or, if Prefect has it, set PREFECT_API_URL."
        ) from None
    address, home = f"http://{_HOST}:{port}", get_current_settings().home
    log = home / "psi-monitor-server.log"
    with (
        log.open("w") as output,
        # In a session of its own, so that it outlasts Ctrl-C until the running flows are accounted for.
        subprocess.Popen(
            [sys.executable, "-m", __name__, str(port)],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            # Prefect would copy its UI into its own package, which may be read only.
            env={
                "PREFECT_UI_STATIC_DIRECTORY": str(home / "ui"),
                **os.environ,
                "PREFECT_API_URL": f"{address}/api",
            },
            start_new_session=True,
        ) as server,
    ):
        if not _comes_up(server, address):
            raise PsiError(f"The local Prefect server did not start. See {log}.")
        is_needed = threading.Event()
        is_needed.set()
        threading.Thread(target=_stop_with_server, args=(server, is_needed, log), daemon=True).start()
        try:
            with temporary_settings({PREFECT_API_URL: f"{address}/api", PREFECT_UI_URL: address}):
                yield
        finally:
            is_needed.clear()


def _stop_with_server(server: subprocess.Popen[bytes], is_needed: threading.Event, log: Path) -> None:
    """Prefect's runner would go on asking it for minutes, even to shut down.

    A service manager can restart both.
    """
    server.wait()
    if is_needed.is_set():
        print(
            f"Error: The local Prefect server has stopped. See {log}, and start `serve` again.",
            file=sys.stderr,
            flush=True,
        )
        os._exit(PsiError.exit_code)


def _comes_up(server: subprocess.Popen[bytes], address: str) -> bool:
    deadline = time.monotonic() + _STARTUP_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.HTTPError):
            if httpx.get(f"{address}/api/health", timeout=5, trust_env=False).is_success:
                return True
        time.sleep(0.3)
    return False


def _stop_with_parent() -> None:
    """Standard input closes when the parent ends, even if it is killed, so no server is left on the port."""
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    import uvicorn
    from prefect.server.api.server import create_app

    threading.Thread(target=_stop_with_parent, daemon=True).start()
    uvicorn.run(
        create_app(), host=_HOST, port=int(sys.argv[1]), log_level="warning", timeout_graceful_shutdown=5
    )
