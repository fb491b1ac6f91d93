"""Population Stability Index monitoring for credit-risk teams."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from psi_tasks.version import __version__

if TYPE_CHECKING:
    from psi_tasks.api import Baseline, calculate_psi
    from psi_tasks.pipeline.monitor import Monitor

__all__ = ["Baseline", "Monitor", "__version__", "calculate_psi"]

_MODULES = {"Baseline": "api", "calculate_psi": "api", "Monitor": "pipeline.monitor"}


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the command line does not pay for pandas, nor a notebook for SQLAlchemy.
    if name in _MODULES:
        return getattr(import_module(f"psi_tasks.{_MODULES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
