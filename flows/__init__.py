"""Prefect flows, tasks and deployments: thin callers of the pipeline. No other code imports Prefect."""

import os
from contextlib import suppress
from pathlib import Path

# Prefect reads these on import. By default it would send analytics, and give up on a slow first start.
os.environ.setdefault("DO_NOT_TRACK", "1")
os.environ.setdefault("PREFECT_SERVER_ANALYTICS_ENABLED", "false")
os.environ.setdefault("PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY", "false")
os.environ.setdefault("PREFECT_SERVER_EPHEMERAL_STARTUP_TIMEOUT_SECONDS", "180")

# Prefect makes its home but not that folder's parents, and complains itself if it cannot.
with suppress(KeyError, OSError):
    Path(os.environ["PREFECT_HOME"]).expanduser().mkdir(parents=True, exist_ok=True)
