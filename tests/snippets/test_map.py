from fractions import Fraction

import numpy as np
from pytest import approx
from scipy.optimize import minimize_scalar
from scipy.stats import beta

from support import printed_numbers, snippet


def searched_mode(A, B):
    return minimize_scalar(lambda p: -beta.logpdf(p, A, B), bounds=(0, 1)).x


def test_ten_heads():
    run = snippet("map/coin")
    assert (run.p_mle, run.p_map) == approx((1, Fraction(7, 9)), abs=5e-4)


def test_map_lies_between_a_half_and_one_for_every_symmetric_hump():
    for a in 1 + 10 ** np.random.default_rng(0).uniform(-3, 4, 200):
        assert 0.5 < searched_mode(10 + a, a) < 1 - 1e-5


def test_fading_estimates_are_posterior_modes():
    run = snippet("map/fading")
    for (a, b), row in zip(run.priors, run.estimates, strict=True):
        assert row == approx([searched_mode(0.7 * n + a, 0.3 * n + b) for n in run.n], abs=2e-5)


def test_a_wrong_prior_yields_and_a_zero_prior_does_not():
    rows = printed_numbers(snippet("map/bad_priors"))
    assert len(rows) == 3
    for heads, stubborn, closed in rows:
        assert [stubborn, closed] == approx([(heads + 1) / (heads + 20), 0.6], abs=1e-3)
