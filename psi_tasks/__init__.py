"""Population Stability Index monitoring for credit-risk teams."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from psi_tasks.api import Baseline, calculate_psi

__version__ = "0.2.0"
__all__ = ["Baseline", "calculate_psi"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the command line does not pay for pandas.
    if name in __all__:
        from psi_tasks import api

        return getattr(api, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
