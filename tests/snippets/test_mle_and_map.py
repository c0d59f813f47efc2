from fractions import Fraction

import numpy as np
from pytest import approx

from support import printed_numbers, snippet


def test_scores_add_and_estimates_do_not():
    run = snippet("mle-and-map/one_term")
    assert run.p_map == approx(11 / 18, abs=5e-4)
    assert run.wrong_sum == approx(Fraction(7, 10) + 630 * Fraction(21, 100) ** 4)


def test_the_gap_falls_as_one_over_n():
    run = snippet("mle-and-map/gap")
    assert 0.7 - run.gap == approx((0.7 * run.n + 4) / (run.n + 8))
    slopes = np.diff(np.log([run.gap, run.miss])[:, -2:]) / np.diff(np.log(run.n[-2:]))
    assert slopes.ravel() == approx([-1, -0.5], abs=1e-3)


def test_a_fixed_lambda_never_lets_go():
    for n, falling, fixed in printed_numbers(snippet("mle-and-map/fixed_penalty"))[1:]:
        assert [falling, fixed] == approx([(0.7 * n + 4) / (n + 8), 11 / 18], abs=6e-4)
