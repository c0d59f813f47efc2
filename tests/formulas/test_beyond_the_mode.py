import numpy as np
import sympy as sp
from pytest import approx
from scipy.integrate import quad
from scipy.special import expit
from scipy.stats import beta, betabinom, binom, norm

from algebra import c, p, same, seeded, vouches

posterior = beta(2, 10)


@vouches(
    "beyond-the-mode",
    r"\operatorname{E}[(\theta-g)^2] = \operatorname{Var}[\theta] + (\operatorname{E}[\theta]-g)^2",
)
def test_the_losses_behind_mean_and_median():
    density = 110 * p * (1 - p) ** 9
    below = sp.integrate(density, (p, 0, c))
    absolute = sp.integrate((c - p) * density, (p, 0, c)) + sp.integrate(
        (p - c) * density, (p, c, 1)
    )
    assert same(absolute.diff(c), below - (1 - below))
    for guess in (0.05, 0.3, 0.9):
        squared = posterior.expect(lambda p, guess=guess: (p - guess) ** 2)
        assert squared == approx(posterior.var() + (posterior.mean() - guess) ** 2)


@vouches(
    "beyond-the-mode",
    r"P(x' \mid D) = \int P(x' \mid \theta)\,P(\theta \mid D)\,d\theta",
    r"P(x' = 1 \mid D) = \operatorname{E}[p \mid D] = \frac{k+a}{n+a+b}",
)
def test_prediction():
    for rng in seeded(3):
        k, n, (a, b) = rng.integers(10), 10, rng.uniform(1, 5, 2)
        # By definition: the chance of the data and one more head, over that of the data.
        with_head = betabinom.pmf(k + 1, n + 1, a, b) * (k + 1) / (n + 1)
        averaged = beta(k + a, n - k + b).expect(lambda p: binom.pmf(1, 1, p))
        assert [with_head / betabinom.pmf(k, n, a, b), averaged] == approx(
            [(k + a) / (n + a + b)] * 2
        )


@vouches(
    "beyond-the-mode",
    r"\begin{aligned} P(z \mid D) &= P(p \mid D)\,\frac{dp}{dz} \\ &= P(p \mid D)\,p(1-p) \end{aligned}",
)
def test_the_density_of_the_log_odds():
    phi, h = np.linspace(-4, 1, 11), 1e-5
    density = (posterior.cdf(expit(phi + h)) - posterior.cdf(expit(phi - h))) / (2 * h)
    assert density == approx(posterior.pdf(expit(phi)) * expit(phi) * (1 - expit(phi)), rel=1e-5)
    assert same(1 / sp.log(p / (1 - p)).diff(p), p * (1 - p))


@vouches(
    "beyond-the-mode",
    r"P(\theta \mid D) \approx \mathcal N(\hat\theta, 1/H)",
)
def test_the_laplace_approximation_is_close_with_many_data():
    H = float(-(70_000 * sp.log(p) + 30_000 * sp.log(1 - p)).diff(p, 2).subs(p, 0.7))
    near = 0.7 + np.linspace(-2, 2, 9) / H**0.5
    assert beta.pdf(near, 70_001, 30_001) == approx(norm.pdf(near, 0.7, H**-0.5), rel=0.01)


@vouches("beyond-the-mode", r"(1-u)^{13} = 0.025 \iff u \approx 0.247")
def test_twelve_passes():
    upper = beta.ppf(0.975, 1, 13)
    assert (1 - upper) ** 13 == approx(0.025) and round(upper, 3) == 0.247


@vouches("beyond-the-mode", r"\int_0^1 p^r\,(n+1)p^n\,dp = \frac{n+1}{n+r+1}")
def test_a_run_of_heads():
    for n, r in [(0, 1), (10, 1), (10, 11), (3, 40)]:
        integral = quad(lambda p, n=n, r=r: p**r * (n + 1) * p**n, 0, 1)[0]
        assert [integral, betabinom.pmf(r, r, n + 1, 1)] == approx([(n + 1) / (n + r + 1)] * 2)
