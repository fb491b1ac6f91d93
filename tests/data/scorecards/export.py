"""Writes this folder's scorecards with the libraries themselves, from a synthetic sample.

Run `python export.py toad` and `python export.py others` here. toad needs one environment, and optbinning and
scorecardpy need another, with pandas<3.
"""

import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd


def synthetic_sample(rows=2000):
    random = np.random.default_rng(3)
    income, months = random.lognormal(9, 0.5, rows).round(), random.integers(1, 60, rows)
    arrears = np.where(random.random(rows) < 0.3, random.choice([-999, -1], rows), months)
    risks = {"own": -0.9, "mortgage": -0.8, "rent": 0.4, "with parents": 0.5, "o'ther": 1.3}
    home = random.choice(list(risks), rows)
    risk = (
        -1.5 * (np.log(income) - 9)
        + np.where(arrears > 0, 1 - arrears / 30, -1)
        + [risks[value] for value in home]
    )
    sample = pd.DataFrame({"income": income, "arrears": arrears, "home": home})
    sample.loc[random.random(rows) < 0.08, "income"] = np.nan
    return sample.assign(bad=(random.logistic(1, size=rows) < risk).astype(int))


def with_toad(sample):
    import toad

    combiner = toad.transform.Combiner()
    combiner.fit(sample, y="bad", method="dt", n_bins=4, min_samples=0.1, empty_separate=True)
    combiner.export(to_json="toad.json")
    binned = combiner.transform(sample)
    counts = {name: binned[name].value_counts().sort_index().tolist() for name in sample.columns[:-1]}
    Path("toad-counts.json").write_text(json.dumps(counts) + "\n")

    woe = toad.transform.WOETransformer()
    features = woe.fit_transform(binned.drop(columns="bad"), sample.bad)
    card = toad.ScoreCard(combiner=combiner, transer=woe).fit(features, sample.bad)
    card.export(to_json="toad-card.json")
    card.export(to_frame=True).to_csv("toad-card.csv", index=False)


def with_others(sample):
    import optbinning
    import scorecardpy
    from sklearn.linear_model import LogisticRegression

    names = ["income", "arrears", "home"]
    options = {"arrears": {"special_codes": [-999, -1]}}
    process = optbinning.BinningProcess(names, max_n_bins=4, binning_fit_params=options)
    card = optbinning.Scorecard(process, LogisticRegression(), "min_max", {"min": 300, "max": 850})
    card.fit(sample[names], sample.bad).table(style="detailed").to_csv("optbinning-card.csv", index=False)
    Path("optbinning").mkdir(exist_ok=True)
    for name in names:
        card.binning_process_.get_binned_variable(name).binning_table.build().to_csv(f"optbinning/{name}.csv")

    bins = scorecardpy.woebin(
        sample, "bad", special_values={"arrears": [-999, -1]}, bin_num_limit=4, no_cores=1
    )
    pd.concat(bins, ignore_index=True).to_csv("scorecardpy.csv", index=False)


if __name__ == "__main__":
    synthetic_sample().to_csv("sample.csv", index=False)
    {"toad": with_toad, "others": with_others}[sys.argv[1]](pd.read_csv("sample.csv"))
