from functools import partial

import numpy as np
import sympy as sp
from pytest import approx
from scipy.special import comb
from scipy.stats import binom, invgamma, norm, poisson

from algebra import k, n, p, peak, same, seeded, stationary, vouches


def ways(k, chances):
    return [p**k * (1 - p) ** (10 - k) / 2 for p in chances]


def floor(r, u, v):
    return np.sum(r * np.log(u / r) + (1 - r) * np.log(v / (1 - r)))


@vouches(
    "hidden-variables",
    r"\begin{aligned} u &= \frac12\,p_A^k(1-p_A)^{10-k} \\ v &= \frac12\,p_B^k(1-p_B)^{10-k} \end{aligned}",
    r"\ell = \sum_i \log(u_i + v_i)",
)
def test_the_two_ways_add_up_to_a_distribution():
    k = np.arange(11)
    assert comb(10, k) * sum(ways(k, [0.6, 0.3])) == approx(
        (binom.pmf(k, 10, 0.6) + binom.pmf(k, 10, 0.3)) / 2
    )


@vouches(
    "hidden-variables",
    r"\begin{aligned} \log(u + v) \ge{}& r\log\frac{u}{r} \\ &+ (1-r)\log\frac{v}{1-r} \end{aligned}",
    r"\ell_{\mathrm{new}} \ge F_{\mathrm{new}} \ge F_{\mathrm{old}} = \ell_{\mathrm{old}}",
)
def test_a_round_never_goes_downhill():
    for rng in seeded(200):
        k = rng.integers(1, 10, 5)
        u, v = ways(k, rng.uniform(0.2, 0.8, 2))
        r, old = u / (u + v), np.log(u + v).sum()
        assert floor(rng.random(5), u, v) <= old == approx(floor(r, u, v))
        new = ways(k, [np.average(k / 10, weights=share) for share in (r, 1 - r)])
        assert np.log(sum(new)).sum() + 1e-9 >= floor(r, *new) >= old - 1e-9


@vouches(
    "hidden-variables",
    r"\begin{aligned} w &= \frac{N}{n}, \qquad \mu = \frac{1}{N}\sum_i r_i x_i \\ \sigma^2 &= \frac{S}{N}, \qquad S = \sum_i r_i (x_i - \mu)^2 \end{aligned}",
    r"-\frac{N + 4}{2}\log\sigma^2 - \frac{S + 2}{2\sigma^2}",
    r"\sigma^2 = \frac{S + 2}{N + 4}",
)
def test_the_gaussians_m_step_with_and_without_the_prior():
    for rng in seeded(5):
        x, r = rng.normal(size=8), rng.random(8)
        N = r.sum()
        mean = r @ x / N
        S = r @ (x - mean) ** 2

        def part(mean, variance, x=x, r=r):
            return r @ norm.logpdf(x, mean, np.sqrt(variance))

        def with_prior(variance, mean=mean, part=part):
            return part(mean, variance) + invgamma(1).logpdf(variance)

        assert peak(partial(part, variance=1), -5, 5) == approx(mean, abs=1e-6)
        assert peak(partial(part, mean), 0, 9) == approx(S / N)
        assert peak(with_prior, 0, 9) == approx((S + 2) / (N + 4))
        gaps = [with_prior(v) + (N + 4) / 2 * np.log(v) + (S + 2) / (2 * v) for v in (0.1, 1, 7)]
        assert np.ptp(gaps) < 1e-10


@vouches("hidden-variables", r"\frac{N}{w} - \frac{n - N}{1 - w} = 0 \iff w = \frac{N}{n}")
def test_the_weights_m_step():
    part = k * sp.log(p) + (n - k) * sp.log(1 - p)
    assert same(part.diff(p), k / p - (n - k) / (1 - p)) and same(stationary(part, p), k / n)


@vouches(
    "hidden-variables",
    r"\begin{aligned} &\frac{\sum_i r_i x_i}{\lambda_A} - \sum_i r_i = 0 \\ &\lambda_A = \frac{\sum_i r_i x_i}{\sum_i r_i} \end{aligned}",
)
def test_the_poissons_m_step():
    x, r = np.array([0, 3, 9]), np.array([0.1, 0.6, 0.9])
    assert peak(lambda rate: r @ poisson.logpmf(x, rate), 0, 20) == approx(r @ x / r.sum())
