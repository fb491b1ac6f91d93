"""The PSI of one feature."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from psi_tasks.api.baseline import Baseline
from psi_tasks.api.details import DETAIL_FIELDS, bin_rows
from psi_tasks.api.frame import Frame
from psi_tasks.config.validation import validated
from psi_tasks.errors import InputError
from psi_tasks.stability.binning.plan import BinningPlan
from psi_tasks.stability.scorecards.lines import Scorecards
from psi_tasks.stability.settings import Binning, FeatureSpec, PsiSettings

_VERDICT_FIELDS = "status", "band", "p_value", "noise_level", "reason"


def calculate_psi(
    expected: Any,
    actual: Any,
    bins: int = 10,
    method: str = "quantile",
    *,
    edges: Sequence[float] | None = None,
    **settings: Any,
) -> tuple[float, pd.DataFrame]:
    """The PSI of one feature, and a row per bin. The default is 10 equal-frequency bins.

    `settings` are any other keys of a feature, and of `psi`, in the config. For `method="tree"`, `target` is
    a column of outcomes as long as `expected`. The verdict is in `details.attrs`.
    """
    name = str(getattr(expected, "name", None) or "values")
    psi = {key: settings.pop(key) for key in PsiSettings.model_fields if key in settings}
    columns = {name: expected}
    if (target := settings.get("target")) is not None:
        settings["target"] = f"target of {name}"
        columns[settings["target"]] = target
    if edges is not None:
        settings["edges"] = edges
    # As the default binning, `bins` and `method` say how to cut numbers without making text numeric.
    binning = validated(Binning, {"bins": bins, "method": method}, name)
    specs = {name: validated(FeatureSpec, settings, name)}
    binning_plan = BinningPlan(
        specs, binning, min_bin_rows=1, keeps_every_name=True, refuses_useless_bins=False
    )
    result = Baseline._freeze(Frame(columns), binning_plan, Scorecards())._result(
        Frame({name: actual}), {}, psi
    )
    [verdict] = result.verdicts
    if verdict.status == "error":
        raise InputError(f"'{name}' is numbers on one side and text on the other. Give a `type`.")
    details = pd.DataFrame(bin_rows(result, verdict), columns=list(DETAIL_FIELDS))
    details.attrs = {key: getattr(verdict, key) for key in _VERDICT_FIELDS}
    return np.nan if verdict.psi is None else verdict.psi, details
