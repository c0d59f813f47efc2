from fractions import Fraction

import numpy as np
import sympy as sp
from pytest import approx
from scipy.stats import beta, betabinom, binom, gamma, poisson

from algebra import a, b, k, m, mu, n, same, sigma, stationary, tau, vouches, x_bar, xs

grid = np.linspace(0.01, 10, 1000)
counts = np.array([[3], [0], [4], [2], [6]])


@vouches(
    "mle-and-map",
    r"\begin{aligned} \hat\theta_{\mathrm{MLE}} &= \operatorname*{arg\,max}_\theta P(D \mid \theta) \\ &= \operatorname*{arg\,max}_\theta \prod_{i=1}^n P(x_i \mid \theta) \\ &= \operatorname*{arg\,max}_\theta \sum_{i=1}^n \log P(x_i \mid \theta) \\ &= \operatorname*{arg\,min}_\theta \Bigl[-\sum_{i=1}^n \log P(x_i \mid \theta)\Bigr] \end{aligned}",
)
def test_every_line_of_the_mle_has_the_same_answer():
    each = poisson.pmf(counts, grid)
    found = [each.prod(0).argmax(), np.log(each).sum(0).argmax(), (-np.log(each).sum(0)).argmin()]
    assert grid[found] == approx(counts.mean())


@vouches(
    "mle-and-map",
    r"\begin{aligned} \hat\theta_{\mathrm{MAP}} &= \operatorname*{arg\,max}_\theta P(\theta \mid D) \\ &= \operatorname*{arg\,max}_\theta \frac{P(D \mid \theta)\,P(\theta)}{P(D)} \\ &= \operatorname*{arg\,max}_\theta P(D \mid \theta)\,P(\theta) \\ &= \operatorname*{arg\,min}_\theta \Bigl[-\sum_{i=1}^n \log P(x_i \mid \theta) \\ &\hspace{6em} - \log P(\theta)\Bigr] \end{aligned}",
)
def test_every_line_of_the_map_has_the_same_answer():
    each, prior = poisson.pmf(counts, grid), gamma.pdf(grid, 2, scale=1 / 3)
    joint = each.prod(0) * prior
    found = {
        gamma.pdf(grid, 2 + 15, scale=1 / (3 + 5)).argmax(),
        (joint / np.trapezoid(joint, grid)).argmax(),
        joint.argmax(),
        (-np.log(each).sum(0) - np.log(prior)).argmin(),
    }
    assert grid[list(found)] == approx([2])


@vouches("mle-and-map", r"\log P(\theta \mid D) = \ell(\theta) + \log P(\theta) - \log P(D)")
def test_the_logarithms_add():
    p = np.linspace(0.1, 0.9, 9)
    right = binom.logpmf(7, 10, p) + beta.logpdf(p, 2, 5) - betabinom.logpmf(7, 10, 2, 5)
    assert beta.logpdf(p, 9, 8) == approx(right)


@vouches(
    "mle-and-map",
    r"\begin{aligned} \hat p_{\mathrm{MAP}} &= \frac{k + a - 1}{n + m} \\ &= \frac{n}{n+m}\cdot\frac{k}{n} + \frac{m}{n+m}\cdot\frac{a-1}{m} \\ &= \frac{n}{n+m}\,\hat p_{\mathrm{MLE}} + \frac{m}{n+m}\,p_0 \end{aligned}",
    r"\hat p_{\mathrm{MLE}} - \hat p_{\mathrm{MAP}} = \frac{m}{n+m}\,(\hat p_{\mathrm{MLE}} - p_0)",
)
def test_the_weighted_average_and_the_gap():
    p_map, p0 = ((k + a - 1) / (n + a + b - 2)).subs(b, m + 2 - a), (a - 1) / m
    assert same(p_map, (k + a - 1) / (n + m), n / (n + m) * k / n + m / (n + m) * p0)
    assert same(k / n - p_map, m / (n + m) * (k / n - p0))


@vouches(
    "mle-and-map",
    r"\hat\mu_{\mathrm{MAP}} = \frac{n\bar x + m\mu_0}{n + m}, \qquad m = \frac{\sigma^2}{\tau^2}",
)
def test_the_gaussian_mean():
    log_posterior = -sum((x - mu) ** 2 for x in xs) / (2 * sigma**2) - (mu - a) ** 2 / (2 * tau**2)
    average = (4 * x_bar + m * a) / (4 + m)
    assert same(stationary(log_posterior, mu), average.subs(m, sigma**2 / tau**2))


@vouches("mle-and-map", r"\frac{8}{n+8} \times 0.2 \le 0.01 \iff n \ge 152")
def test_tosses_needed():
    share = Fraction(7, 10)
    for n in range(1, 300):
        gap = share - (share * n + 4) / (n + 8)
        assert gap == Fraction(8, n + 8) / 5 and (gap <= Fraction(1, 100)) == (n >= 152)


@vouches(
    "mle-and-map",
    r"\begin{aligned} &P(\theta \mid D_1, D_2) \\ &\propto P(D_2 \mid \theta)\,P(D_1 \mid \theta)\,P(\theta) \\ &\propto P(D_2 \mid \theta)\,P(\theta \mid D_1) \end{aligned}",
)
def test_two_batches():
    p = np.linspace(0.1, 0.9, 9)
    at_once, second = beta.logpdf(p, 2 + 3 + 6, 5 + 1 + 4), binom.logpmf(6, 10, p)
    assert np.ptp(at_once - second - binom.logpmf(3, 4, p) - beta.logpdf(p, 2, 5)) < 1e-10
    assert np.ptp(at_once - second - beta.logpdf(p, 2 + 3, 5 + 1)) < 1e-10


def test_a_flat_prior_may_or_may_not_give_a_proper_posterior():
    w = sp.Symbol("w", real=True)
    assert sp.integrate(sp.exp(-((3 - w) ** 2) / 2), (w, -sp.oo, sp.oo)).is_finite
    separable = 1 / (1 + sp.exp(-w)) ** 2  # y = 0 at x = -1, and y = 1 at x = 1
    assert sp.limit(separable, w, sp.oo) == 1  # so its area is infinite
