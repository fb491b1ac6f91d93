"""The figures on outcomes, against other implementations and in simulation."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import beta, binomtest, ks_2samp
from sklearn.metrics import roc_auc_score

from psi_tasks import Baseline
from psi_tasks.stability.counting.cohorts import GoodsAndBads
from psi_tasks.stability.outcomes.figures import Ranking
from tests.support.sites import went_bad

SCORE = {"score": {"score": True}}
MONTHS = 400


def book(random, rows, shift=0.0, **decay):
    scores = 650 + 50 * (random.normal(size=rows) + shift)
    return pd.DataFrame({"score": scores, "bad": went_bad(scores, random, **decay)})


@pytest.fixture(scope="module")
def baseline():
    return Baseline.freeze(book(np.random.default_rng(0), 30_000), SCORE, outcomes="bad")


def judged(baseline, loans, **options):
    return baseline.outcomes(loans, **options).iloc[0]


@given(st.lists(st.tuples(st.integers(0, 20), st.integers(0, 20)), min_size=1, max_size=8))
def test_gini_ks_and_delongs_variance_are_those_of_the_loans_themselves(cells):
    cells = GoodsAndBads(*zip(*cells, (2, 2), strict=True))
    goods, bads = (np.repeat(range(len(side)), side) for side in (cells.goods, cells.bads))
    ranking = Ranking(cells)
    auc = roc_auc_score([0] * len(goods) + [1] * len(bads), [*goods, *bads])
    wins = (np.sign(np.subtract.outer(bads, goods)) + 1) / 2
    variance = wins.mean(axis=1).var(ddof=1) / len(bads) + wins.mean(axis=0).var(ddof=1) / len(goods)
    assert ranking.gini[:2] == pytest.approx((2 * auc - 1, 4 * variance), abs=1e-12)
    assert ranking.ks.value == pytest.approx(ks_2samp(goods, bads, method="asymp").statistic)


@pytest.mark.parametrize(
    ("case", "change", "status", "impact"),
    [
        ("nothing changes", {}, (0, 0.05), (0, 0.01)),
        ("the score loses half its signal", {"signal": 0.5}, (0.95, 1), (0, 0.01)),
        ("the bad rate is 1.6 times expected", {"times": 1.6}, (0.95, 1), (0, 0.01)),
        ("scores fall by 0.4 sigma, and the model holds", {"shift": -0.4}, (0, 0.1), (0.95, 1)),
    ],
)
def test_alert_rates(baseline, case, change, status, impact):
    random = np.random.default_rng(1)
    months = pd.concat(baseline.outcomes(book(random, 1000, **change)) for _ in range(MONTHS))
    rates = months[["status", "impact"]].isin(["warning", "critical"]).mean()
    print(f"\n| {case} | {rates.status:.1%} | {rates.impact:.1%} |")
    assert months.baseline_bad_rate.iloc[0] == pytest.approx(0.11, abs=0.005)
    assert status[0] <= rates.status <= status[1] and impact[0] <= rates.impact <= impact[1]


def test_ten_small_quiet_products_seldom_alert():
    random = np.random.default_rng(2)

    def by_product(rows):
        return book(random, 10 * rows, times=0.4).assign(product=np.repeat(list("abcdefghij"), rows))

    alerts = []
    for _ in range(20):
        baseline = Baseline.freeze(by_product(900), SCORE, product_column="product", outcomes="bad")
        months = (baseline.outcomes(by_product(150))[["status", "impact"]] for _ in range(8))
        alerts += [month.isin(["warning", "critical"]).any(axis=None) for month in months]
    print(f"\nten products of 150 loans: {np.mean(alerts):.1%}")
    assert binomtest(sum(alerts), len(alerts), 0.05, alternative="greater").pvalue > 0.05


@pytest.mark.parametrize("first_to_arrive", [0, 1, None])
def test_a_half_labelled_month_shows_no_bad_rate(baseline, first_to_arrive):
    loans = book(np.random.default_rng(3), 1000)
    is_late = (loans.bad != first_to_arrive) & (loans.index % 2 == 0)
    result = judged(baseline, loans.assign(bad=loans.bad.mask(is_late)))
    assert (result.status, result.reason, result.known) == ("error", "unknown_outcomes", (~is_late).sum())
    assert result[["bad_rate", "gini", "ks", "bads"]].isna().all()


def test_labels_that_default_to_good_are_never_stable(baseline):
    result = judged(baseline, book(np.random.default_rng(3), 1000).assign(bad=0))
    assert (result.status, result.reason) == ("warning", "low_bad_rate")


def test_too_few_bads_are_inconclusive(baseline):
    result = judged(baseline, book(np.random.default_rng(3), 40))
    assert (result.status, result.reason) == ("inconclusive", "few_bads")


@pytest.mark.parametrize("feed", [lambda score: score.mask(score.index % 4 == 0), lambda score: score / 1000])
def test_a_broken_score_gives_no_expected_bad_rate(baseline, feed):
    loans = book(np.random.default_rng(4), 1000)
    result = judged(baseline, loans.assign(score=feed(loans.score)).drop(columns="bad"))
    assert (result.impact, result.reason) == ("inconclusive", "broken_feed") and pd.isna(
        result.expected_bad_rate
    )


@pytest.mark.parametrize(
    ("form", "definition"),
    [
        (lambda bad: bad == 1, {}),
        (lambda bad: bad.map({0: "0", 1: "1.0"}), {}),
        (lambda bad: bad.map({0: "FALSE", 1: "True"}), {}),
        (lambda bad: bad.map({0: "n", 1: " y"}), {"bad": "Y", "good": "N"}),
        (lambda bad: 3 * bad, {"bad": [2, 3]}),
    ],
)
def test_labels_may_take_any_form(form, definition):
    loans = book(np.random.default_rng(5), 2000)
    written = loans.assign(bad=form(loans.bad))
    assert (
        judged(Baseline.freeze(written, SCORE, outcomes={"bad": definition}), written).bads == loans.bad.sum()
    )


def test_labels_that_match_nothing_are_named():
    loans = book(np.random.default_rng(5), 500)
    with pytest.raises(ValueError, match=r"no bad loan.*'N', 'Y'.*outcomes\.bad\.bad"):
        Baseline.freeze(loans.assign(bad=loans.bad.map({0: "N", 1: "Y"})), SCORE, outcomes="bad")


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(
    "binning", [{}, {"edges": [-700, -650, 650, 700], "closed": "right", "special_values": [-1]}]
)
def test_the_direction_is_learned_and_cells_add_up_to_bins(sign, binning):
    loans = book(np.random.default_rng(6), 5000).round()
    exact = 2 * roc_auc_score(loans.bad, -loans.score) - 1
    loans["score"] *= sign
    baseline = Baseline.freeze(loans, {"score": {"score": True, **binning}}, outcomes="bad")
    assert judged(baseline, loans).gini == pytest.approx(exact, abs=0.005)
    bins = baseline.outcomes(loans, bins=True)
    assert (bins.goods + bins.bads).tolist() == bins.current_count.tolist()
    assert bins.p_value.tolist() == pytest.approx(
        beta.cdf(bins.baseline_bad_rate, bins.bads + 0.5, bins.goods + 0.5)
    )


def test_rejected_applicants_alone_raise_no_impact():
    def applications(seed):
        loans = book(np.random.default_rng(seed), 20_000)
        return loans.assign(bad=loans.bad.mask((loans.score < 640) & (loans.index % 10 > 0)))

    result = judged(Baseline.freeze(applications(7), SCORE, outcomes="bad"), applications(8))
    assert result.expected_bad_rate > 1.3 * result.baseline_bad_rate
    assert result.impact == "stable" and result.bad_rate > 0


def test_a_feature_whose_bins_change_their_order_is_told():
    def loans(seed, risky):
        loans = book(np.random.default_rng(seed), 8000)
        safe = {"app": "branch", "branch": "app"}[risky]
        return loans.assign(channel=np.where(loans.score < 640, risky, safe))

    baseline = Baseline.freeze(loans(9, "app"), SCORE | {"channel": {}}, outcomes="bad")
    orders = baseline.outcomes(loans(10, "branch"), bins=True).groupby("feature").risk_order.first()
    assert orders.to_dict() == {"channel": "changed", "score": "holds"}


def test_levels_in_the_wrong_unit_are_refused(baseline):
    for levels, advice in (
        ({"impact": {"warning": 0.15}}, "write 1.2"),
        ({"gini_drop": {"warning": 10}}, "write 0.1"),
    ):
        with pytest.raises(ValueError, match=advice):
            baseline.outcomes(book(np.random.default_rng(0), 10), thresholds=levels)


@pytest.mark.parametrize("stand_in", ["pending", -1, 2])
def test_a_value_that_a_flag_never_had_is_unknown(baseline, stand_in):
    loans = book(np.random.default_rng(3), 1000)
    result = judged(baseline, loans.assign(bad=loans.bad.astype(object).mask(loans.index < 300, stand_in)))
    assert (result.reason, result.known) == ("unknown_outcomes", 700)


def test_late_bads_show_among_outcomes_that_are_always_unknown():
    before, now = (book(np.random.default_rng(seed), 6000, times=times) for seed, times in ((1, 1), (2, 1.4)))
    before, now = (loans.assign(bad=loans.bad.mask(loans.index % 10 == 0)) for loans in (before, now))
    now["bad"] = now.bad.mask((now.bad == 1) & (now.index % 3 == 0))
    assert judged(Baseline.freeze(before, SCORE, outcomes="bad"), now).reason == "unknown_outcomes"


def test_a_product_whose_score_runs_the_other_way_is_judged_that_way():
    def two_products(seed, signal):
        large, small = (
            book(np.random.default_rng(seed), 6000),
            book(np.random.default_rng(seed + 1), 2000, signal=signal),
        )
        return pd.concat([large.assign(product="a"), small.assign(product="b", score=1300 - small.score)])

    baseline = Baseline.freeze(two_products(1, 1), SCORE, product_column="product", outcomes="bad")
    result = baseline.outcomes(two_products(3, 0)).set_index("product").loc["b"]
    assert result.baseline_gini > 0.4 and result.status == "critical"


@pytest.mark.parametrize(("value", "share"), [(0, 0.3), (999, 0.3), (650, 1)])
def test_a_feeds_default_score_gives_no_figure_at_all(baseline, value, share):
    loans = book(np.random.default_rng(4), 1000)
    result = judged(baseline, loans.assign(score=loans.score.mask(loans.index < 1000 * share, value)))
    assert (result.impact, result.status, result.reason) == ("inconclusive", "error", "no_score")


def test_a_moved_cut_off_is_no_reason_to_recalibrate_and_more_rejects_are_no_data_problem():
    def rejected(loans):
        return loans.assign(bad=loans.bad.mask(loans.score < 640))

    random = np.random.default_rng(5)
    baseline = Baseline.freeze(rejected(book(random, 20_000)), SCORE, outcomes="bad")
    assert judged(baseline, book(random, 5000)).reason == "unrated"
    assert judged(baseline, rejected(book(random, 5000, shift=-0.5))).status != "error"
    assert judged(baseline, rejected(book(random, 5000))).impact == "stable"
    assert judged(baseline, rejected(book(random, 5000, shift=-0.3))).impact == "inconclusive"


def test_many_grades_do_not_flatter_the_baseline():
    def graded(rows):
        loans = book(random, rows, times=0.4, signal=0.5)
        return loans.assign(
            score=[f"G{grade:02}" for grade in ((loans.score - 550) // 10).clip(0, 19).astype(int)]
        )

    random = np.random.default_rng(6)
    results = [judged(Baseline.freeze(graded(2000), SCORE, outcomes="bad"), graded(6000)) for _ in range(40)]
    assert sum(result.reason == "gini" for result in results) <= 2


def test_coarse_bins_do_not_make_a_sound_model_look_badly_calibrated():
    random = np.random.default_rng(7)
    baseline = Baseline.freeze(
        book(random, 20_000), {"score": {"score": True, "edges": [620, 650, 700]}}, outcomes="bad"
    )
    result = judged(baseline, book(random, 6000, shift=-1.5))
    assert result.bads == pytest.approx(result.expected_bads, rel=0.1)


def test_a_handful_of_loans_neither_vouch_for_the_model_nor_make_a_broken_feed(baseline):
    loans = book(np.random.default_rng(3), 80, shift=-1)
    assert judged(baseline, loans).reason == "few_rows"
    assert (
        judged(baseline, loans[:10].assign(score=[999] * 3 + [650, 600, 700, 620, 640, 660, 680])).status
        != "error"
    )
