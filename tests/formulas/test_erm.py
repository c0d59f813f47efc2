import numpy as np
import sympy as sp
from pytest import approx
from scipy.optimize import approx_fprime
from scipy.special import expit
from scipy.stats import bernoulli, laplace, norm
from sklearn.metrics import log_loss

from algebra import FEED, GROWTH, same, seeded, stationary, vouches

y, z = sp.symbols("y z", real=True)
q = 1 / (1 + sp.exp(-z))


@vouches(
    "erm",
    r"\begin{aligned} \hat R(w) &= -\frac{1}{n}\sum_i \log P(y_i \mid x_i, w) \\ &= -\frac{1}{n}\log\prod_i P(y_i \mid x_i, w) \\ &= -\frac{1}{n}\log L(w) \end{aligned}",
    r"\begin{aligned} \operatorname{loss} &= -y\log q - (1-y)\log(1-q) \\ &= \log(1+e^z) - yz \end{aligned}",
    r"\begin{aligned} \frac{\partial\hat R}{\partial w_0} &= \frac{1}{n}\sum_i (q_i - y_i) \\ \frac{\partial\hat R}{\partial w_1} &= \frac{1}{n}\sum_i (q_i - y_i)\,x_i \end{aligned}",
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
    r"\begin{aligned} \operatorname{loss} &= \log\sum_k e^{z_k} - \sum_k y_k z_k \\ \frac{\partial\operatorname{loss}}{\partial z_j} &= q_j - y_j \end{aligned}",
)
def test_softmax():
    scores = sp.symbols("z1:4", real=True)
    total = sum(map(sp.exp, scores))
    for true in scores:
        loss = -sp.log(sp.exp(true) / total)
        assert same(loss, sp.log(total) - true)
        assert all(same(loss.diff(z), sp.exp(z) / total - int(z == true)) for z in scores)


@vouches(
    "erm",
    r"\begin{aligned} \hat R(w) &= 9 - 8w + 2w^2 \\ \hat R'(w) &= -8 + 4w = 0 \iff w = 2 \end{aligned}",
    r"\hat w = \frac{\sum_i x_i y_i}{\sum_i x_i^2}",
)
def test_least_squares_and_the_walk_downhill():
    w = sp.Symbol("w")
    risk = sum((FEED * w - GROWTH) ** 2) / 10
    assert same(risk, 9 - 8 * w + 2 * w**2) and same(risk.diff(w), -8 + 4 * w)
    assert [risk.subs(w, 1), risk.subs(w, 2), stationary(risk, w)] == [3, 1, 2]
    walk = [0]
    for _ in range(3):
        walk.append(float(walk[-1] - 0.1 * risk.diff(w).subs(w, walk[-1])))
    assert walk == approx([0, 0.8, 1.28, 1.568])
    for rng in seeded():
        x, y = rng.normal(size=(2, 6))
        assert np.linalg.lstsq(x[:, None], y)[0] == approx([x @ y / (x @ x)])
