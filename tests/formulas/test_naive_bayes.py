import numpy as np
import sympy as sp
from pytest import approx
from scipy.optimize import minimize
from scipy.special import softmax
from scipy.stats import dirichlet, multinomial, poisson
from sklearn.naive_bayes import CategoricalNB
from sympy.stats import Normal, density

from algebra import same, sigma, vouches


def maximise(log_likelihood):
    """Over three chances that add up to 1."""
    return softmax(minimize(lambda z: -log_likelihood(softmax(z)), np.zeros(3), tol=1e-10).x)


@vouches(
    "naive-bayes",
    r"\ell = 2\log p_1 + 4\log p_2 + 3\log p_3",
    r"\frac{2}{p_1} = \frac{4}{p_2} = \frac{3}{p_3}",
    r"\hat p_j = \frac{n_j}{n}",
)
def test_frequencies_are_the_mle():
    counts = np.array([2, 4, 3])
    best = maximise(lambda p: multinomial.logpmf(counts, 9, p))
    assert best == approx(counts / 9, abs=1e-5) and counts / best == approx([9] * 3, abs=1e-3)
    trials = np.random.default_rng(0).dirichlet([1, 1, 1], 10)
    assert np.ptp(multinomial.logpmf(counts, 9, trials) - np.log(trials) @ counts) < 1e-10


@vouches("naive-bayes", r"P(y)\,P(x_1 \mid y) \cdots P(x_4 \mid y)")
def test_the_score_is_scikit_learns_joint_probability():
    rng = np.random.default_rng(0)
    X, y = rng.integers(3, size=(200, 4)), rng.integers(2, size=200)
    scores = [np.mean(y == k) * np.mean(X[y == k] == X[0], axis=0).prod() for k in (0, 1)]
    model = CategoricalNB(alpha=1e-12).fit(X, y)
    assert np.exp(model.predict_joint_log_proba(X[:1]))[0] == approx(scores)


@vouches(
    "naive-bayes",
    r"P(p_1, \dots, p_K) \propto p_1^{a-1} \cdots p_K^{a-1}",
    r"\hat p_j = \frac{n_j + \alpha}{n + K\alpha}",
)
def test_the_dirichlets_mode_and_mean():
    counts = np.array([3, 0, 2])
    for a in (1.5, 2, 7):
        trials = np.random.default_rng(0).dirichlet([1, 1, 1], 10).T
        prior = dirichlet([a] * 3)
        assert np.ptp(prior.logpdf(trials) - (a - 1) * np.log(trials).sum(axis=0)) < 1e-10
        best = maximise(lambda p, prior=prior: counts @ np.log(p) + prior.logpdf(p))
        assert best == approx((counts + a - 1) / (5 + 3 * (a - 1)), abs=1e-5)
        assert best == approx(dirichlet.mean(counts + a - 1), abs=1e-5)


@vouches(
    "naive-bayes",
    r"\begin{aligned} z &= \frac{(x-\mu_0)^2 - (x-\mu_1)^2}{2\sigma^2} \\ &= \frac{\mu_1 - \mu_0}{\sigma^2}\,x + \frac{\mu_0^2 - \mu_1^2}{2\sigma^2} \end{aligned}",
)
def test_two_bells_give_a_line():
    x, mu0, mu1 = sp.symbols("x mu0 mu1", real=True)
    low, high = (density(Normal("x", mean, sigma))(x) for mean in (mu0, mu1))
    squares = ((x - mu0) ** 2 - (x - mu1) ** 2) / (2 * sigma**2)
    line = (mu1 - mu0) / sigma**2 * x + (mu0**2 - mu1**2) / (2 * sigma**2)
    assert same(sp.log(high) - sp.log(low), squares, line)


@vouches(
    "naive-bayes",
    r"\begin{aligned} z &= \log\frac{\lambda_1^x e^{-\lambda_1}}{\lambda_0^x e^{-\lambda_0}} \\ &= x\log\frac{\lambda_1}{\lambda_0} + \lambda_0 - \lambda_1 \end{aligned}",
)
def test_two_poissons_give_a_line():
    x, low, high = np.arange(9), 0.7, 3.1
    z = poisson.logpmf(x, high) - poisson.logpmf(x, low)
    assert z == approx(x * np.log(high / low) + low - high)
