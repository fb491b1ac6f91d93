"""The Python API."""

import subprocess
import sys
from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from psi_tasks import Baseline, calculate_psi
from psi_tasks.errors import InputError, PsiError
from tests.support.figures import psi, rng, rows

BEFORE, AFTER = ([*(rng(seed).integers(0, top, 300) / 10).tolist(), None] for seed, top in ((1, 30), (2, 40)))


def decimals(values):
    return [None if value is None else Decimal(str(value)) for value in values]


@pytest.mark.parametrize(
    "form",
    [
        tuple,
        iter,
        decimals,
        pa.array,
        lambda values: np.array(values, dtype=float),
        lambda values: np.ma.masked_invalid(np.array(values, dtype=float)),
        lambda values: pd.Series(decimals(values)),
        lambda values: pd.Series(decimals(values), dtype=pd.ArrowDtype(pa.decimal128(9, 3))),
        *(
            lambda values, dtype=dtype: pd.Series(values, dtype=dtype)
            for dtype in ("float32", "Float64", "double[pyarrow]", "category", object)
        ),
    ],
)
def test_numbers_in_any_container_give_one_figure(form):
    assert psi(form(BEFORE), form(AFTER)) == psi(BEFORE, form(AFTER)) == psi(BEFORE, AFTER) > 0.25


@pytest.mark.parametrize("dtype", ["str", "string[pyarrow]", "category", object])
def test_text_in_any_container_gives_one_figure(dtype):
    before, after = rows({"a": 50, "b": 40, None: 10}), rows({"b": 70, "c": 30})
    assert psi(pd.Series(before, dtype=dtype), pd.Series(after, dtype=dtype)) == psi(before, after)


def test_details_are_unsmoothed_fractions_that_sum_to_the_psi():
    value, details = calculate_psi([1, 1, 2, 3], [1, 3, 3, 3], edges=[2, 3])
    assert details.bin_start.tolist() == [-np.inf, 2, 3] and details.bin_end.tolist() == [2, 3, np.inf]
    assert details.expected_pct.tolist() == [0.5, 0.25, 0.25] and details.actual_pct.tolist() == [
        0.25,
        0,
        0.75,
    ]
    assert details.psi_contribution.sum() == value


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"expected": []}, "has no rows"),
        ({"expected": np.ones((3, 3))}, "one column of values"),
        ({"method": "kmeans"}, "equal_freq"),
        ({"bins": 1}, "bins"),
        ({"special_value": [1]}, "Did you mean 'special_values'"),
        ({"actual": ["a", "b"]}, "numbers on one side"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(InputError, match=message):
        calculate_psi(**{"expected": BEFORE, "actual": AFTER, **arguments})


def test_a_saved_baseline_loads_whole_and_is_never_overwritten(tmp_path):
    frame = pd.DataFrame({"x": BEFORE, "y": ["a", "新"] * 150 + [None]})
    baseline = Baseline.freeze(frame)
    baseline.save(tmp_path / "baseline.json")
    assert Baseline.load(tmp_path / "baseline.json").frozen == baseline.frozen
    with pytest.raises(PsiError, match="never overwritten"):
        baseline.save(tmp_path / "baseline.json")


@pytest.mark.parametrize(
    ("thresholds", "levels"),
    [
        ({}, [0.1, 0.1]),
        ({"products": {"A": {"warning": 0.15}}}, [0.15, 0.1]),
        ({"products": {"a": {"warning": 0.15}}, "features": {"x": {"warning": 0.2}}}, [0.15, 0.2]),
        (
            {"products": {"a": {"features": {"x": {"warning": 0.22}}}}, "features": {"x": {"warning": 0.2}}},
            [0.22, 0.2],
        ),
    ],
)
def test_a_products_own_feature_level_wins_and_else_the_stricter(thresholds, levels):
    frame = pd.DataFrame({"x": range(100), "product": ["a", "b"] * 50})
    results = Baseline.freeze(frame, product_column="product").compare(frame, thresholds=thresholds)
    assert results[results["product"] != "(all)"].warning.tolist() == levels


@pytest.mark.parametrize(
    "work",
    [
        "from psi_tasks import calculate_psi; calculate_psi([1, 2], [2, 3])",
        "from psi_tasks.cli import app; app(['compare', 'a.csv', 'a.csv'], standalone_mode=False)",
    ],
    ids=["api", "compare"],
)
def test_heavy_libraries_wait_until_they_are_needed(work, tmp_path):
    (tmp_path / "a.csv").write_text("x\n1\n2\n")
    code = f"{work}; import sys; print({{'prefect', 'sqlalchemy', 'sklearn'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).endswith("set()\n")
