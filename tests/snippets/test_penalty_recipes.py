"""The recipes for penalties: penalty and strength."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy.linalg import helmert
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import bernoulli, laplace, multivariate_normal, norm
from sklearn.linear_model import BayesianRidge, ElasticNet, Lasso, LogisticRegression, Ridge
from sklearn.model_selection import LeaveOneOut, TimeSeriesSplit, cross_val_score
from sklearn.preprocessing import scale

from support import snippet


def problem(seed, n=40):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n, 3))
    y = 1 + X @ [1, -0.5, 0] + rng.normal(size=n)
    return X, y, *rng.uniform(0.3, 2, 2)


def direct_map(log_likelihood, prior, X):
    def cost(w):
        return -log_likelihood(w[0] + X @ w[1:]).sum() - prior.logpdf(w[1:]).sum()

    return minimize(cost, np.full(4, 0.1), method="Powell", tol=1e-12).x


def weights(model):
    return np.append(model.intercept_, model.coef_)


@pytest.mark.parametrize("seed", range(3))
def test_each_setting_gives_the_map_found_directly(seed):
    run, (X, y, sigma, tau) = snippet("recipes/penalty"), problem(seed)
    gaussian = direct_map(lambda z: norm.logpdf(y, z, sigma), norm(0, tau), X)
    assert weights(Ridge(run.ridge_alpha(sigma, tau)).fit(X, y)) == approx(gaussian, abs=1e-5)
    elastic = ElasticNet(sigma**2 / (40 * tau**2), l1_ratio=0, tol=1e-12).fit(X, y)
    assert weights(elastic) == approx(gaussian, abs=1e-5)
    sparse = direct_map(lambda z: norm.logpdf(y, z, sigma), laplace(0, tau), X)
    lasso = Lasso(run.lasso_alpha(sigma, tau, 40), tol=1e-12).fit(X, y)
    assert weights(lasso) == approx(sparse, abs=1e-4)
    logistic = direct_map(lambda z: bernoulli.logpmf(y > 1, expit(z)), norm(0, tau), X)
    model = LogisticRegression(alpha=1 / run.logistic_c(tau), tol=1e-10).fit(X, y > 1)
    assert weights(model) == approx(logistic, abs=1e-5)

    Z, slopes = np.c_[np.ones(40), X], np.array([0, 1, 1, 1])
    w, v = np.zeros((2, 4))
    for _ in range(3000):  # plain gradient descent, on mean log loss and on mean squared error
        w -= 0.5 * ((expit(Z @ w) - (y > 1)) @ Z / 40 + run.weight_decay(tau, 40) * w * slopes)
        v -= 0.1 * (2 * (Z @ v - y) @ Z / 40 + 2 * sigma**2 / (40 * tau**2) * v * slopes)
    assert w == approx(logistic, abs=1e-5)
    assert v == approx(gaussian, abs=1e-5)


def test_ridge_on_hard_inputs():
    alpha, x = snippet("recipes/penalty").ridge_alpha, [[1], [2], [3]]
    assert Ridge(alpha(1, 1), fit_intercept=False).fit(x, [2, 4, 6]).coef_ == approx(28 / 15)
    assert weights(Ridge(alpha(2**0.5, 1)).fit(x, [11, 12, 13])) == approx([11, 0.5])
    assert alpha(np.int8(100), [True]) == 10_000


@pytest.mark.parametrize(
    "function, arguments, name",
    [
        ("ridge_alpha", (0, 1), "noise_sd"),
        ("lasso_alpha", (1, -1, 5), "prior_scale"),
        ("lasso_alpha", (1, 1, 2.5), "n"),
        ("logistic_c", (np.inf,), "prior_sd"),
        ("weight_decay", (np.nan, 5), "prior_sd"),
    ],
)
def test_impossible_scales_are_named(function, arguments, name):
    with pytest.raises(ValueError, match=f"^{name} "):
        getattr(snippet("recipes/penalty"), function)(*arguments)


def test_leave_one_out_agrees_with_refitting():
    X, y, *_ = problem(0)
    choice = snippet("recipes/strength").ridge_by_leave_one_out(X, y)
    Z, scoring = (X - X.mean(0)) / X.std(0), "neg_mean_squared_error"
    alphas = choice.setting * np.array([0.7, 1, 1.4])
    errors = [-cross_val_score(Ridge(a), Z, y, cv=LeaveOneOut(), scoring=scoring) for a in alphas]
    assert np.mean(errors, axis=1).argmin() == 1
    ridge = Ridge(choice.setting).fit(Z, y)
    unexplained = np.sum((y - ridge.predict(Z)) ** 2) + choice.setting * np.sum(ridge.coef_**2)
    assert choice.prior_sd**2 * choice.setting == approx(unexplained / 39)


def test_evidence_agrees_with_the_gaussian_density():
    X, y, *_ = problem(1)
    choice = snippet("recipes/strength").ridge_by_evidence(X, y)
    Z = helmert(40) @ X / X.std(0)  # what is left once a flat intercept is integrated out

    def cost(t):
        covariance = np.exp(2 * t[0]) * np.eye(39) + np.exp(2 * t[1]) * Z @ Z.T
        return -multivariate_normal.logpdf(helmert(40) @ y, cov=covariance)

    sigma, tau = np.exp(minimize(cost, [0, 0]).x)
    assert (choice.setting, choice.prior_sd) == approx((sigma**2 / tau**2, tau), rel=1e-3)


def test_evidence_does_not_interpolate_wide_noise():
    rng, choose = np.random.default_rng(4), snippet("recipes/strength").ridge_by_evidence
    alphas = [choose(rng.normal(size=(40, 100)), rng.normal(size=40)).setting for _ in range(5)]
    assert np.median(alphas) > 100


def test_a_test_fold_may_hold_one_class():
    x = np.tile([0, 1, 2, 3], 15)
    y = (x == 3) & (np.arange(60) < 40)
    choice = snippet("recipes/strength").logistic_by_cross_validation(x, y, TimeSeriesSplit(3))
    assert choice.model[-1].coef_[0, 0] > 0


def test_cross_validation_recovers_the_prior_that_made_the_data():
    rng = np.random.default_rng(3)
    X = rng.normal(size=(600, 40))
    y = rng.random(600) < expit(X @ rng.normal(0, 0.3, 40))
    choose = snippet("recipes/strength").logistic_by_cross_validation
    assert choose(X, y).prior_sd == approx(0.3, rel=0.2)
    assert choose(X * 1e6 + 1e9, y, cv=TimeSeriesSplit(3)).prior_sd == approx(0.3, rel=0.5)


@pytest.mark.parametrize("name", ["ridge_by_leave_one_out", "ridge_by_evidence"])
def test_units_do_not_change_the_choice(name):
    choose, (X, y, *_) = getattr(snippet("recipes/strength"), name), problem(2)
    plain, scaled = choose(X[:, 0], y), choose(pd.Series(X[:, 0] * 1e6 + 1e9), y * 1e-9)
    assert (scaled.setting, scaled.prior_sd * 1e9) == approx((plain.setting, plain.prior_sd))
    for bad_X, bad_y in [([1, np.nan], [1, 2]), ([1, 2], [1, 2, 3]), ([], [])]:
        with pytest.raises(ValueError, match="^X "):
            choose(bad_X, bad_y)


def test_the_order_of_the_rows_does_not_change_the_choice():
    rng, choose = np.random.default_rng(0), snippet("recipes/strength").logistic_by_cross_validation
    x = rng.normal(size=200)
    y = rng.random(200) < expit(2 * x)
    plain, by_x, by_y = (choose(x[i], y[i]) for i in (np.arange(200), x.argsort(), y.argsort()))
    assert plain.setting == by_x.setting == by_y.setting >= 1
    assert by_x.table.effect[0] == approx(plain.table.effect[0]) == approx(2, abs=0.4)


def test_folds_and_labels():
    choose, x = snippet("recipes/strength").logistic_by_cross_validation, np.arange(60) % 7
    late = (np.arange(60) > 20) & (x > 3)
    with pytest.raises(ValueError, match="fold 1 .*True"):
        choose(x, late, TimeSeriesSplit(3))
    words = choose(x, pd.Series(np.where(late, "yes", "no")))
    assert words.setting == choose(x, late).setting
    assert words.model.predict([0, 6]).tolist() == ["no", "yes"]
    for y, cause in [(x / 3, "classes"), (np.arange(60) == 9, "two rows")]:
        with pytest.raises(ValueError, match=f"^y .*{cause}"):
            choose(x, y)


def test_evidence_finds_the_higher_of_two_peaks():
    x, y = np.linspace(0, 1, 12), [0.1, 0.5, 0.9, 1, 0.7, 0.3, -0.3, -0.8, -1, -0.9, -0.5, 0]
    choice = snippet("recipes/strength").ridge_by_evidence(np.c_[x, x**2, x**3], y)
    Z = helmert(12) @ scale(np.c_[x, x**2, x**3])

    def cost(t):
        covariance = np.exp(t[0]) * (np.exp(t[1]) * np.eye(11) + Z @ Z.T)
        return -multivariate_normal.logpdf(helmert(12) @ y, cov=covariance)

    higher, lower = (minimize(cost, start, method="Nelder-Mead") for start in ([3, -8], [-2, 2]))
    assert higher.fun < lower.fun and np.exp(lower.x[1]) == approx(5.28, rel=0.01)
    assert choice.setting == approx(np.exp(higher.x[1]), rel=1e-3)
    assert choice.setting == approx(0.000327, rel=0.01)


@pytest.mark.parametrize("name", ["ridge_by_leave_one_out", "ridge_by_evidence"])
def test_wide_data_give_about_the_true_prior_or_none(name):
    choose, taus = getattr(snippet("recipes/strength"), name), []
    for rng in map(np.random.default_rng, range(20)):
        X = rng.normal(size=(50, 200))
        choice = choose(X, X @ rng.normal(size=200) + rng.normal(size=50))
        assert np.isnan(choice.prior_sd) == (not 1.01e-6 < choice.setting < 4.9e5)
        taus.append(choice.prior_sd)
    assert 3 < np.isnan(taus).sum() < 17
    assert np.nanmedian(taus) == approx(1, abs=0.3) and np.nanmax(taus) < 1.5


def test_neither_edge_is_a_prior():
    run, x = snippet("recipes/strength"), np.arange(40.0)
    unrelated = np.tile([0, 1, 1, 0], 10)
    for choose in (run.ridge_by_leave_one_out, run.ridge_by_evidence):
        assert np.isnan([choose(x, 2 * x).prior_sd, choose(x, unrelated).prior_sd]).all()
    apart = run.logistic_by_cross_validation(np.r_[x, x + 100], np.repeat([0, 1], 40))
    assert (apart.setting, np.isnan(apart.prior_sd)) == (1e4, True)


def test_the_penalty_pages_examples():
    call, settings = snippet("penalty/call"), snippet("penalty/settings")
    assert call.model.coef_ == approx(snippet("penalty/idea").weights, abs=0.01)
    assert call.noise_sd**2 == approx(sm.OLS(call.y, sm.add_constant(call.X)).fit().scale)
    assert [settings.lasso.alpha, settings.decay, settings.C] == approx([4 / 500, 1 / 250, 1 / 4])
    assert settings.logistic.alpha == approx(4)


def test_the_strength_pages_examples():
    call, idea = snippet("strength/call"), snippet("strength/idea")
    assert min(idea.errors, key=idea.errors.get) == 10 == approx(call.left_out.setting, rel=0.5)
    reference = BayesianRidge(tol=1e-9, fit_intercept=False)
    reference.fit(helmert(60) @ idea.X, helmert(60) @ idea.y)
    assert call.evidence.prior_sd == approx(reference.lambda_**-0.5, rel=1e-3)
    assert call.evidence.table.effect.to_numpy() == approx(reference.coef_, rel=1e-3)
    chosen = snippet("strength/folds").chosen
    assert chosen["shuffled"] > 1 > 0.1 > max(chosen["by patient"], chosen["by time"])
    held_out = snippet("strength/held_out")
    Z = ((held_out.X - held_out.X[:60].mean()) / held_out.X[:60].std(ddof=0)).to_numpy()
    reference.fit(helmert(60) @ Z[:60], helmert(60) @ idea.y)
    misses = held_out.y[60:] - idea.y.mean() - Z[60:] @ reference.coef_
    assert held_out.error == approx(np.sqrt(np.mean(misses**2)), rel=1e-4)


@pytest.mark.parametrize("rows, noise", [(2000, 1), (10_000, 10), (200_000, 3)])
def test_many_rows_flatten_the_error_but_make_no_edge(rows, noise):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(rows, 3))
    choice = snippet("recipes/strength").ridge_by_leave_one_out(X, rng.normal(X @ [3, 2, 1], noise))
    assert choice.prior_sd == approx(np.sqrt((9 + 4 + 1) / 3), rel=0.15)
