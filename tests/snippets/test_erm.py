import statistics

import numpy as np
from pytest import approx
from scipy.integrate import quad
from scipy.interpolate import BarycentricInterpolator
from scipy.optimize import brentq
from scipy.special import expit

from published import DAMAGE, TEMPERATURE
from support import printed_numbers, snippet


def test_challenger_matches_the_published_fit_both_ways():
    run = snippet("erm/challenger")
    assert sorted(zip(run.x, run.y, strict=True)) == sorted(zip(TEMPERATURE, DAMAGE, strict=True))
    assert run.w_erm == approx([15.0429, -0.2322], abs=2e-4)
    assert run.w_mle == approx([15.0429, -0.2322], abs=2e-4)
    assert 2 * 23 * run.mean_log_loss(run.w_erm, run.x, run.y) == approx(20.315, abs=5e-4)
    assert run.mean_log_loss([-800, 0], np.zeros(1), np.ones(1)) == 800


def test_the_losses_choose_the_mean_and_the_median():
    run = snippet("erm/outlier")
    assert run.by_square == approx(statistics.mean(run.y))
    assert run.by_absolute == approx(statistics.median(run.y))


def test_polynomials_match_bishop():
    run = snippet("erm/polynomial")
    table = {0: [0.19], 1: [0.82, -1.27], 3: [0.31, 7.99, -25.43, 17.37]}
    table[9] = [0.35, 232.37, -5321.83, 48568.31, -231639.30, 640042.26, -1061800.52]
    table[9] += [1042400.18, -557682.99, 125201.43]
    for degree, weights in table.items():
        assert np.allclose(run.fits[degree].convert().coef, weights, rtol=1e-6, atol=0.005)
    assert run.largest_weight == approx(1061800.52)
    for degree, f in [
        (3, np.poly1d(np.polyfit(run.x, run.y, 3))),
        (9, BarycentricInterpolator(run.x, run.y)),
    ]:
        missed = quad(lambda x, f=f: (np.sin(2 * np.pi * x) - f(x)) ** 2, 0, 1)[0]
        assert run.risk[degree] == approx(missed + 0.09, rel=1e-4)


def test_separable_loss_keeps_falling_and_the_prior_stops_the_slope():
    run = snippet("erm/separable")
    # By symmetry the curve crosses 1/2 at 2.5, which leaves one equation in the slope.
    slope = brentq(lambda w: expit(-w / 2) + 3 * expit(-1.5 * w) - w, 0, 5)
    assert run.map_slope == approx(slope) == approx(0.958286)
    assert run.losses[0] > run.losses[1] > run.losses[2] > 0


def test_more_data_follows_the_theory_of_least_squares():
    for n, train, risk in printed_numbers(snippet("erm/more_data")):
        assert train == approx(0.09 * (1 - 10 / n), abs=0.003)
        if n >= 100:
            assert risk == approx(0.09 * (1 + 10 / n), abs=0.003)
