import sympy as sp
from pytest import approx
from scipy.stats import beta, binom
from sympy.stats import Binomial, E, variance

from algebra import half, p, same, vouches


@vouches(
    "two-schools",
    r"\begin{aligned} \operatorname{E}\left[\frac{k}{n}\right] &= \frac{np}{n} = p \\ \operatorname{Var}\left[\frac{k}{n}\right] &= \frac{np(1-p)}{n^2} = \frac{p(1-p)}{n} \end{aligned}",
)
def test_mean_and_variance_of_a_frequency():
    for n in range(1, 6):
        frequency = Binomial("k", n, p) / n
        assert same(E(frequency), p) and same(variance(frequency), p * (1 - p) / n)


@vouches(
    "two-schools",
    r"P(p \mid D) = \frac{P(D \mid p)\,P(p)}{P(D)}",
    r"\begin{aligned} P(D) &= \int_0^1 p^7(1-p)^3\,dp = \frac{1}{1320} \\ P(p \mid D) &= 1320\,p^7(1-p)^3 \end{aligned}",
)
def test_the_uniform_posterior():
    evidence = sp.integrate(p**7 * (1 - p) ** 3, (p, 0, 1))
    assert evidence == sp.Rational(1, 1320)
    assert 0.6**7 * 0.4**3 / float(evidence) == approx(beta.pdf(0.6, 8, 4))


@vouches("two-schools", r"\sqrt{\frac{1/4}{n}} \le 0.01 \iff n \ge 2500")
def test_draws_needed():
    assert binom.std(2500, 0.5) / 2500 == approx(0.01)
    assert binom.std(2499, 0.5) / 2499 > 0.01 > binom.std(2500, 0.49) / 2500


@vouches("two-schools", r"P(p > 1/2 \mid D) = \int_{1/2}^1 2p\,dp = \frac{3}{4}")
def test_one_draw():
    assert beta.sf(0.5, 2, 1) == approx(3 / 4) == sp.integrate(2 * p, (p, half, 1))
