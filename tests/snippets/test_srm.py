import numpy as np
from pytest import approx
from scipy.optimize import brentq
from scipy.special import expit

from algebra import FEED, GROWTH
from support import printed_numbers, snippet


def ridge_by_formula(X, y, alpha):
    centred = X - X.mean(axis=0)
    w = np.linalg.solve(centred.T @ centred + alpha * np.eye(X.shape[1]), centred.T @ y)
    return y.mean() - X.mean(axis=0) @ w, w


def test_ridge_shrinks_the_plants_slope():
    run = snippet("srm/ridge")
    assert [run.by_formula, run.by_library] == approx([5 / 3, 5 / 3])
    assert [run.x.tolist(), run.y.tolist()] == [FEED.tolist(), GROWTH.tolist()]


def test_the_lasso_shrinks_it_or_drops_it():
    assert printed_numbers(snippet("srm/lasso")) == [[0.1, (40 - 1 / 0.1) / 20], [0.02, 0]]


def test_a_moderate_prior_tames_the_same_polynomial():
    run, overfitted = snippet("srm/polynomial"), snippet("erm/polynomial")
    assert run.y.tolist() == overfitted.y.tolist()
    assert run.risk[0] == approx(overfitted.risk[9], rel=1e-3)
    for tau, curve in zip(run.taus[1:], run.curves[1:], strict=True):
        w0, w = ridge_by_formula(run.x[:, None] ** np.arange(1, 10), run.y, (0.3 / tau) ** 2)
        assert curve == approx(np.polyval([*w[::-1], w0], run.new_x))
    assert run.risk[1] < min(run.risk[0], run.risk[2]) / 3


def test_units_change_the_shrinkage():
    run = snippet("srm/units")
    assert run.in_metres == approx(80 * 0.1 / (0.1 + 1))
    assert run.in_centimetres == approx(80 * 1000 / (1000 + 1))


def test_the_default_is_a_map():
    run = snippet("srm/default_c")
    assert run.by_default == approx(expit(brentq(lambda w: 7 - 10 * expit(w) - w, 0, 1)))
    assert run.without_prior == approx(0.7)
