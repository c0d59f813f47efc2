import numpy as np
import sympy as sp
from pytest import approx
from scipy.optimize import approx_fprime, minimize
from scipy.special import expit
from scipy.stats import bernoulli, laplace, norm
from sklearn.linear_model import Ridge
from sklearn.metrics import log_loss

from algebra import FEED, GROWTH, n, peak, same, seeded, tau, vouches


@vouches(
    "srm",
    r"\begin{aligned} \hat w_{\mathrm{MAP}} &= \operatorname*{arg\,max}_w L(w)\,P(w) \\ &= \operatorname*{arg\,min}_w \bigl[-\log L(w) - \log P(w)\bigr] \\ &= \operatorname*{arg\,min}_w \Bigl[\hat R(w) - \frac{1}{n}\log P(w)\Bigr] \end{aligned}",
    r"J(w) = -\log P(w), \qquad \lambda = \frac{1}{n}",
)
def test_srm_is_map_when_lambda_is_one_over_n():
    for rng in seeded(3):
        x, y, prior = rng.normal(size=8), np.arange(8) % 2, norm(1, 0.7)

        def joint(w, x=x, y=y, prior=prior):
            return bernoulli.pmf(y, expit(w * x)).prod() * prior.pdf(w)

        def structural_risk(w, x=x, y=y, prior=prior):
            return log_loss(y, expit(w * x)) - prior.logpdf(w) / 8

        assert peak(joint, -4, 4) == approx(peak(lambda w: -structural_risk(w), -4, 4), abs=1e-6)


@vouches("srm", r"\hat w = \frac{\sum_i x_i y_i}{\sum_i x_i^2 + \alpha} = \frac{28}{15}")
def test_three_points():
    x, y = np.array([1, 2, 3]), np.array([2, 4, 6])
    assert Ridge(1, fit_intercept=False).fit(x[:, None], y).coef_[0] == approx(x @ y / (x @ x + 1))
    assert x @ y / (x @ x + 1) == 28 / 15
    assert peak(lambda w: -np.mean((y - w * x) ** 2) - w**2, 0, 3) == approx(28 / 17)


def plants_cost(w, prior):
    return -norm.logpdf(GROWTH, w * FEED).sum() - prior.logpdf(w)


@vouches(
    "srm",
    r"-80 + 40w + 8w = 0 \iff w = \frac{5}{3}",
    r"\frac{90 - 80w + 20w^2}{2} + 2w^2",
    r"\frac{90 - 80w + 20w^2}{2} + \frac{\lvert w\rvert}{s}",
)
def test_the_plants_penalties_are_priors():
    ws = np.array([-1, 1, 1.5, 2])
    squares = 90 - 80 * ws + 20 * ws**2
    assert squares[1:].tolist() == [30, 15, 10]
    for prior, penalty, best in [
        (norm(0, 0.5), 2 * ws**2, 5 / 3),
        (laplace(0, 0.1), abs(ws) / 0.1, 1.5),
        (laplace(0, 0.02), abs(ws) / 0.02, 0),
    ]:
        assert np.ptp([plants_cost(w, prior) for w in ws] - squares / 2 - penalty) < 1e-10
        assert peak(lambda w, prior=prior: -plants_cost(w, prior), -3, 3) == approx(best, abs=1e-6)


@vouches(
    "srm",
    r"\sum_i (y_i - wx_i)^2 + \alpha w^2, \qquad \alpha = \frac{\sigma^2}{\tau^2}",
    r"\begin{aligned} &-2\sum_i x_i(y_i - wx_i) + 2\alpha w = 0 \\ &\hat w = \frac{\sum_i x_i y_i}{\sum_i x_i^2 + \alpha} \end{aligned}",
    r"\begin{aligned} &-2X^\top(y - Xw) + 2\alpha w = 0 \\ &X^\top Xw + \alpha Iw = X^\top y \\ &(X^\top X + \alpha I)\,w = X^\top y \\ &\hat w = (X^\top X + \alpha I)^{-1}X^\top y \end{aligned}",
)
def test_ridge():
    sigma, tau, rng = 0.7, 1.3, np.random.default_rng(0)
    alpha = sigma**2 / tau**2
    for features in (3, 1):
        X, y = rng.normal(size=(9, features)), rng.normal(size=9)

        def cost(w, X=X, y=y):
            return -norm.logpdf(y, X @ w, sigma).sum() - norm.logpdf(w, 0, tau).sum()

        w = rng.normal(size=features)
        slopes = -2 * X.T @ (y - X @ w) + 2 * alpha * w
        assert 2 * sigma**2 * approx_fprime(w, cost) == approx(slopes, abs=1e-4)
        closed = np.linalg.inv(X.T @ X + alpha * np.eye(features)) @ X.T @ y
        assert minimize(cost, w).x == approx(closed, abs=1e-5)
    assert closed == approx(X[:, 0] @ y / (np.sum(X**2) + alpha))


@vouches(
    "srm",
    r"\hat w = \begin{cases} v - t & v > t \\ 0 & -t \le v \le t \\ v + t & v < -t \end{cases}",
)
def test_soft_thresholding():
    w = np.linspace(-4, 4, 8001)
    for rng in seeded(20):
        v, t = rng.uniform(-3, 3), rng.uniform(0, 3)
        expected = v - t if v > t else v + t if v < -t else 0
        assert w[np.argmin((w - v) ** 2 / 2 + t * abs(w))] == approx(expected, abs=1e-3)


@vouches(
    "srm",
    r"\begin{aligned} \gamma &= \frac{1}{n\tau^2} \\ w &\leftarrow (1 - \eta\gamma)\,w - \eta\,\hat R'(w) \end{aligned}",
)
def test_weight_decay():
    w, eta, gamma = *sp.symbols("w eta"), 1 / (n * tau**2)
    risk, penalty = sp.Function("R")(w), -sp.log(sp.exp(-(w**2) / (2 * tau**2))) / n
    assert same(w - eta * (risk + penalty).diff(w), (1 - eta * gamma) * w - eta * risk.diff(w))
