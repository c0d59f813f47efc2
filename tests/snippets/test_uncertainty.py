import numpy as np
from pytest import approx
from scipy.stats import binom, binomtest, power_divergence
from statsmodels.stats.proportion import proportion_confint

from support import printed_numbers, snippet


def test_the_variance_is_short_by_one_part_in_n():
    assert snippet("uncertainty/bias").means == approx({2: 1 / 2, 5: 4 / 5, 50: 49 / 50}, abs=0.01)


def test_curvature_gives_the_binomial_spread():
    rows = printed_numbers(snippet("uncertainty/scatter"))
    assert len(rows) == 2
    for _, n, *spreads in rows:
        assert spreads == approx([binom.std(n, 0.7) / n] * 2, abs=1e-3)


def test_the_intervals_agree_with_libraries():
    run = snippet("uncertainty/intervals")
    for kept, method in [(run.wald, "normal"), (run.wilson, "wilson")]:
        assert kept[[0, -1]] == approx(proportion_confint(7, 10, method=method), abs=1e-3)
    for p in run.ratio[[0, -1]]:
        g_test = power_divergence([7, 3], [10 * p, 10 - 10 * p], lambda_=0)
        assert g_test.pvalue == approx(0.05, abs=0.002)


def coverage_of(low, high, p):
    k, p = np.arange(len(low)), p[:, None]
    return (binom.pmf(k, k[-1], p) * ((low <= p) & (p <= high))).sum(axis=1)


def test_only_clopper_and_pearson_promise_95_per_cent():
    run = snippet("diagrams/coverage")
    edge = binomtest(1, 20).proportion_ci(method="wilson").low  # below it, only k = 0 covers
    assert run.least_coverage[1] == approx((1 - edge) ** 20, abs=0.002)
    for n in (1, 10, 20, 57):
        exact = proportion_confint(np.arange(n + 1), n, method="beta")
        assert coverage_of(*exact, run.p).min() >= 0.95


def test_coverage_agrees_with_library_intervals():
    run, k = snippet("diagrams/coverage"), np.arange(21)
    for curve, method in zip(run.coverage[:2], ["normal", "wilson"], strict=True):
        assert curve == approx(coverage_of(*proportion_confint(k, 20, method=method), run.p))
    for p, coverage in zip(run.p[::200], run.coverage[2, ::200], strict=True):
        g_test = power_divergence([k, 20 - k], [[20 * p], [20 - 20 * p]], lambda_=0)
        assert coverage == approx(binom.pmf(k, 20, p)[g_test.pvalue >= 0.05].sum())


def test_only_wald_collapses_on_the_boundary():
    kept = [method[-1].any() for method in snippet("diagrams/coverage").caught]
    assert kept == [False, True, True]


def test_the_wrong_model_claims_half_its_error():
    run = snippet("uncertainty/wrong_model")
    assert run.rate.std() / run.claimed_se.mean() == approx(2, abs=0.06)


def test_the_reciprocal_is_biased():
    run = snippet("uncertainty/reciprocal")
    assert [run.mean_wait, run.mean_rate] == approx([1, 5 / 4], abs=0.005)
