import math

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy.optimize import Bounds, brentq, nnls
from scipy.special import log_expit, xlogy
from scipy.stats import (
    CensoredData,
    binom,
    cauchy,
    chi2,
    expon,
    gamma,
    multinomial,
    nbinom,
    norm,
    poisson,
    t,
    uniform,
)

from published import DAMAGE, TEMPERATURE
from support import snippet

pytestmark = pytest.mark.filterwarnings("error")
nan = np.nan


def fit(*arguments, **options):
    return snippet("recipes/custom").fit(*arguments, **options)


def coin(heads, tails):
    return lambda p: xlogy(heads, p[0]) + xlogy(tails, 1 - p[0])


def gaussian(x):
    return lambda t: norm.logpdf(x, t[0], t[1]).sum()


def logistic(x, y):
    return lambda w: log_expit((2 * np.array(y) - 1) * (w[0] + w[1] * np.array(x))).sum()


def least_squares(X, y):
    return lambda w: -np.sum((y - X @ w) ** 2) / 2


def test_the_gamma_keeps_its_mean():
    shape, _, scale = gamma.fit([1, 2, 3, 5, 20], floc=0)
    result = snippet("custom/call").result
    assert result.estimate == approx([shape, 6.2], rel=1e-5)
    assert result.se[1] == approx(gamma.std(shape, scale=scale) / 5**0.5, rel=1e-4)


@pytest.mark.parametrize("bounds", [[(0, 1)], Bounds(0, 1), None])
@pytest.mark.parametrize("k, n", [(7, 10), (1400, 2000), (3, 10**9), (10**9 - 50, 10**9)])
def test_a_coin_at_any_scale(k, n, bounds):
    (p,), (se,) = fit(coin(k, n - k), [0.5], bounds=bounds)
    assert se == approx(np.sqrt(k * (n - k) / n**3), rel=2e-3)
    assert p == approx(k / n, abs=1e-3 * se)


def test_a_parameter_on_its_bound_has_no_standard_error():
    assert np.hstack(fit(coin(10, 0), 0.5, bounds=[(0, 1)])) == approx([1, nan], nan_ok=True)
    zeros = fit(lambda t: poisson.logpmf([0, 0, 0], t[0]).sum(), [1], bounds=[(0, None)])
    assert np.hstack(zeros) == approx([0, nan], nan_ok=True)
    for sigma in [(2, None), (2, 2)]:
        held = fit(gaussian([1, 2, 3]), [0, 2], bounds=[(None, None), sigma])
        assert np.hstack(held) == approx([2, 2, 2 / 3**0.5, nan], rel=1e-5, nan_ok=True)
    assert fit(lambda t: -((t[0] - 1) ** 2), [0], bounds=[(0, 5)]).estimate == approx(1)


def test_priors_and_published_values():
    assert fit(coin(1, 4), [0.5], coin(1, 1), [(0, 1)]).estimate == approx(2 / 7, rel=1e-5)
    tamed = fit(logistic([1, 2, 3, 4], [0, 0, 1, 1]), [0, 0], lambda w: norm.logpdf(w[1]))
    assert tamed.estimate[1] == approx(0.958286, abs=1e-5)
    challenger = fit(logistic(TEMPERATURE, DAMAGE), [0, 0])
    assert np.hstack(challenger) == approx([15.0429, -0.2322, 7.3786, 0.1082], abs=1e-4)
    kicks = np.repeat(range(5), [109, 65, 22, 3, 1])
    assert fit(lambda t: poisson.logpmf(kicks, t[0]).sum(), [5]).estimate == approx(0.61)


@pytest.mark.parametrize("centre, unit", [(0, 1), (1e9, 1), (0, 1e-9), (0, 1e9)])
def test_a_gaussian_in_any_units(centre, unit):
    result = fit(gaussian(centre + unit * np.array([1, 2, 3])), [centre, 1])
    assert (result.estimate - [centre, 0]) / unit == approx([2, (2 / 3) ** 0.5], rel=1e-4)
    assert result.se / unit == approx([(2 / 9) ** 0.5, 1 / 3], rel=1e-3)


def test_nist_regressions():
    longley = sm.datasets.longley.load_pandas()
    X, y = sm.add_constant(longley.exog).to_numpy(), longley.endog.to_numpy()
    result = fit(least_squares(X / 300, y / 300), np.zeros(7))
    certified = [-3482258.63459582, 15.0618722713733, -0.0358191792925910, -2.02022980381683]
    certified += [-1.03322686717359, -0.0511041056535807, 1829.15146461355]
    assert result.estimate == approx(certified, rel=1e-4)
    X = np.vander(np.arange(21.0), 6)
    assert fit(least_squares(X, X.sum(1)), np.zeros(6)).estimate == approx(1, rel=1e-6)


def test_a_cubic_far_from_the_origin():
    x = np.arange(1000.0, 1006)
    X, y = np.vander(x, 4), (x - 1000) ** 3
    assert X @ fit(least_squares(X, y), np.zeros(4)).estimate == approx(y, abs=1e-3)


@pytest.mark.parametrize(
    "log_likelihood, start, bounds",
    [
        (logistic([1, 2, 3, 4], [0, 0, 1, 1]), [0, 0], None),
        (logistic([1, 2, 2, 3], [0, 0, 1, 1]), [0, 0], None),
        (gaussian([4.2]), [4, 1], [(None, None), (0, None)]),
        (lambda t: t[0], [0], None),
        (lambda t: 0.0, [0], None),
        (lambda t: t[0] ** 3, [0], None),
        (lambda t: -np.exp(-t[0]), [0], [(0, None)]),
        (lambda t: t[0] * t[1], [0, 0], None),
        (lambda t: -((t[0] + 0.1 * t[1] - 1) ** 2), [0, 0], None),
    ],
)
def test_what_is_no_maximum_is_refused(log_likelihood, start, bounds):
    with pytest.raises(RuntimeError):
        fit(log_likelihood, start, bounds=bounds)


def test_a_start_on_a_saddle_or_in_a_valley_moves_to_a_peak():
    result = fit(lambda t: -((t[0] ** 2 - 1) ** 2) - t[1] ** 2, [0, 0])
    assert np.abs(result.estimate) == approx([1, 0], abs=1e-5)


@pytest.mark.parametrize("seed", range(12))
def test_agrees_with_statsmodels_and_with_bounded_least_squares(seed):
    rng, d = np.random.default_rng(seed), 1 + seed
    X = rng.normal(size=(200, d))
    y, units = rng.poisson(np.exp(X @ rng.normal(0, 0.2, d))), 10 ** rng.uniform(-4, 4, d)
    reference = sm.Poisson(y, X).fit(disp=0)
    result = fit(lambda w: y @ X @ (w * units) - np.exp(X @ (w * units)).sum(), np.zeros(d))
    assert result.estimate * units == approx(reference.params, abs=1e-5)
    assert result.se * units == approx(reference.bse, rel=1e-4)
    X += rng.normal(size=(200, 1))
    result, (w, _) = fit(least_squares(X, y), np.ones(d), bounds=[(0, None)] * d), nnls(X, y)
    assert result.estimate == approx(w, abs=1e-5)
    assert np.isnan(result.se).tolist() == (w == 0).tolist()


@pytest.mark.parametrize(
    "start, bounds, name",
    [([nan], None, "start"), ([], None, "start"), ([2], [(0, 1)], "start"), ([0], None, "start")]
    + [([0.5], [(0, 1), (0, 1)], "bounds"), ([0.5], [(1, 0)], "bounds")],
)
def test_impossible_input_is_named(start, bounds, name):
    with pytest.raises(ValueError, match=name):
        fit(coin(7, 3), start, bounds=bounds)


def test_the_result_has_names_a_covariance_and_a_log_likelihood():
    reference = sm.Logit(DAMAGE, sm.add_constant(TEMPERATURE)).fit(disp=0)
    bounds = {"slope": (None, 0), "intercept": (0, None)}  # not in the order of start
    start = {"intercept": 1, "slope": -0.01}
    for given in [(start, bounds), (pd.Series(start), pd.Series(bounds))]:
        result = snippet("recipes/custom").fit(
            logistic(TEMPERATURE, DAMAGE), given[0], None, given[1]
        )
        assert result.table.estimate["slope"] == approx(reference.params[1])
        assert result.covariance == approx(reference.cov_params(), rel=1e-4)
        assert result.log_likelihood == approx(reference.llf)
    assert fit(coin(1, 4), 0.5, coin(1, 1)).log_likelihood == approx(np.log(2 * 5**4 / 7**5))
    with pytest.raises(ValueError, match="bounds names .*'slop'"):
        fit(logistic(TEMPERATURE, DAMAGE), start, bounds={"slop": (None, 0)})


@pytest.mark.parametrize("bounds", [[(0, None)], None])
@pytest.mark.parametrize("start", [100, 1e-3, 1e6])
def test_a_pandas_sum_cannot_hide_an_impossible_point(start, bounds):
    w = pd.Series([1.0, 2, 3, 5, 20])
    for wrap in (pd.Series.sum, pd.Series):
        result = fit(lambda p, wrap=wrap: wrap(-np.log(p[0]) - w / p[0]), [start], bounds=bounds)
        assert np.hstack(result) == approx([6.2, 6.2 / 5**0.5], rel=1e-5)


def test_nor_can_it_hide_a_few_impossible_rows():
    x, y = pd.Series([0.0, 1, 2, 3, 10]), pd.Series([9, 7, 4, 2, 1])

    def log_likelihood(w):  # a steeper line would fit better, but for the last row
        rate = w[0] + w[1] * x
        return (y * np.log(rate) - rate).sum()

    link = sm.families.links.Identity()
    with pytest.warns(UserWarning, match="link"):
        reference = sm.GLM(y, sm.add_constant(x), sm.families.Poisson(link)).fit(tol=1e-12)
    assert fit(log_likelihood, [5, 0]).estimate == approx(reference.params.to_numpy(), rel=1e-4)
    with pytest.raises(ValueError, match="start"):
        fit(log_likelihood, [9, -2])


def test_a_harmless_nan_or_a_python_error_does_not_stop_a_fit():
    k = np.array([0, 2, 7])
    deviance = fit(lambda m: np.where(k > 0, -k * np.log(k / m[0]), 0) - m[0], [1])
    assert np.hstack(deviance) == approx([3, 1], rel=1e-5)
    plain = fit(lambda p: 7 * math.log(p[0]) + 3 * math.log(1 - p[0]), [0.5], bounds=[(0, 1)])
    assert np.hstack(plain) == approx([0.7, 0.144914], rel=1e-5)
    assert fit(lambda p: 9 * np.log(p) + 0 * np.log(1 - p), [0.5], bounds=[(0, 1)]).estimate == 1
    with pytest.raises(IndexError):  # the reader's own mistake
        fit(lambda p: p[1], [1])


def test_a_maximum_beside_its_bound():
    result = fit(lambda s: poisson.logpmf(1001, 1000 + s[0]), [5], bounds=[(0, None)])
    assert np.hstack(result) == approx([1, 1001**0.5], rel=1e-4)
    narrow = fit(lambda s: poisson.logpmf(1001, 1000 + s[0]), [0.5], bounds=[(0, 1.5)])
    assert np.hstack(narrow) == approx([1, 1001**0.5], rel=1e-3)


@pytest.mark.parametrize("start", [[1, 1], [4, 0.1], [3, 0], [20, 5]])
def test_a_negative_binomial_that_is_a_poisson(start):
    x = [3, 4, 4, 5, 3, 4, 5, 4, 2, 6]

    def log_likelihood(p):
        if p[1] == 0:
            return poisson.logpmf(x, p[0]).sum()
        return nbinom.logpmf(x, 1 / p[1], 1 / (1 + p[0] * p[1])).sum()

    result = fit(log_likelihood, start, bounds=[(0, None)] * 2)
    assert np.hstack(result) == approx([4, 0, 0.4**0.5, nan], rel=1e-5, nan_ok=True)


@pytest.mark.parametrize("n", [5, 100, 1000, 100_000])
def test_single_precision_gives_the_fit_or_is_named(n):
    x = np.random.default_rng(n).normal(3, 2, n)
    se = x.std() / np.sqrt([n, 2 * n])
    try:
        result = fit(lambda p: norm.logpdf(x, *p).astype(np.float32).sum(), [0, 1])
    except RuntimeError as error:
        assert "precision" in str(error)
    else:
        assert result.estimate == approx([x.mean(), x.std()], abs=se.min() / 100)
        assert result.se == approx(se, rel=0.02)


def test_twelve_unscaled_parameters_from_zeros():
    rng = np.random.default_rng(0)
    unit = np.geomspace(1e-3, 1e6, 11)
    X = sm.add_constant(rng.normal(5, 1, (200, 11)) * unit)
    y = X[:, 1:] @ (100 / unit) + rng.normal(size=200)
    result, reference = fit(least_squares(X, y), np.zeros(12)), sm.OLS(y, X).fit(method="qr")
    assert result.estimate == approx(reference.params, rel=1e-4)
    assert result.se == approx(reference.bse / reference.scale**0.5, rel=1e-3)


def test_an_edge_that_bounds_does_not_state_is_named():
    def shares(p):
        if p.sum() > 1:
            return -np.inf
        return multinomial.logpmf([2, 3, 0], 5, [*p, 1 - p.sum()])

    def uniform_up_to(theta):
        return uniform.logpdf([1, 2, 7], 0, theta[0])

    for model, start in [(shares, [0.3, 0.3]), (uniform_up_to, [10])]:
        with pytest.raises(RuntimeError, match="edge that bounds does not state"):
            fit(model, start, bounds=[(0, None)])
    assert fit(uniform_up_to, [10], bounds=[(7, None)]).estimate == 7


@pytest.mark.parametrize("seed", range(6))
def test_a_ridge_is_refused_whatever_its_shape(seed):
    rng = np.random.default_rng(seed)
    x, mix = rng.normal(2, 1, 30), rng.uniform(0.5, 2)
    mean = [lambda p: p[0] + mix * p[1], lambda p: p[0] * p[1], lambda p: p[0]][seed % 3]
    with pytest.raises(RuntimeError):
        fit(lambda p: -((x - mean(p)) ** 2) / 2, rng.uniform(0.5, 2, 2))


def test_the_pages_examples():
    result, idea = snippet("custom/call").result, snippet("custom/idea")
    assert np.hstack([idea.estimate, idea.se]) == approx(np.hstack(result), rel=1e-3)
    pumps = snippet("custom/censoring")
    _, mean = expon.fit(CensoredData(uncensored=[5, 14], right=[24] * 4), floc=0)
    assert np.hstack(pumps.mle) == approx([mean, mean / 2**0.5], rel=1e-4)

    def drop(life):  # two failures in 115 months, less the limit for 95%
        return 2 * np.log(life / mean) + 115 / life - 2 - chi2.ppf(0.95, 1) / 2

    ends = brentq(drop, 1, mean), brentq(drop, mean, 1000)
    assert pumps.plausible[[0, -1], 0] == approx(ends, abs=1)
    peak = brentq(lambda m: 115 / m**2 - 2 / m - (m - 36) / 12**2, 1, 100)
    assert pumps.with_prior.estimate == approx(peak)
    run, grid = snippet("custom/starts"), np.linspace(-5, 15, 20_001)
    scores = cauchy.logpdf(run.readings, grid[:, None]).sum(axis=1)
    assert run.best.estimate == approx(grid[scores.argmax()], abs=1e-3)
    assert run.fits[0].estimate == approx(grid[scores[:10_000].argmax()], abs=1e-3)


@pytest.mark.parametrize("total", [lambda s: s.sum(), np.sum, lambda s: s.to_frame().sum().sum()])
@pytest.mark.parametrize("seed", [1, 13])
def test_a_pandas_sum_drops_no_row_that_scipy_rules_out(total, seed):
    rng = np.random.default_rng(seed)
    x = pd.Series(rng.random(200))
    y, weights = rng.random(200) < 0.1 + 0.8 * x, pd.Series(rng.integers(1, 4, 200))

    def terms(p):
        return weights * binom.logpmf(y, 1, p[0] + p[1] * x)

    with pytest.raises(RuntimeError, match="on an edge"):
        fit(lambda p: total(terms(p)), [0.5, 0])
    assert pd.Series([1, np.nan]).sum() == 1


@pytest.mark.parametrize("seed", range(4))
def test_a_parameter_that_runs_away_is_an_error_of_ours(seed):
    z = np.random.default_rng(seed).uniform(size=100)  # lighter tails than any t has
    with pytest.raises(RuntimeError):
        fit(lambda p: t.logpdf(z, *p), [5, 0, 1], bounds=[(0, None), (None, None), (0, None)])


def test_a_negative_log_likelihood_is_recognised():
    with pytest.raises(RuntimeError, match="not its negative"):
        fit(lambda p: (np.arange(5) - p[0]) ** 2 / 2, [1])
