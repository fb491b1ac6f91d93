"""PSI for notebooks, on the same code as the pipeline."""

from psi_tasks.api.baseline import Baseline
from psi_tasks.api.one_feature import calculate_psi

__all__ = ["Baseline", "calculate_psi"]
