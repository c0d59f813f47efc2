import numpy as np
import sympy as sp
from pytest import approx
from scipy.special import factorial
from scipy.stats import bernoulli, norm, poisson, uniform
from sympy.stats import Exponential, Normal, density

from algebra import k, mu, n, p, peak, same, sigma, stationary, theta, vouches, x_bar, xs

likelihood = p**7 * (1 - p) ** 3


def log_likelihood(distribution):
    return sum(sp.expand_log(sp.log(density(distribution).pdf(x)), force=True) for x in xs)


@vouches(
    "mle",
    r"L(p) = p^7(1-p)^3",
    r"0.7^{10} \approx 0.0282 > 0.7^7 \times 0.3^3 \approx 0.0022",
)
def test_the_likelihood_and_what_it_is_not():
    seen = bernoulli.pmf([1] * 7 + [0] * 3, 0.7).prod()
    assert seen == approx(float(likelihood.subs(p, 0.7)))
    assert (round(bernoulli.pmf([1] * 10, 0.7).prod(), 4), round(seen, 4)) == (0.0282, 0.0022)


@vouches(
    "mle",
    r"\begin{aligned} \ell(p) &= 7\log p + 3\log(1-p) \\ \ell'(p) &= \frac{7}{p} - \frac{3}{1-p} \end{aligned}",
    r"7(1-p) = 3p \iff p = 0.7",
    r"\ell''(p) = -\frac{7}{p^2} - \frac{3}{(1-p)^2} < 0",
)
def test_the_peak():
    ell = sp.log(likelihood)
    assert same(ell, 7 * sp.log(p) + 3 * sp.log(1 - p))
    assert same(ell.diff(p), 7 / p - 3 / (1 - p))
    assert sp.solve(7 * (1 - p) - 3 * p) == sp.solve(ell.diff(p)) == [sp.Rational(7, 10)]
    assert same(ell.diff(p, 2), -7 / p**2 - 3 / (1 - p) ** 2)


@vouches(
    "mle", r"L(\theta) = \begin{cases} 0 & \theta < 9 \\ \theta^{-3} & \theta \ge 9 \end{cases}"
)
def test_the_uniform():
    for top in np.arange(1, 20, 0.25):
        assert uniform.pdf([2, 5, 9], 0, top).prod() == approx(0 if top < 9 else top**-3)


@vouches(
    "mle",
    r"P(x \mid p) = p^x(1-p)^{1-x}",
    r"\begin{aligned} L(p) &= \prod_i p^{x_i}(1-p)^{1-x_i} \\ &= p^k(1-p)^{n-k} \\ \ell(p) &= k\log p + (n-k)\log(1-p) \\ \ell'(p) &= \frac{k}{p} - \frac{n-k}{1-p} = 0 \iff p = \frac{k}{n} \end{aligned}",
)
def test_the_bernoulli():
    x = np.array([1, 0, 1, 1, 0])
    assert bernoulli.pmf(x, 0.7) == approx(0.7**x * 0.3 ** (1 - x))
    assert bernoulli.pmf(x, 0.7).prod() == approx(0.7**3 * 0.3**2)
    ell = k * sp.log(p) + (n - k) * sp.log(1 - p)
    assert same(ell.diff(p), k / p - (n - k) / (1 - p)) and same(stationary(ell, p), k / n)


@vouches(
    "mle",
    r"P(x \mid \mu, \sigma) = \frac{1}{\sigma\sqrt{2\pi}}\,e^{-(x-\mu)^2/(2\sigma^2)}",
    r"\begin{aligned} \ell &= -n\log(\sigma\sqrt{2\pi}) - \frac{S}{2\sigma^2} \\ S &= \sum_i (x_i-\mu)^2 \end{aligned}",
    r"-2\sum_i (x_i-\mu) = 0 \iff \mu = \frac{1}{n}\sum_i x_i",
    r"\frac{\partial\ell}{\partial\sigma} = -\frac{n}{\sigma} + \frac{S}{\sigma^3} = 0 \iff \sigma^2 = \frac{S}{n}",
)
def test_the_gaussian():
    height = sp.exp(-((xs[0] - mu) ** 2) / (2 * sigma**2)) / (sigma * sp.sqrt(2 * sp.pi))
    assert same(density(Normal("x", mu, sigma))(xs[0]), height)
    ell, S = log_likelihood(Normal("x", mu, sigma)), sum((x - mu) ** 2 for x in xs)
    assert same(ell, -4 * sp.log(sigma * sp.sqrt(2 * sp.pi)) - S / (2 * sigma**2))
    assert same(S.diff(mu), -2 * sum(x - mu for x in xs)) and same(stationary(ell, mu), x_bar)
    assert same(ell.diff(sigma), -4 / sigma + S / sigma**3)
    assert same(ell.diff(sigma).subs(sigma, sp.sqrt(S / 4)), 0)


@vouches("mle", r"\hat\mu = \bar x, \qquad \hat\sigma^2 = \frac{1}{n}\sum_i (x_i-\bar x)^2")
def test_the_gaussians_estimates():
    x = np.array([2, 4, 9])
    assert norm.fit(x) == approx((x.mean(), np.mean((x - x.mean()) ** 2) ** 0.5))


@vouches(
    "mle",
    r"\begin{aligned} \ell(\lambda) &= 122\log\lambda - 200\lambda - \sum_i \log x_i! \\ \ell'(\lambda) &= \frac{122}{\lambda} - 200 = 0 \iff \lambda = 0.61 \end{aligned}",
)
def test_the_poisson():
    deaths = np.repeat(range(5), [109, 65, 22, 3, 1])
    for rate in (0.3, 2):
        ell = 122 * np.log(rate) - 200 * rate - np.log(factorial(deaths)).sum()
        assert poisson.logpmf(deaths, rate).sum() == approx(ell)
    assert peak(lambda rate: poisson.logpmf(deaths, rate).sum()) == approx(0.61)


@vouches(
    "mle",
    r"\begin{aligned} \ell(\lambda) &= n\log\lambda - \lambda\sum_i x_i \\ \ell'(\lambda) &= \frac{n}{\lambda} - \sum_i x_i = 0 \iff \lambda = \frac{1}{\bar x} \end{aligned}",
)
def test_the_exponential():
    ell = log_likelihood(Exponential("x", theta))
    assert same(ell, 4 * sp.log(theta) - theta * sum(xs))
    assert same(ell.diff(theta), 4 / theta - sum(xs)) and same(stationary(ell, theta), 1 / x_bar)
