import numpy as np
import sympy as sp
from pytest import approx
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax
from sympy.stats import Normal, density

from algebra import a, b, c, k, m, n, p, same, tau, vouches


@vouches(
    "language-models",
    r"P(\text{text}) = \prod_i P(x_i \mid x_1, \dots, x_{i-1})",
    r"\text{perplexity} = e^{\text{loss}} = P(\text{text})^{-1/n}",
)
def test_the_chain_rule_and_perplexity():
    joint = np.random.default_rng(0).dirichlet(np.ones(27)).reshape(3, 3, 3)
    given = [joint.sum(axis=(1, 2)), joint[2].sum(axis=1), joint[2, 0]]
    chances = [row[token] / row.sum() for row, token in zip(given, (2, 0, 1), strict=True)]
    assert np.prod(chances) == approx(joint[2, 0, 1])
    assert np.exp(-np.mean(np.log(chances))) == approx(joint[2, 0, 1] ** (-1 / 3))


@vouches(
    "language-models",
    r"q_j = \frac{e^{w_j}}{\sum_k e^{w_k}}",
    r"\frac{1}{n}\Bigl(m\log\sum_k e^{w_k} - \sum_k n_k w_k\Bigr)",
    r"\frac{\partial\hat R}{\partial w_j} = \frac{m\,q_j - n_j}{n}",
    r"w \leftarrow (1 - \eta\gamma)\,w - \eta\,\frac{\partial\hat R}{\partial w}",
    r"q_j = \frac{n_j - w_j/\tau^2}{m}",
)
def test_the_gradient_and_where_decay_rests():
    w, counts, eta = sp.symbols("w1:4", real=True), (a, b, c), sp.Symbol("eta")
    total, m = sum(map(sp.exp, w)), a + b + c
    q = [sp.exp(score) / total for score in w]
    loss = -sum(count * sp.log(chance) for count, chance in zip(counts, q, strict=True)) / n
    assert same(loss, (m * sp.log(total) - a * w[0] - b * w[1] - c * w[2]) / n)
    assert same(loss.diff(w[0]), (m * q[0] - a) / n)
    penalised, gamma = loss - sp.log(density(Normal("w", 0, tau))(w[0])) / n, 1 / (n * tau**2)
    assert same(w[0] - eta * penalised.diff(w[0]), (1 - eta * gamma) * w[0] - eta * loss.diff(w[0]))
    assert same(penalised.diff(w[0]) * n / m, q[0] - (a - w[0] / tau**2) / m)
    assert softmax([2, 1, 0]) == approx([0.67, 0.24, 0.09], abs=0.005)


@vouches(
    "language-models",
    r"\begin{aligned} q_j &= (1 - \varepsilon)\frac{n_j}{m} + \frac{\varepsilon}{K} \\ &= \frac{n_j + \alpha}{m + K\alpha}, \qquad \alpha = \frac{m\varepsilon}{K(1 - \varepsilon)} \end{aligned}",
)
def test_label_smoothing_is_a_pseudo_count_that_grows():
    alpha = m * p / (k * (1 - p))
    assert same((1 - p) * a / m + p / k, (a + alpha) / (m + k * alpha))
    for counts in ([8, 2, 0], [80, 20, 0]):
        targets = 0.9 * np.repeat(np.eye(3), counts, axis=0) + 0.1 / 3
        best = minimize(lambda w, targets=targets: -np.sum(targets * log_softmax(w)), np.zeros(3))
        assert softmax(best.x) == approx([0.753, 0.213, 0.033], abs=5e-4)


def test_no_one_decay_matches_early_stopping():
    c, w = np.array([1, 0.1]), 0
    for _ in range(10):
        w -= 0.1 * c * (w - 1)
    assert w == approx(1 - (1 - 0.1 * c) ** 10)
    assert c / w - c == approx([0.535, 0.946], abs=5e-4)  # the decay that each would need
