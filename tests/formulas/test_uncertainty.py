import numpy as np
import sympy as sp
from pytest import approx
from scipy.optimize import brentq
from scipy.stats import binom, binomtest, entropy
from sympy.stats import E, Normal

from algebra import k, mu, n, p, same, seeded, sigma, vouches, x_bar, xs

ell = k * sp.log(p) + (n - k) * sp.log(1 - p)


@vouches(
    "uncertainty",
    r"\sum_i (x_i-\bar x)^2 = \sum_i (x_i-\mu)^2 - n(\bar x-\mu)^2",
    r"\operatorname{E}[\hat\sigma^2] = \frac{n\sigma^2 - \sigma^2}{n} = \frac{n-1}{n}\,\sigma^2",
)
def test_the_bias_of_the_variance():
    squares = sum((x - x_bar) ** 2 for x in xs)
    assert same(squares, sum((x - mu) ** 2 for x in xs) - 4 * (x_bar - mu) ** 2)
    random = (squares / 4).expand().subs({x: Normal(x.name, mu, sigma) for x in xs})
    assert same(E(random), (4 * sigma**2 - sigma**2) / 4, sp.Rational(3, 4) * sigma**2)


@vouches(
    "uncertainty",
    r"\mathrm{SE} = \frac{1}{\sqrt{-\ell''(\hat p)}} = \sqrt{\frac{\hat p(1-\hat p)}{n}}",
)
def test_the_standard_error():
    assert same(-1 / ell.diff(p, 2).subs(p, k / n), k / n * (1 - k / n) / n)


@vouches(
    "uncertainty",
    r"\begin{aligned} (1-p)^n &= 0.05 \\ p &= 1 - 0.05^{1/n} \approx \frac{3}{n} \end{aligned}",
)
def test_the_rule_of_three():
    for n in (100, 1000, 10_000):
        limit = brentq(lambda p, n=n: binom.pmf(0, n, p) - 0.05, 0, 1)
        assert limit == approx(1 - 0.05 ** (1 / n)) and limit == approx(3 / n, rel=0.02)


@vouches("uncertainty", r"\lvert\hat p - p\rvert \le 1.96\sqrt{\frac{p(1-p)}{n}}")
def test_wilsons_interval():
    for rng in seeded():
        k, n = np.sort(rng.integers(1, 200, 2))
        ends = np.array(binomtest(k, n).proportion_ci(method="wilson"))
        assert abs(k / n - ends) == approx(1.96 * np.sqrt(ends * (1 - ends) / n), rel=1e-4)


def test_the_p_value_counts_the_right_sequences():
    assert binomtest(7, 10, alternative="greater").pvalue == approx((120 + 45 + 10 + 1) / 1024)


@vouches("uncertainty", r"\mathrm{KL} = \sum_x Q(x)\log\frac{Q(x)}{P(x \mid \theta)}")
def test_the_kl_divergence_is_the_excess_log_loss():
    for rng in seeded():
        Q, P = rng.dirichlet(np.ones(5), 2)
        assert [Q @ np.log(Q / P), -Q @ np.log(P) - entropy(Q)] == approx([entropy(Q, P)] * 2)
