import numpy as np
from pytest import approx
from scipy.stats import binom, norm

from algebra import a, mu, p, peak, same, seeded, sigma, stationary, tau, vouches


@vouches(
    "without-a-belief",
    r"\hat p_j = \mu + r\,(y_j - \mu), \qquad r = \frac{\tau^2}{\tau^2 + \sigma^2}",
)
def test_the_share_that_is_kept():
    log_posterior = -((a - p) ** 2) / (2 * sigma**2) - (p - mu) ** 2 / (2 * tau**2)
    assert same(stationary(log_posterior, p), mu + tau**2 / (tau**2 + sigma**2) * (a - mu))


@vouches("without-a-belief", r"\hat r = 1 - \frac{(K-3)\,\sigma^2}{\sum_j (y_j-\bar y)^2}")
def test_the_james_stein_factor_is_unbiased():
    rng, K, sigma, tau = np.random.default_rng(0), 12, 1.5, 0.8
    y = rng.normal(rng.normal(3, tau, (200_000, K)), sigma)
    factor = 1 - (K - 3) * sigma**2 / (K * y.var(axis=1))
    assert factor.mean() == approx(tau**2 / (tau**2 + sigma**2), abs=0.004)


@vouches(
    "without-a-belief",
    r"N e^{-2n\epsilon^2} = \delta \iff \epsilon = \sqrt{\frac{\log(N/\delta)}{2n}}",
)
def test_the_margin_is_rarely_exceeded():
    for rng in seeded():
        N, n, delta, error = *rng.integers(1, 500, 2), *rng.uniform(0.01, 0.5, 2)
        epsilon = np.sqrt(np.log(N / delta) / (2 * n))
        assert N * np.exp(-2 * n * epsilon**2) == approx(delta)
        assert N * binom.cdf(n * (error - epsilon), n, error) <= delta


@vouches(
    "without-a-belief", r"\hat\tau^2 = \max\Bigl(0,\ \frac{1}{K}\sum_j (y_j-\mu)^2 - \sigma^2\Bigr)"
)
def test_the_priors_variance():
    for rng in seeded():
        y = rng.normal(2, 1, 6)
        found = peak(lambda v, y=y: norm.logpdf(y, 2, np.sqrt(v + 1)).sum(), 0, 20)
        assert found == approx(max(0, np.mean((y - 2) ** 2) - 1), abs=1e-6)
