from fractions import Fraction

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import minimize_scalar
from scipy.stats import beta

from support import printed_numbers, snippet


def searched_mode(A, B):
    return minimize_scalar(lambda p: -beta.logpdf(p, A, B), bounds=(0, 1)).x


def test_ten_heads():
    run = snippet("map/coin")
    assert (run.p_mle, run.p_map) == approx((1, Fraction(7, 9)))
    assert run.map_estimate(10, 0, 2, 2) == approx(Fraction(11, 12))


def test_map_lies_between_a_half_and_one_for_every_symmetric_hump():
    map_estimate = snippet("map/coin").map_estimate
    for a in 1 + 10 ** np.random.default_rng(0).uniform(-6, 6, 200):
        assert 0.5 < map_estimate(10, 0, a, a) < 1
        assert map_estimate(10, 0, a, a) == approx(searched_mode(10 + a, a), abs=2e-5)


def test_the_condition_for_a_lopsided_prior_is_exact():
    map_estimate = snippet("map/coin").map_estimate
    for a, b in 10 ** np.random.default_rng(1).uniform(-1, 2, (2000, 2)):
        assert (0.5 < map_estimate(10, 0, a, b) < 1) == (1 < b < a + 10)


@pytest.mark.parametrize(
    "heads, tails, a, mode",
    [(10, 0, 0.5, 1), (0, 4, 0.5, 0), (0, 0, 0.5, np.nan), (0, 0, 1, np.nan), (1, 4, 2, 2 / 7)],
)
def test_modes_on_the_boundary_or_missing(heads, tails, a, mode):
    assert snippet("map/coin").map_estimate(heads, tails, a, a) == approx(mode, nan_ok=True)


def test_fading_paths_are_posterior_modes():
    run = snippet("map/fading")
    for (a, b), path in zip(run.priors, run.estimates, strict=True):
        modes = [searched_mode(0.7 * n + a, 0.3 * n + b) for n in run.n[::10]]
        assert path[::10] == approx(modes, abs=2e-5)


def test_naive_bayes_matches_li_hang():
    run = snippet("map/naive_bayes")
    scores = [str(run.score(label, "2S", c, 15)) for c in (0, 1) for label in "+-"]
    assert scores == ["1/45", "1/15", "5/153", "28/459"]
    hidden = [run.score("-", "3L", c, 14) for c in (0, 1)]
    assert hidden == [0, Fraction(5 + 1, 14 + 2) * Fraction(0 + 1, 5 + 3) ** 2]
    assert (run.x1[14], run.x2[14], run.y[14]) == ("3", "L", "-")
    assert [9 * run.smoothed(word, "aaab", 5, 1) for word in "abcde"] == [4, 2, 1, 1, 1]


def test_a_wrong_prior_yields_and_a_zero_prior_does_not():
    last = [line[-1] for line in printed_numbers(snippet("map/bad_priors"))]
    assert len(last) == 9
    for heads, stubborn, closed in zip(last[::3], last[1::3], last[2::3], strict=True):
        assert stubborn == approx((heads + 1) / (heads + 20), abs=1e-3)
        assert closed == 0.6
