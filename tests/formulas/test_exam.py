from math import factorial

import numpy as np
import statsmodels.api as sm
import sympy as sp
from pytest import approx
from scipy.stats import beta, binom, expon, norm, poisson

from algebra import same, seeded, stationary, theta, vouches


@vouches(
    "exam",
    r"\begin{aligned} \ell &= n\log\theta + (\theta - 1)\sum_i \log x_i \\ \hat\theta &= -\frac{n}{\sum_i \log x_i} \end{aligned}",
)
def test_the_power_density():
    values = sp.symbols("x1:4", positive=True)
    ell, logs = sp.log(sp.prod(theta * x ** (theta - 1) for x in values)), sum(map(sp.log, values))
    assert same(ell, 3 * sp.log(theta) + (theta - 1) * logs)
    assert same(stationary(sp.expand_log(ell, force=True), theta), -3 / logs)


@vouches("exam", r"P(\hat\theta > \theta + t) = e^{-nt}")
def test_the_shortest_lifetime():
    shortest = expon(2).rvs((100_000, 5), random_state=0).min(axis=1)
    assert [np.mean(shortest > 2.3), shortest.mean()] == approx([np.exp(-5 * 0.3), 2.2], abs=0.005)


@vouches(
    "exam",
    r"L(\theta) \propto \theta^{60}(1 - \theta)^{140}",
    r"p^3(1-p)^{17} \cdot p(1-p)^7 = p^4(1-p)^{24}",
)
def test_the_exponents_add():
    flowers = (theta**2) ** 12 * (2 * theta * (1 - theta)) ** 36 * ((1 - theta) ** 2) ** 52
    assert sp.cancel(flowers / (theta**60 * (1 - theta) ** 140)) == 2**36
    grid = np.linspace(0.1, 0.9, 9)
    posterior = binom.logpmf(3, 20, grid) + beta.logpdf(grid, 2, 8)
    assert np.ptp(posterior - np.log(grid**4 * (1 - grid) ** 24)) < 1e-10


@vouches("exam", r"\hat w = \frac{\sum_i x_iy_i/\sigma_i^2}{\sum_i x_i^2/\sigma_i^2}")
def test_weighted_least_squares():
    for rng in seeded(5):
        x, y, sigma = rng.uniform(1, 2, (3, 6))
        fit = sm.WLS(y, x, weights=sigma**-2).fit()
        assert fit.params[0] == approx(np.sum(x * y / sigma**2) / np.sum(x**2 / sigma**2))


@vouches(
    "exam",
    r"\begin{aligned} \operatorname{loss} &= e^{wx} - ywx + \log y! \\ \frac{d\operatorname{loss}}{dw} &= (e^{wx} - y)\,x \end{aligned}",
)
def test_poisson_regression():
    w, x, y, step = 0.4, 1.5, 3, 1e-6
    loss, nearby = -poisson.logpmf(y, np.exp(x * np.array([w, w + step])))
    assert loss == approx(np.exp(w * x) - y * w * x + np.log(factorial(y)))
    assert (nearby - loss) / step == approx((np.exp(w * x) - y) * x, abs=1e-4)


@vouches(
    "exam",
    r"\begin{aligned} r &= \frac{e^{-x^2/2}}{e^{-x^2/2} + e^{-(x-2)^2/2}} \\ &= \frac{1}{1 + e^{2x - 2}} \end{aligned}",
)
def test_the_responsibility_is_a_sigmoid():
    x = np.linspace(-2, 4, 7)
    assert norm.pdf(x) / (norm.pdf(x) + norm.pdf(x, 2)) == approx(1 / (1 + np.exp(2 * x - 2)))
