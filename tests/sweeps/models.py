"""`fit`, on models whose answers are known in closed form or to another library.

A model returns its log-likelihood, start and bounds, the right estimate, and the right standard
errors, which are NaN on a bound.
"""

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy.optimize import brentq, nnls
from scipy.special import digamma, gammaln, polygamma, xlog1py, xlogy
from scipy.stats import nbinom, norm, poisson

from support import snippet
from sweeps.calling import ask, assert_close, log_uniform

POSITIVE, FREE = (0, None), (None, None)


def column(rng, values):
    return pd.Series(values) if rng.random() < 0.3 else values


def coin(rng):
    n = int(log_uniform(rng, 1, 1e9))
    k = rng.binomial(n, rng.beta(0.3, 0.3))
    se = np.sqrt(k * (n - k) / n**3) or np.nan

    def careful(p):
        return xlogy(k, p[0]) + xlog1py(n - k, -p[0])

    def plain(p):
        return k * np.log(p[0]) + (n - k) * np.log(1 - p[0])

    return rng.choice([careful, plain]), [rng.uniform(0.01, 0.99)], [(0, 1)], [k / n], [se]


def censored_waits(rng):
    mean = log_uniform(rng, 1e-6, 1e6)
    waits = rng.exponential(mean, int(log_uniform(rng, 2, 1000)))
    limit = np.quantile(waits, rng.uniform(0.3, 1))
    ended, waits = column(rng, waits <= limit), column(rng, np.minimum(waits, limit))
    estimate = waits.sum() / ended.sum()

    def log_likelihood(p):
        return (-np.log(p[0]) * ended - waits / p[0]).sum()

    start, bounds = [mean * log_uniform(rng, 1e-3, 1e3)], [[POSITIVE], None][rng.integers(2)]
    return log_likelihood, start, bounds, [estimate], [estimate / np.sqrt(ended.sum())]


def signal_over_background(rng):
    background = int(log_uniform(rng, 1, 1e7))
    count = max(0, background + round(rng.normal() * background ** rng.uniform(0, 0.6)))

    def log_likelihood(s):
        return poisson.logpmf(count, background + s[0])

    se = np.sqrt(count) if count > background else np.nan
    return log_likelihood, [5], [POSITIVE], [max(0, count - background)], [se]


def gamma_shape(rng):
    x = rng.gamma(log_uniform(rng, 0.2, 100), log_uniform(rng, 1e-4, 1e4), rng.integers(5, 300))
    gap = np.log(x.mean()) - np.log(x).mean()
    shape, data = brentq(lambda a: np.log(a) - digamma(a) - gap, 1e-3, 1e8), column(rng, x)

    def log_likelihood(p):
        a, rate = p[0], p[0] / p[1]
        return a * np.log(rate) + (a - 1) * np.log(data) - rate * data - gammaln(a)

    information = len(x) * np.array([polygamma(1, shape) - 1 / shape, shape / x.mean() ** 2])
    return log_likelihood, [1, 1], [POSITIVE] * 2, [shape, x.mean()], information**-0.5


def negative_binomial(rng):
    size, mean, n = log_uniform(rng, 1, 300), rng.uniform(2, 20), rng.integers(10, 200)
    x = rng.negative_binomial(size, size / (size + mean), n)
    mean = x.mean()

    def log_likelihood(p):
        if p[1] == 0:
            return poisson.logpmf(x, p[0])
        return nbinom.logpmf(x, 1 / p[1], 1 / (1 + p[0] * p[1]))

    steps = np.concatenate([np.arange(count) for count in x])

    def slope(extra):  # with the gamma functions multiplied out
        last = np.log1p(extra * mean) / extra**2 - mean / extra
        return np.sum(steps / (1 + extra * steps)) + n * last

    estimate, se = [mean, 0], [np.sqrt(mean / n), np.nan]
    if x.var() > mean * (1 + 1e-9):
        extra = brentq(slope, 1e-6, 100)
        bend = (slope(extra / 2 if extra < 1e-3 else extra - 5e-4), slope(extra + 5e-4))
        bend = (bend[0] - bend[1]) / (5e-4 + min(extra / 2, 5e-4))
        estimate, se = [mean, extra], [np.sqrt(mean * (1 + extra * mean) / n), bend**-0.5]
    return log_likelihood, [1, 1], [POSITIVE] * 2, estimate, se


def unscaled_regression(rng):
    n, d = rng.integers(30, 300), rng.integers(1, 12)
    unit = log_uniform(rng, 0.01, 1e4, d)
    X = sm.add_constant((rng.normal(size=(n, d)) + rng.choice([0, 3, 100], d)) * unit)
    y = X[:, 1:] @ (rng.normal(size=d) / unit) * 10 + rng.normal(5, log_uniform(rng, 0.1, 30), n)
    ols = sm.OLS(y, X).fit(method="qr")
    sigma = np.sqrt(ols.ssr / n)
    se = np.r_[ols.bse * sigma / np.sqrt(ols.scale), sigma / np.sqrt(2 * n)]

    def log_likelihood(p):
        return -n * np.log(p[-1]) - np.sum((y - X @ p[:-1]) ** 2) / (2 * p[-1] ** 2)

    bounds = [FREE] * (d + 1) + [POSITIVE]
    return log_likelihood, np.r_[np.zeros(d + 1), 1], bounds, np.r_[ols.params, sigma], se


def poisson_regression(rng):
    n, d = rng.integers(50, 300), rng.integers(1, 7)
    Z, unit = rng.normal(size=(n, d)), log_uniform(rng, 1e-4, 1e4, d)
    y = rng.poisson(np.exp(Z @ rng.normal(0, 0.3, d)))
    reference, X = sm.Poisson(y, Z).fit(disp=0), Z * unit

    def log_likelihood(w):
        return y * (X @ w) - np.exp(X @ w)

    return log_likelihood, np.zeros(d), None, reference.params / unit, reference.bse / unit


def positive_weights(rng):
    d = rng.integers(1, 9)
    X = rng.normal(size=(40, d)) + log_uniform(rng, 0.1, 100) * rng.normal(size=(40, 1))
    y = X @ rng.normal(0.1, 0.3, d) + rng.normal(size=40)
    w, se = nnls(X, y)[0], np.full(d, np.nan)
    se[w > 0] = np.sqrt(np.diag(np.linalg.inv(X[:, w > 0].T @ X[:, w > 0])))
    return lambda w: -np.sum((y - X @ w) ** 2) / 2, np.ones(d), [POSITIVE] * d, w, se


def spread_between_groups(rng):
    """Its slope at the bound is exactly zero."""
    y = rng.normal(0, np.hypot(1, log_uniform(rng, 0.05, 2)), rng.integers(4, 100))
    n, variance = len(y), max(1, y.var())
    spread = np.sqrt(variance - 1)
    se = [np.sqrt(variance / n), variance / (spread * np.sqrt(2 * n)) if spread else np.nan]

    def log_likelihood(p):
        return norm.logpdf(y, p[0], np.hypot(1, p[1]))

    return log_likelihood, [0, 1], [FREE, POSITIVE], [y.mean(), spread], se


MODELS = [coin, censored_waits, signal_over_background, gamma_shape, negative_binomial]
MODELS += [unscaled_regression, poisson_regression, positive_weights, spread_between_groups]


def custom(rng):
    model = rng.choice(MODELS)
    log_likelihood, start, bounds, estimate, se = model(rng)
    start = [list, np.array, pd.Series][rng.integers(3)](start)
    found = ask(snippet("recipes/custom").fit, log_likelihood, start, bounds=bounds)
    name, tolerance = model.__name__, np.nan_to_num(se)
    assert_close(found.estimate, estimate, tolerance / 1000, f"{name}, estimate")
    assert_close(np.nan_to_num(found.se), tolerance, tolerance / 100, f"{name}, errors")
