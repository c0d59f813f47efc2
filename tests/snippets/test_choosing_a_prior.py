from fractions import Fraction
from math import comb, log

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
    run = snippet("choosing-a-prior/sensitivity")
    for mean, size, published in PLACENTA:
        assert np.round(run.summary(437, 980, mean, size), 3).tolist() == published


def test_both_scores_agree_with_predictions_made_one_at_a_time():
    run = snippet("choosing-a-prior/evidence")
    for k, chosen in [(5, 1000), (7, 5), (9, 1)]:
        tosses = [1] * k + [0] * (10 - k)

        def score(i, seen, tosses=tosses):
            return betabinom.logpmf(tosses[i], 1, run.a + sum(seen), run.a + seen.count(0))

        in_order = sum(score(i, tosses[:i]) for i in range(10))
        left_out = sum(score(i, tosses[:i] + tosses[i + 1 :]) for i in range(10))
        assert run.log_evidence(k) == approx(in_order)
        assert run.leave_one_out(k) == approx(left_out)
        assert run.a[in_order.argmax()] == run.a[left_out.argmax()] == chosen


def test_baseball_matches_efron_and_morris():
    run = snippet("choosing-a-prior/baseball")
    assert np.round([run.centre, run.kept, run.shrunk[0]], 3).tolist() == [0.265, 0.212, 0.294]
    assert (round(run.gain, 1), run.closer) == (3.5, 16)


def test_vapniks_bound_holds_and_chooses_well():
    run = snippet("choosing-a-prior/vapnik")
    for bins, train in zip(run.bins, run.train, strict=True):
        counts = [np.histogram(run.x[run.y == label], bins, (0, 1))[0] for label in (0, 1)]
        assert train == approx(np.minimum(*counts).sum() / run.n)
    slack = 2 * run.n * (run.bound - run.train) ** 2
    assert slack == approx([log(2 ** int(bins) * 200) for bins in run.bins])
    assert np.all((run.risk >= 0.15) & (run.risk < run.bound))
    assert run.risk[run.bound.argmin()] < run.risk.min() + 0.02 < run.risk[-1]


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
