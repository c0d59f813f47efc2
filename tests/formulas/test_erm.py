import numpy as np
import sympy as sp
from pytest import approx
from scipy.optimize import approx_fprime
from scipy.special import expit
from scipy.stats import bernoulli, laplace, norm
from sklearn.metrics import log_loss

from algebra import same, seeded, vouches

y, z = sp.symbols("y z", real=True)
q = 1 / (1 + sp.exp(-z))


@vouches(
    "erm",
    r"\begin{aligned} \hat R(w) &= -\frac{1}{n}\sum_i \log P(y_i \mid x_i, w) \\ &= -\frac{1}{n}\log\prod_i P(y_i \mid x_i, w) \\ &= -\frac{1}{n}\log L(w) \end{aligned}",
    r"\begin{aligned} \operatorname{loss} &= -y\log q - (1-y)\log(1-q) \\ &= \log(1+e^z) - yz \end{aligned}",
    r"\nabla\hat R(w) = \frac{1}{n}\sum_i (q_i - y_i)\,x_i",
)
def test_mean_log_loss_and_its_gradient():
    for rng in seeded(5):
        X, w, y = rng.normal(size=(8, 3)), rng.normal(size=3), np.arange(8) % 2
        z, q = X @ w, expit(X @ w)
        forms = [
            -bernoulli.logpmf(y, q).sum() / 8,
            -np.log(bernoulli.pmf(y, q).prod()) / 8,
            np.mean(-y * np.log(q) - (1 - y) * np.log(1 - q)),
            np.mean(np.log(1 + np.exp(z)) - y * z),
        ]
        assert forms == approx([log_loss(y, q)] * 4)
        gradient = approx_fprime(w, lambda w, X=X, y=y: log_loss(y, expit(X @ w)))
        assert gradient == approx((q - y) @ X / 8, abs=1e-6)


@vouches(
    "erm",
    r"\frac{\partial\operatorname{loss}}{\partial z} = q - y, \qquad \frac{\partial^2\operatorname{loss}}{\partial z^2} = q(1-q)",
    r"\frac{\partial (q-y)^2}{\partial z} = 2(q-y)\,q(1-q)",
)
def test_slopes_in_the_score():
    loss = -y * sp.log(q) - (1 - y) * sp.log(1 - q)
    assert same(loss.diff(z), q - y) and same(loss.diff(z, 2), q * (1 - q))
    assert same(((q - y) ** 2).diff(z), 2 * (q - y) * q * (1 - q))


@vouches(
    "erm",
    r"-\log P(y \mid x) = \frac{(y - f(x))^2}{2\sigma^2} + \log\sqrt{2\pi\sigma^2}",
    r"-\log P(y \mid x) = \frac{\lvert y - f(x)\rvert}{s} + \log(2s)",
)
def test_each_noise_gives_its_loss():
    for rng in seeded():
        (y, f), s = rng.normal(size=2), rng.uniform(0.1, 3)
        squared = (y - f) ** 2 / (2 * s**2) + np.log(np.sqrt(2 * np.pi * s**2))
        assert -norm.logpdf(y, f, s) == approx(squared)
        assert -laplace.logpdf(y, f, s) == approx(abs(y - f) / s + np.log(2 * s))


@vouches(
    "erm",
    r"\begin{aligned} \operatorname{loss} &= \log\sum_i e^{z_i} - \sum_j y_j z_j \\ \frac{\partial\operatorname{loss}}{\partial z_j} &= q_j - y_j \end{aligned}",
)
def test_softmax():
    scores = sp.symbols("z1:4", real=True)
    total = sum(map(sp.exp, scores))
    for true in scores:
        loss = -sp.log(sp.exp(true) / total)
        assert same(loss, sp.log(total) - true)
        assert all(same(loss.diff(z), sp.exp(z) / total - int(z == true)) for z in scores)


def test_the_error_rate_is_a_likelihood_and_the_hinge_is_not():
    for rng in seeded():
        labels, flip = rng.integers(2, size=30), rng.uniform(0.01, 0.49)
        classifiers = rng.integers(2, size=(50, 30))
        log_likelihoods = bernoulli.logpmf(labels, np.where(classifiers, 1 - flip, flip)).sum(1)
        mistakes = (classifiers != labels).sum(1)
        assert mistakes[log_likelihoods.argmax()] == mistakes.min()
    # At any scale, the two labels' chances would have to add up to the same at each score.
    scale = sp.Symbol("scale", positive=True)
    total = sp.exp(-scale * sp.Max(0, 1 - z)) + sp.exp(-scale * sp.Max(0, 1 + z))
    assert sp.solve(total.subs(z, 1) - total.subs(z, 2), scale) == []
