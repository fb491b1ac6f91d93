"""Each sentence on what moved is checked against the loans themselves."""

import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from psi_tasks import Baseline
from psi_tasks.api.frame import Frame
from psi_tasks.reporting.text.sentences import what_moved
from psi_tasks.reporting.text.words import Words
from psi_tasks.stability.causes.moves import direction

EDGES = list(range(10, 80, 10))
NUMBERS, WORDS = [*range(5, 80, 10), np.nan], [*"abcdefgh", None]
CLAUSE = re.compile(r"(?:x )?(.+?) (rose|fell) from [<>]?([\d.]+)% to [<>]?([\d.]+)%")
PARTS = {
    r"under (\d+)": lambda x, high: x < int(high),
    r"at or above (\d+)": lambda x, low: x >= int(low),
    r"between (\d+) and (\d+)": lambda x, low, high: (x >= int(low)) & (x < int(high)),
    r"with no value": lambda x: x.isna(),
    r"with a value": lambda x: x.notna(),
    r"(“.*”)": lambda x, names: x.isin(re.findall("“(.)”", names)),
}
rows = st.lists(st.integers(10, 900), min_size=8, max_size=8)
missing = st.integers(0, 3000) | st.just(0)


def told(values, before, now):
    sides = [pd.DataFrame({"x": np.repeat(np.array(values), counts)}) for counts in (before, now)]
    spec = {"edges": EDGES} if values is NUMBERS else {"type": "categorical"}
    result = Baseline.freeze(sides[0], features={"x": spec})._result(Frame(sides[1]), {}, {})
    [verdict] = result.verdicts
    (frozen, counts), lines = result.sides(verdict), result.comparison(verdict)
    sentence = what_moved(Words("en"), "x", frozen.bins, counts, lines)
    return sentence, direction(frozen.bins, lines), [side.x for side in sides]


def selects(part, x):
    [chosen] = [
        rule(x, *found.groups()) for form, rule in PARTS.items() if (found := re.fullmatch(form, part))
    ]
    return chosen


@settings(max_examples=250)
@given(st.sampled_from([NUMBERS, WORDS]), rows, missing, rows, missing)
def test_direction_and_shares_agree_with_the_loans(values, before, missing_before, now, missing_now):
    before, now = np.array([*before, missing_before]), np.array([*now, missing_now])
    assume((before * now.sum() != now * before.sum()).any())
    sentence, way, sides = told(values, before, now)
    shares = [np.where(side, side / side.sum(), 0.0001) for side in (before, now)]
    parts, covered = (shares[1] - shares[0]) * np.log(shares[1] / shares[0]), 0
    for clause in sentence.split("; "):
        part, verb, *stated = CLAUSE.match(clause).groups()
        true = [100 * selects(part, side).mean() for side in sides]
        assert (verb == "rose") == (true[1] > true[0])
        for text, share in zip(stated, true, strict=True):
            assert abs(float(text) - share) <= (0.1 if "." in text else 1)
        covered += parts[selects(part, pd.Series(values)).to_numpy()].sum()
    rest = (shares[1] - shares[0])[~selects(part, pd.Series(values)).to_numpy()]
    implies_the_rest = "; " not in sentence and ((rest <= 0).all() or (rest >= 0).all())
    assert covered >= 0.5 * parts.sum() - 1e-9 or "elsewhere" in sentence or implies_the_rest
    if way:
        assert (sides[1].mean() > sides[0].mean()) == (way == "up")


@pytest.mark.parametrize(
    ("before", "now", "sentence"),
    [
        (
            [40, 100, 150, 170, 170, 170, 100, 100, 0],
            [2, 110, 190, 200, 200, 198, 50, 50, 0],
            "x under 10 fell from 4.0% to 0.2% of loans; at or above 60 fell from 20% to 10%.",
        ),
        ([*[70] * 8, 440], [*[100] * 8, 200], "x with no value fell from 44% to 20% of loans."),
    ],
    ids=["both tails", "fewer missing"],
)
def test_a_sentence_tells_what_gives_the_psi(before, now, sentence):
    assert told(NUMBERS, before, now)[0] == sentence
