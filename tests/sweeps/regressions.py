"""The recipes for regressions, against statsmodels, linear programming and plain algebra."""

import numpy as np
import statsmodels.api as sm
from scipy.linalg import helmert
from scipy.optimize import linprog, minimize
from scipy.special import expit, log_expit
from sklearn.linear_model import Lasso, LogisticRegression, Ridge
from sklearn.model_selection import StratifiedKFold

from support import snippet
from sweeps.calling import Refused, ask, assert_close, dressed, log_uniform


def some_features(rng, n, d):
    """Standardised features, some related or 0/1, and the same ones in awkward units."""
    Z = rng.normal(size=(n, d)) + rng.uniform(0, 2) * rng.normal(size=(n, 1))
    if rng.random() < 0.3:
        Z[:, 0] = Z[:, 0] > np.quantile(Z[:, 0], rng.uniform(0.2, 0.8))
    Z = (Z - Z.mean(0)) / Z.std(0)
    unit, offset = log_uniform(rng, 1e-6, 1e6, d), rng.choice([0, 3, 1e4], d)
    return Z, (Z + offset) * unit, unit


def logistic_map(Z, y, precision):
    """The intercept and slopes, and the Hessian there."""
    model, prior = sm.Logit(y, sm.add_constant(Z, has_constant="add")), np.r_[0, precision]
    found = minimize(
        lambda w: prior @ w**2 / 2 - log_expit((2 * y - 1) * (model.exog @ w)).sum(),
        np.zeros(len(prior)),
        jac=lambda w: prior * w - model.score(w),
        hess=lambda w: np.diag(prior) - model.hessian(w),
        method="trust-exact",
        options={"gtol": 1e-10},
    )
    return found.x, found.hess


def penalty(rng):
    run, n = snippet("recipes/penalty"), rng.integers(20, 200)
    X, (sigmas, taus) = some_features(rng, n, 3)[0], log_uniform(rng, 0.05, 5, (2, 3))
    y = X @ rng.normal(size=3) + rng.normal(size=n)
    (sigma, tau), given = (sigmas[1], taus[1]), dressed(rng, sigmas, taus)
    # At the MAP, the log-likelihood's slope and the log prior's cancel.
    ridge = Ridge(ask(run.ridge_alpha, *given)[1]).fit(X, y)
    assert_close((y - ridge.predict(X)) @ X / sigma**2, ridge.coef_ / tau**2, 1e-6, "ridge")
    lasso = Lasso(ask(run.lasso_alpha, *given, n)[1], tol=1e-13, max_iter=10**6).fit(X, y)
    pull = (y - lasso.predict(X)) @ X / sigma**2 * tau
    assert_close(pull, np.sign(lasso.coef_), 1e-4 + (lasso.coef_ == 0), "lasso")
    y = y > np.median(y)
    w, _ = logistic_map(X, y, np.full(3, tau**-2))
    model = LogisticRegression(
        alpha=1 / ask(run.logistic_c, given[1])[1], solver="newton-cg", tol=1e-12
    )
    assert_close(model.fit(X, y).coef_, w[1:], 1e-5, "logistic")
    mean_slope = (expit(w[0] + X @ w[1:]) - y) @ X / n
    assert_close(mean_slope, -ask(run.weight_decay, given[1], n)[1] * w[1:], 1e-7, "decay")


def is_separated(Z, y):
    signed = sm.add_constant(Z) * (2 * y - 1)[:, None]
    return linprog(-signed.sum(0), -signed, np.zeros(len(y)), bounds=(-1, 1)).fun < -1e-6


def logistic(rng):
    n, d = int(log_uniform(rng, 12, 2000)), rng.integers(1, 8)
    Z, X, unit = some_features(rng, n, d)
    y = rng.random(n) < expit(rng.normal(-1, 1) + Z @ rng.normal(0, log_uniform(rng, 0.1, 2), d))
    y[:2] = True, False
    recipe, given = snippet("recipes/logistic").fit_logistic, dressed(rng, X, y)
    prior_sd = log_uniform(rng, 0.1, 30) / unit.max() if rng.random() < 0.4 else None
    if prior_sd is None and is_separated(Z, y):
        try:
            found = ask(recipe, *given)
        except Refused as error:
            assert "separation" in str(error), error
        else:
            raise AssertionError(f"a fit to separated data: {found}")
        prior_sd = 2.5 / unit.max()
    found = ask(recipe, *given, prior_sd)
    # Shrinking a column that its prior pins down keeps the reference well conditioned.
    shrink = np.minimum(1, (prior_sd or np.inf) * unit)
    w, hessian = logistic_map(Z * shrink, y, (shrink / ((prior_sd or np.inf) * unit)) ** 2)
    back = np.diag(np.r_[1, shrink / unit])
    back[0, 1:] = -X.mean(0) * shrink / unit
    se = np.sqrt(np.diag(back @ np.linalg.inv(hessian) @ back.T))
    assert_close(found.table.coef, back @ w, 1e-4 * se, "weights")
    assert_close(found.table.se, se, 1e-3 * se, "errors")
    assert_close(ask(found.predict, given[0]), expit(w[0] + Z * shrink @ w[1:]), 1e-4, "chances")


def strength(rng):
    n = rng.integers(12, 80)
    if rng.random() < 1 / 3:
        return cross_validation(rng, n)
    d = rng.choice([1, 3, 8, n - 1, 2 * n])
    Z, X, _ = some_features(rng, n, d)
    y = Z @ rng.normal(size=d) + log_uniform(rng, 0.03, 10) * rng.normal(size=n)
    y = (y + 100) * log_uniform(rng, 1e-6, 1e6)
    contrasts, centred = helmert(n) @ Z, helmert(n) @ y  # the intercept, integrated out

    def spread(alpha):
        return contrasts @ contrasts.T + alpha * np.eye(n - 1)

    def tau(alpha):
        return np.sqrt(centred @ np.linalg.solve(spread(alpha), centred) / (n - 1))

    def minus_log_evidence(alpha):
        return (n - 1) * np.log(tau(alpha)) + np.linalg.slogdet(spread(alpha))[1] / 2

    def log_left_out_error(alpha):
        residual_maker = helmert(n).T @ np.linalg.solve(spread(alpha), helmert(n))
        return np.log(np.mean((residual_maker @ (y - y.mean()) / residual_maker.diagonal()) ** 2))

    run, given = snippet("recipes/strength"), dressed(rng, X, y)
    recipe, cost = [
        (run.ridge_by_evidence, minus_log_evidence),
        (run.ridge_by_leave_one_out, log_left_out_error),
    ][rng.integers(2)]
    found, grid = ask(recipe, *given), np.geomspace(1e-6, 1e4 * n, 100)
    assert cost(found.setting) <= min(map(cost, grid)) + 1e-4, "not the best alpha"
    if np.isclose(found.setting, grid[[0, -1]], atol=0).any():
        assert np.isnan(found.prior_sd), "a prior from the edge"
    else:
        assert_close(found.prior_sd, tau(found.setting), 1e-4 * found.prior_sd, "tau")
    fitted = y.mean() + Z @ contrasts.T @ np.linalg.solve(spread(found.setting), centred)
    assert_close(ask(found.model.predict, given[0]), fitted, 1e-4 * y.std(), "predictions")


def cross_validation(rng, n):
    d = rng.integers(1, 6)
    Z, X, _ = some_features(rng, n, d)
    y = rng.random(n) < expit(Z @ rng.normal(0, log_uniform(rng, 0.1, 3), d))
    y[:6] = [True, False] * 3
    folds = list(StratifiedKFold(3, shuffle=True, random_state=1).split(Z, y))

    def cost(C):
        total = 0
        for train, test in folds:
            scaled = (Z - Z[train].mean(0)) / np.where(np.ptp(Z[train], axis=0), Z[train].std(0), 1)
            w, _ = logistic_map(scaled[train], y[train], np.full(d, 1 / C))
            total -= log_expit((2 * y[test] - 1) * (w[0] + scaled[test] @ w[1:])).mean()
        return total

    given = dressed(rng, X, y if rng.random() < 0.5 else np.where(y, "yes", "no"))
    found = ask(snippet("recipes/strength").logistic_by_cross_validation, *given, folds)
    grid = np.geomspace(1e-4, 1e4, 17)
    assert cost(found.setting) <= min(map(cost, grid)) + 1e-5, "not the best C"
    at_edge = found.setting in grid[[0, -1]]
    assert np.isnan(found.prior_sd) if at_edge else np.isclose(found.prior_sd**2, found.setting)
    w, _ = logistic_map(Z, y, np.full(d, 1 / found.setting))
    chances = ask(found.model.predict_proba, given[0])[:, 1]
    assert_close(chances, expit(w[0] + Z @ w[1:]), 1e-3, "chances")
