import numpy as np
import sympy as sp
from pytest import approx
from scipy import special
from scipy.stats import beta, betabinom, binom

from algebra import a, half, m, n, p, same, seeded, vouches


@vouches(
    "choosing-a-prior",
    r"\operatorname{E}[(\hat p - p)^2] = \operatorname{Var}[\hat p] + (\operatorname{E}[\hat p] - p)^2",
    r"\mathrm{MSE}_{\mathrm{MAP}} = \frac{np(1-p) + m^2(p_0-p)^2}{(n+m)^2}",
)
def test_mean_squared_error():
    for rng in seeded():
        n, m, (p, p0) = rng.integers(1, 30), rng.uniform(0, 20), rng.random(2)
        chances, estimates = binom.pmf(range(n + 1), n, p), (np.arange(n + 1) + m * p0) / (n + m)
        error, mean = chances @ (estimates - p) ** 2, chances @ estimates
        assert error == approx(chances @ (estimates - mean) ** 2 + (mean - p) ** 2)
        assert error == approx((n * p * (1 - p) + m**2 * (p0 - p) ** 2) / (n + m) ** 2)


@vouches("choosing-a-prior", r"\frac{n/4}{(n+\sqrt n)^2} = \frac{1}{4(\sqrt n+1)^2}")
def test_constant_risk():
    error = ((n * p * (1 - p) + m**2 * (half - p) ** 2) / (n + m) ** 2).subs(m, sp.sqrt(n))
    assert same(error, n / 4 / (n + sp.sqrt(n)) ** 2)
    assert same(error.subs(n, a**2), 1 / (4 * (a + 1) ** 2))


@vouches("choosing-a-prior", r"\frac{\int_0^1 p^{10}\,dp}{(1/2)^{10}} = \frac{1024}{11} \approx 93")
def test_the_bayes_factor():
    assert sp.integrate(p**10, (p, 0, 1)) / half**10 == sp.Rational(1024, 11)
    assert round(1024 / 11) == 93


@vouches("choosing-a-prior", r"P(D) = \int_0^1 P(D \mid p)\,P(p)\,dp")
def test_the_evidence():
    for rng in seeded(5):
        k, a = rng.integers(10), rng.uniform(1, 5)
        integral = beta(a, a).expect(lambda p, k=k: p**k * (1 - p) ** (10 - k))
        assert integral * special.comb(10, k) == approx(betabinom.pmf(k, 10, a, a), rel=1e-4)
