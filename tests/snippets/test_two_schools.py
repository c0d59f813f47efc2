from fractions import Fraction
from math import comb

import numpy as np
import sympy as sp
from pytest import approx
from scipy.stats import binom

from support import snippet


def test_home_figure_has_both_pairs_of_answers():
    run = snippet("home/argument")
    assert [run.p_mle, run.p_erm] == approx([7 / 10] * 2, abs=5e-4)
    assert [run.p_map, run.p_srm] == approx([11 / 18] * 2, abs=5e-4)


def test_frequencies_settle_inside_the_binomial_spread():
    run = snippet("two-schools/frequencies")
    assert run.spread == approx(binom.std(run.n, 0.7) / run.n)
    assert np.all(np.abs(run.frequency[:, -1] - 0.7) < 3 * run.spread[-1])
    assert run.first_ten[0] != run.first_ten[1]  # the misconceptions page relies on it


def test_both_answers_agree_with_exact_sums_and_integrals():
    run, p = snippet("two-schools/both_ways"), sp.Symbol("p")
    area = sp.lambdify(p, sp.integrate(1320 * p**7 * (1 - p) ** 3, p))
    assert run.p_value == approx(Fraction(sum(comb(10, k) for k in range(7, 11)), 2**10))
    assert run.mostly_black == approx(1 - area(0.5))
    assert [area(run.low), area(run.high)] == approx([0.025, 0.975])
    assert binom.sf(6, 10, run.confidence.low) == approx(0.025)
    assert binom.cdf(7, 10, run.confidence.high) == approx(0.025)


def test_an_unshaken_box_covers_as_its_exact_distribution_says():
    run, k = snippet("two-schools/unshaken"), np.arange(1001)
    after_black, after_red = 0.8 + 0.2 * 0.7, 0.2 * 0.7
    black, red = 0.7 * (k == 1), 0.3 * (k == 0)  # the chance of each count, by the last colour
    for _ in range(999):
        black, red = (
            np.roll(after_black * black + after_red * red, 1),
            (1 - after_black) * black + (1 - after_red) * red,
        )
    assert (black + red) @ k == approx(700)
    tail = binom.sf(k, 1001, 0.7)  # a Beta's tail is a binomial's
    assert run.covered == approx((black + red)[np.abs(tail - 0.5) < 0.475].sum(), abs=0.025)
