"""Each row of the cheat sheet's tables, against SciPy's densities or the tested recipe."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats
from scipy.integrate import quad
from scipy.special import expit, softmax

from algebra import in_a_row, peak, seeded
from support import markdown, snippet


def test_losses_and_penalties():
    assert in_a_row("cheat-sheet", r"(y-f(x))^2/(2\sigma^2)")
    assert in_a_row("cheat-sheet", r"\lvert y-f(x)\rvert/s")
    assert in_a_row("cheat-sheet", "z", r"\log(1+e^z)-yz")
    assert in_a_row("cheat-sheet", r"-\sum_j y_j\log q_j")
    assert in_a_row("cheat-sheet", r"\lVert w\rVert^2/(2\tau^2)")
    assert in_a_row("cheat-sheet", r"\sum_j\lvert w_j\rvert/s")
    constants, s = [], 0.7
    for rng in seeded():
        z, y, w = rng.normal(), rng.integers(2), rng.normal(size=3)
        one_hot = rng.permutation([1, 0, 0])
        constants.append(
            [
                stats.norm.logpdf(y, z, s) + (y - z) ** 2 / (2 * s**2),
                stats.laplace.logpdf(y, z, s) + abs(y - z) / s,
                stats.bernoulli.logpmf(y, expit(z)) + np.log(1 + np.exp(z)) - y * z,
                stats.multinomial.logpmf(one_hot, 1, softmax(w)) - one_hot @ np.log(softmax(w)),
                stats.norm.logpdf(w, 0, s).sum() + w @ w / (2 * s**2),
                stats.laplace.logpdf(w, 0, s).sum() + np.abs(w).sum() / s,
            ]
        )
    assert np.ptp(constants, axis=0) == approx(0, abs=1e-10)


x, a, b, K, sigma, tau, mu0 = np.array([1, 0, 1, 1, 0, 1, 1]), 2.5, 1.7, 4, 0.8, 0.6, 2
n, S = len(x), x.sum()
MODELS = {
    "Bernoulli": (
        [r"\operatorname{Beta}(a, b)", r"\dfrac{S}{n}", r"\dfrac{S+a-1}{n+a+b-2}", r"\dfrac{S+a}{n+a+b}", r"S+a \ge 1", r"n-S+b \ge 1"],
        [S / n, (S + a - 1) / (n + a + b - 2), (S + a) / (n + a + b)],
        (lambda t: stats.bernoulli.pmf(x, t).prod(), stats.beta(a, b).pdf, 0, 1),
    ),
    "Poisson": (
        [r"\operatorname{Gamma}(a, b)", r"\dfrac{S}{n}", r"\dfrac{S+a-1}{n+b}", r"\dfrac{S+a}{n+b}", r"S+a \ge 1"],
        [S / n, (S + a - 1) / (n + b), (S + a) / (n + b)],
        (lambda t: stats.poisson.pmf(x, t).prod(), stats.gamma(a, scale=1 / b).pdf, 0, 9),
    ),
    "exponential": (
        [r"\operatorname{Gamma}(a, b)", r"\dfrac{n}{S}", r"\dfrac{n+a-1}{S+b}", r"\dfrac{n+a}{S+b}", "S > 0"],
        [n / S, (n + a - 1) / (S + b), (n + a) / (S + b)],
        (lambda t: stats.expon.pdf(x, scale=1 / t).prod(), stats.gamma(a, scale=1 / b).pdf, 0, 9),
    ),
    "Gaussian": (
        [r"\mathcal N(\mu_0, \tau^2)", r"\dfrac{S}{n}", r"\dfrac{\tau^2 S+\sigma^2\mu_0}{n\tau^2+\sigma^2}", r"\sigma"],
        [S / n, *[(tau**2 * S + sigma**2 * mu0) / (n * tau**2 + sigma**2)] * 2],
        (lambda t: stats.norm.pdf(x, t, sigma).prod(), stats.norm(mu0, tau).pdf, -3, 5),
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", MODELS)
def test_a_model_with_one_parameter(name):
    row, stated, (likelihood, prior, low, high) = MODELS[name]
    assert in_a_row("cheat-sheet", *row)

    def joint(t):
        return likelihood(t) * prior(t)

    mean = quad(lambda t: t * joint(t), low, high)[0] / quad(joint, low, high)[0]
    assert stated == approx([peak(likelihood, low, high), peak(joint, low, high), mean], rel=1e-5)


def test_the_categorical_model():
    row = [r"\dfrac{n_j}{n}", r"\dfrac{n_j+a-1}{n+K(a-1)}", r"\dfrac{n_j+a}{n+Ka}", r"n_j+a \ge 1"]
    assert in_a_row("cheat-sheet", r"\operatorname{Dirichlet}(a)", *row)
    counts = np.array([3, 1, 2, 1])
    mle, mode = counts / n, (counts + a - 1) / (n + K * (a - 1))
    posterior = stats.dirichlet(counts + a)
    for nudge in np.random.default_rng(0).normal(0, 1e-4, (30, K)):
        nudge -= nudge.mean()
        assert counts @ np.log(mle + nudge) < counts @ np.log(mle)
        assert posterior.logpdf(mode + nudge) < posterior.logpdf(mode)
    assert posterior.mean() == approx((counts + a) / (n + K * a))


def test_library_settings():
    """test_penalty_recipes.py checks the recipe, and the other two rows, against the MAP."""
    recipe, s = snippet("recipes/penalty"), 0.3
    for row, stated, tested in [
        (r"`Ridge(alpha)` | $\sigma^2/\tau^2$", sigma**2 / tau**2, recipe.ridge_alpha(sigma, tau)),
        (r"l1_ratio=0)` | $\sigma^2/(n\tau^2)$", sigma**2 / (n * tau**2), recipe.ridge_alpha(sigma, tau) / n),
        (r"`Lasso(alpha)` | $\sigma^2/(ns)$", sigma**2 / (n * s), recipe.lasso_alpha(sigma, s, n)),
        (r"`alpha` | $1/\tau^2$", 1 / tau**2, 1 / recipe.logistic_c(tau)),
        (r"| $1/(n\tau^2)$ |", 1 / (n * tau**2), recipe.weight_decay(tau, n)),
        (r"| $2\sigma^2/(n\tau^2)$ |", 2 * sigma**2 / (n * tau**2), 2 * sigma**2 * recipe.weight_decay(tau, n)),
    ]:  # fmt: skip
        assert row in markdown("cheat-sheet") and stated == approx(tested)
