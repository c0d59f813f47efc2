from math import comb, factorial

import numpy as np
import sympy as sp
from pytest import approx
from scipy.stats import beta, binom, expon, laplace, norm, poisson
from sympy.stats import Bernoulli, variance

from algebra import a, b, k, mu, p, same, sigma, vouches


@vouches("probability", r"P(A, B) = P(A)\,P(B \mid A)")
def test_the_product_rule_by_counting_balls():
    balls = ["AB"] * 2 + ["B"] * 5 + ["A"] * 2 + [""]  # A is large, and B black
    large = [ball for ball in balls if "A" in ball]
    assert balls.count("AB") / 10 == approx(len(large) / 10 * large.count("AB") / len(large))


@vouches(
    "probability",
    r"\int P(x)\,dx = 1, \quad \operatorname{E}[x] = \int x\,P(x)\,dx",
    r"P(k) = \binom{n}{k}\,p^k(1-p)^{n-k}",
    r"P(k) = \frac{\lambda^k e^{-\lambda}}{k!}",
    r"P(x) = \frac{1}{\sigma\sqrt{2\pi}}\,e^{-(x-\mu)^2/(2\sigma^2)}",
)
def test_the_distributions():
    assert binom.pmf(2, 5, 0.7) == approx(comb(5, 2) * 0.7**2 * 0.3**3)
    assert poisson.pmf(3, 0.61) == approx(0.61**3 * np.exp(-0.61) / factorial(3))
    x = sp.Symbol("x", real=True)
    bell = sp.exp(-((x - mu) ** 2) / (2 * sigma**2)) / (sigma * sp.sqrt(2 * sp.pi))
    assert float(bell.subs({x: 1, mu: 2, sigma: 3})) == approx(norm.pdf(1, 2, 3))
    for weight, total in [(1, 1), (x, mu)]:
        assert same(sp.integrate(weight * bell, (x, -sp.oo, sp.oo)), total)


def test_the_table_of_densities():
    assert expon(scale=1 / 4).pdf(0.3) == approx(4 * np.exp(-4 * 0.3))
    assert laplace(0, 2).pdf(-3) == approx(np.exp(-3 / 2) / 4)
    assert [beta.mean(8, 4), norm.cdf(1) - norm.cdf(-1)] == approx([8 / 12, 0.68], abs=0.005)


@vouches(
    "probability",
    r"\log(x^k\,y) = k\log x + \log y",
    r"\begin{pmatrix} 3 & 4 \\ 1 & 0 \end{pmatrix} \begin{pmatrix} 2 \\ 1 \end{pmatrix} = \begin{pmatrix} 10 \\ 2 \end{pmatrix}",
)
def test_the_notation():
    assert same(sp.log(a**k * b), k * sp.log(a) + sp.log(b))
    assert (np.array([[3, 4], [1, 0]]) @ [2, 1]).tolist() == [10, 2]


@vouches("probability", r"p(1-p)^2 + (1-p)p^2 = p(1-p)")
def test_the_bernoulli_variance():
    assert same(variance(Bernoulli("x", p)), p * (1 - p) ** 2 + (1 - p) * p**2, p * (1 - p))
