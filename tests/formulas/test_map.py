from fractions import Fraction

import numpy as np
import sympy as sp
from pytest import approx
from scipy.integrate import quad
from scipy.stats import beta, binom, dirichlet
from sympy.stats import Gamma, density

from algebra import a, b, half, k, mu, n, p, peak, same, seeded, stationary, vouches, xs


@vouches(
    "map",
    r"P(\theta \mid D) = \frac{P(D \mid \theta)\,P(\theta)}{P(D)}",
    r"\hat\theta_{\mathrm{MAP}} = \operatorname*{arg\,max}_\theta P(D \mid \theta)\,P(\theta)",
    r"P(p) \propto p^{a-1}(1-p)^{b-1}",
    r"\begin{aligned} P(p \mid D) &\propto p^k(1-p)^{n-k} \cdot p^{a-1}(1-p)^{b-1} \\ &= p^{k+a-1}(1-p)^{n-k+b-1} \end{aligned}",
)
def test_bayes_rule_with_a_beta_prior():
    grid = np.linspace(0.05, 0.95, 7)
    for rng in seeded(5):
        k, n, (a, b) = rng.integers(10), 10, rng.uniform(1.5, 6, 2)
        posterior = beta(k + a, n - k + b)

        def joint(p, k=k, n=n, a=a, b=b):
            return binom.pmf(k, n, p) * beta.pdf(p, a, b)

        assert joint(grid) / quad(joint, 0, 1)[0] == approx(posterior.pdf(grid))
        assert peak(joint) == approx(peak(posterior.pdf))
        for distribution, shape in [
            (beta(a, b), grid ** (a - 1) * (1 - grid) ** (b - 1)),
            (posterior, grid ** (k + a - 1) * (1 - grid) ** (n - k + b - 1)),
        ]:
            assert np.ptp(distribution.logpdf(grid) - np.log(shape)) < 1e-10


def mode():
    return stationary((k + a - 1) * sp.log(p) + (n - k + b - 1) * sp.log(1 - p), p)


@vouches(
    "map",
    r"\hat p_{\mathrm{MAP}} = \frac{k+a-1}{n+a+b-2}",
    r"\hat p_{\mathrm{MAP}} = \frac{a+9}{2a+8} = \frac{1}{2} + \frac{5}{2a+8}",
)
def test_the_mode():
    assert same(mode(), (k + a - 1) / (n + a + b - 2))
    assert same(mode().subs({k: 10, n: 10, b: a}), (a + 9) / (2 * a + 8), half + 5 / (2 * a + 8))


@vouches("map", r"\frac{1}{2} < \hat p_{\mathrm{MAP}} < 1 \iff 1 < b < a + 10")
def test_the_exact_condition():
    grid = np.linspace(0, 1, 20_001)
    for a in (0.5, 1, 2, 30):
        for b in (0.5, 1, 1.1, a + 9.9, a + 10, a + 10.1):
            found = grid[beta.logpdf(grid, 10 + a, b).argmax()]
            assert (0.5 < found < 1) == (1 < b < a + 10)


@vouches("map", r"\frac{n+4}{n+8} > 0.9 \iff n > 32")
def test_heads_needed():
    assert same(mode().subs({k: n, a: 5, b: 5}), (n + 4) / (n + 8))
    assert all((Fraction(n + 4, n + 8) > Fraction(9, 10)) == (n > 32) for n in range(100))


@vouches("map", r"\hat p = \left(\frac49, \frac29, \frac19, \frac19, \frac19\right)")
def test_add_one():
    assert dirichlet.mean(np.array([3, 1, 0, 0, 0]) + 1) * 9 == approx([4, 2, 1, 1, 1])


@vouches("map", r"p^{10} \times p^4(1-p)^4 = p^{14}(1-p)^4")
def test_ten_heads():
    assert same(p**10 * p**4 * (1 - p) ** 4, p**14 * (1 - p) ** 4)
    assert peak(lambda p: binom.logpmf(10, 10, p) + beta.logpdf(p, 5, 5)) == approx(14 / 18)


@vouches("map", r"\hat p_j = \frac{n_j + 1}{n + K}")
def test_laplace_smoothing_is_a_mode():
    assert same(mode().subs({a: 2, b: 2}), (k + 1) / (n + 2))
    counts = np.array([5, 3, 2, 0])
    posterior, smoothed = dirichlet(counts + 2), (counts + 1) / (10 + 4)
    rivals = np.random.default_rng(0).dirichlet(1000 * smoothed, 500)
    assert posterior.pdf(smoothed) > posterior.pdf(rivals.T).max()


@vouches(
    "map",
    r"\begin{aligned} &\frac{\sum_i x_i + a - 1}{\lambda} - (n+b) = 0 \\ &\hat\lambda_{\mathrm{MAP}} = \frac{\sum_i x_i + a - 1}{n + b} \end{aligned}",
)
def test_the_poisson_with_a_gamma_prior():
    log_prior = sp.expand_log(sp.log(density(Gamma("mu", a, 1 / b))(mu)), force=True)
    log_posterior = sum(x * sp.log(mu) - mu for x in xs) + log_prior
    assert same(log_posterior.diff(mu), (sum(xs) + a - 1) / mu - (4 + b))
    assert same(stationary(log_posterior, mu), (sum(xs) + a - 1) / (4 + b))
