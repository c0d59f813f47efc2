"""The recipes for counts, against quadrature, exact fractions and SciPy's beta-binomial."""

from fractions import Fraction
from itertools import pairwise

import numpy as np
from scipy.integrate import quad
from scipy.optimize import minimize
from scipy.special import betainc, betaln, expit, logit
from scipy.stats import beta, betabinom, binom

from support import snippet
from sweeps.calling import ask, assert_close, dressed, log_uniform


def average(function, a, b, cuts=()):
    """The mean of function(log-odds) under Beta(a, b), with no incomplete beta function."""
    if a > b:
        return average(lambda t: function(-t), b, a, [-cut for cut in cuts])
    peak, width, mean = np.log(a / b), np.sqrt(1 / a + 1 / b), a / (a + b)

    def density(t):
        d = t - peak
        rise = np.log1p(mean * np.expm1(d)) if d < 500 else d + np.log(mean)
        return np.exp(a * d - (a + b) * rise)

    reach = np.geomspace(min(width, 1), 12 * width + 50 / a, 7)
    ends = [*(peak - reach), *(peak + reach)]
    ends = sorted({*ends, *(cut for cut in cuts if min(ends) < cut < max(ends))})

    def integral(f):
        return sum(quad(f, *piece, epsabs=0, epsrel=1e-8)[0] for piece in pairwise(ends))

    return integral(lambda t: function(t) * density(t)) / integral(density)


def assert_quantile(p, chance, a, b):
    """Right to a part in 10,000 of the smaller tail, or as nearly as a float can be."""

    def below(x):
        cut = logit(np.clip(x, 0, 1))
        return average(lambda t: t < cut, a, b, [cut])

    slack, tolerance = 8 * np.spacing(p) + 1e-306, 1e-4 * min(chance, 1 - chance)
    assert below(p - slack) - tolerance <= chance <= below(p + slack) + tolerance, (p, chance, a, b)


def some_counts(rng, most):
    n = rng.choice([0, 1, 10, *log_uniform(rng, 1, most, 9)]).astype(int)
    k = rng.choice([0, n, min(n, 999), n - min(n, 999), *rng.binomial(n, rng.random(4) ** 3)])
    return int(k), int(n)


def some_prior(rng):
    return [(1, 1), (1, 1), (0.5, 0.5), tuple(log_uniform(rng, 0.01, 1000, 2))][rng.integers(4)]


def rate(rng):
    (k, n), (a, b) = np.transpose([some_counts(rng, 1e12) for _ in range(2)]), some_prior(rng)
    level = rng.choice([0.5, 0.9, 0.95, 0.999])
    found = ask(snippet("recipes/rate").estimate_rate, *dressed(rng, k, n), a, b, level)
    for row, wins, trials in zip(found.table.itertuples(), k.tolist(), n.tolist(), strict=True):
        A, B = wins + Fraction(a), trials - wins + Fraction(b)
        assert_close(row.mean, float(A / (A + B)), 1e-15, "mean")
        assert row.mle == float(Fraction(wins, trials)) if trials else np.isnan(row.mle)
        rises_from_0, falls_to_1 = np.sign(A - 1), np.sign(B - 1)
        if rises_from_0 == falls_to_1 <= 0:
            assert np.isnan(row.map)
        else:
            heads, tails = max(A - 1, 0), max(B - 1, 0)
            mode = heads / (heads + tails) if heads + tails else int(rises_from_0 == 0)
            assert_close(row.map, float(mode), 1e-12, "mode")
        assert_quantile(row.low, (1 - level) / 2, float(A), float(B))
        assert_quantile(row.high, (1 + level) / 2, float(A), float(B))


def belief(rng):
    centre, spread = rng.normal(0, 4), log_uniform(rng, 1e-3, 6)
    low, high, mass = *expit([centre - spread, centre + spread]), rng.uniform(0.3, 0.999)
    (limits,) = dressed(rng, [low, high])
    a, b = ask(snippet("recipes/belief").beta_from_belief, *limits, mass)
    assert_quantile(low, (1 - mass) / 2, a, b)
    assert_quantile(high, (1 + mass) / 2, a, b)


def cdf_of_log_odds(t, a, b):
    if t > 0:
        return 1 - cdf_of_log_odds(-t, b, a)
    return betainc(a, b, expit(t)) if t > -600 else np.exp(a * t - betaln(a, b)) / a


def compare(rng):
    control, variant = some_counts(rng, 1e9), some_counts(rng, 1e9)
    if rng.random() < 0.6:  # a close race
        variant = rng.binomial(variant[1], (control[0] + 0.5) / (control[1] + 1)), variant[1]
    (a, b), level = some_prior(rng), rng.choice([0.5, 0.9, 0.95, 0.999])
    recipe = snippet("recipes/compare").compare_rates
    found = ask(recipe, *dressed(rng, control, variant), a, b, level)
    old, new = ((float(k + a), float(n - k + b)) for k, n in (control, variant))
    sd = np.hypot(beta.std(*old), beta.std(*new))
    landmarks = beta.mean(*new) + beta.std(*new) * np.array([-30, -8, -3, -1, 0, 1, 3, 8, 30])

    def over_old(function, gap=0):
        return average(function, *old, logit(np.clip(np.r_[0, landmarks, 1] - gap, 0, 1)))

    def difference_below(gap):
        return over_old(lambda t: betainc(*new, np.clip(expit(t) + gap, 0, 1)), gap)

    def shortfall(t):
        p = expit(t)
        return p * betainc(*new, p) - beta_mean * betainc(new[0] + 1, new[1], p)

    beta_mean = beta.mean(*new)
    assert_close(found.p_better, 1 - over_old(lambda t: cdf_of_log_odds(t, *new)), 1e-4, "chance")
    assert_close(found.difference, beta_mean - beta.mean(*old), sd / 1000, "difference")
    assert_close(found.loss, over_old(shortfall), sd / 1000, "loss")
    for end, chance in [(found.low, (1 - level) / 2), (found.high, (1 + level) / 2)]:
        least, most = difference_below(end - sd / 1000), difference_below(end + sd / 1000)
        assert least <= chance <= most, (control, variant, a, b, chance, end / sd, least, most)


def smoothing(rng):
    items = int(log_uniform(rng, 1, 300))
    n = np.floor(log_uniform(rng, 0.7, log_uniform(rng, 2, 1e5), items)).astype(int)
    n[0] += 1
    mean, size = expit(rng.normal(-1, 2)), log_uniform(rng, 0.1, 1e5)
    k = rng.binomial(n, rng.beta(mean * size, (1 - mean) * size, items))
    found = ask(snippet("recipes/smoothing").smooth_rates, *dressed(rng, k, n))
    assert np.all((found.rates > 0) & (found.rates < 1))
    if k.sum() in (0, n.sum()):
        assert_close(found.rates, beta.mean(k.sum() + 1, (n - k).sum() + 1), 1e-12, "succession")
        return

    def score(a, b):
        return betabinom.logpmf(k, n, a, b).sum() - 2 * np.log1p(1 / (a + b))

    pooled, log_size = k.sum() / n.sum(), np.log(found.a + found.b)
    if found.a == np.inf:
        ours, rates = binom.logpmf(k, n, pooled).sum(), pooled
    else:
        ours, rates = score(found.a, found.b), beta.mean(k + found.a, n - k + found.b)
    assert_close(found.rates, rates, 1e-12, "rates")
    starts = [np.log([pooled * size, (1 - pooled) * size]) for size in (1, 30, 1e4)]
    rivals = [minimize(lambda t: -score(*np.exp(t)), t, bounds=[(-12, 15)] * 2) for t in starts]
    best = max(binom.logpmf(k, n, pooled).sum(), *(-rival.fun for rival in rivals))
    rounding = 1e-5 + (1e-14 * items * np.exp(log_size) if log_size < np.inf else 0)  # SciPy's
    assert ours >= best - rounding, (ours, best)
