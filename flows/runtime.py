"""Calling flows from a program of our own."""

from collections.abc import Iterator
from contextlib import contextmanager

import httpx
from prefect.client.orchestration import get_client
from prefect.exceptions import ObjectNotFound
from prefect.settings import PREFECT_SERVER_ALLOW_EPHEMERAL_MODE, temporary_settings

from psi_tasks.errors import PsiError


@contextmanager
def prefect_api() -> Iterator[None]:
    """The configured API, or else a temporary server, with its faults put in a sentence."""
    advice = "Check PREFECT_API_URL and PREFECT_API_KEY, or run without Prefect: `psi-monitor run`."
    try:
        with temporary_settings({PREFECT_SERVER_ALLOW_EPHEMERAL_MODE: True}):
            with get_client(sync_client=True) as client:
                client.hello()
            yield
    except httpx.HTTPError as error:
        raise PsiError(f"Prefect's API cannot be used ({type(error).__name__}). {advice}") from None
    except ObjectNotFound:
        raise PsiError("Prefect has no such work pool. Make it with `prefect work-pool create`.") from None
