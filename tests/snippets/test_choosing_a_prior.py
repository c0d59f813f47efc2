from fractions import Fraction
from math import comb

import numpy as np
import sympy as sp
from pytest import approx
from scipy.stats import betabinom

from published import PLACENTA
from support import printed_numbers, snippet


def test_the_prior_wins_between_the_roots_of_a_quadratic():
    run, p = snippet("choosing-a-prior/risk"), sp.Symbol("p")
    roots = sp.solve((10 * p * (1 - p) + (4 - 8 * p) ** 2) / 18**2 - p * (1 - p) / 10)
    assert [run.low, run.high] == approx(sorted(map(float, roots)), abs=1e-5)
    assert printed_numbers(run) == [[0.245, 0.755]]


def test_sensitivity_matches_gelman():
    rows = printed_numbers(snippet("choosing-a-prior/sensitivity"))
    medians = {size: published[0] for _, size, published in PLACENTA}
    assert [mean for _, mean, _ in rows[1:4]] == [medians[size] for size in (2, 20, 200)]
    for size, mean, _ in rows[5:]:
        assert mean == approx(np.average([0.2, 0.485], weights=[10, size]), abs=5e-4)


def test_both_scores_agree_with_predictions_made_one_at_a_time():
    a = np.array([1, 5, 1000])
    losses = printed_numbers(snippet("choosing-a-prior/leave_one_out"))[1:]
    evidences = printed_numbers(snippet("choosing-a-prior/evidence"))[1:]
    for (k, *loss), (_, *evidence), chosen in zip(losses, evidences, [1000, 5, 1], strict=True):
        tosses = [1] * int(k) + [0] * int(10 - k)

        def score(i, seen, tosses=tosses):
            return betabinom.logpmf(tosses[i], 1, a + sum(seen), a + seen.count(0))

        in_order = sum(score(i, tosses[:i]) for i in range(10))
        left_out = sum(score(i, tosses[:i] + tosses[i + 1 :]) for i in range(10))
        assert evidence == approx(comb(10, int(k)) * np.exp(in_order), abs=5e-4)
        assert loss == approx(-left_out, abs=5e-3)
        assert a[in_order.argmax()] == a[left_out.argmax()] == chosen


def test_the_euro_matches_downey():
    run = snippet("choosing-a-prior/euro")
    assert run.p_value == approx(2 * 0.03321057562002166, rel=1e-10)  # his is one-sided
    assert run.factors[0] == approx(Fraction(2**250, 251 * comb(250, 140)))
    assert run.factors[1] == approx(float(sp.beta(190, 160) / sp.beta(50, 50) * 2**250))


def test_the_counter_examples():
    run, p = snippet("misconceptions/counter_examples"), Fraction(11, 18)
    assert [1 / run.area, run.seen, run.all_black] == approx([1320, 7**7 * 27e-10, 7**10 * 1e-10])
    assert [run.right_log, run.wrong_log] == approx([-6.109, -0.067], abs=5e-4)
    assert [run.flat_in_log_odds, run.posterior_mean] == approx([6 / 8, 2 / 3], abs=1e-4)
    assert run.at_map == approx(p**7 * (1 - p) ** 3, rel=1e-3)
