import statistics

import numpy as np
from numpy.polynomial import Polynomial
from pytest import approx
from scipy.integrate import quad
from scipy.interpolate import BarycentricInterpolator
from scipy.special import expit

from published import DAMAGE, TEMPERATURE
from support import printed_numbers, snippet


def test_the_losses_choose_the_mean_and_the_median():
    run = snippet("erm/outlier")
    assert run.by_square == approx(statistics.mean(run.readings))
    assert run.by_absolute == approx(statistics.median(run.readings))


def test_polynomials_match_bishop():
    run = snippet("erm/polynomial")
    table = {0: [0.19], 1: [0.82, -1.27], 3: [0.31, 7.99, -25.43, 17.37]}
    table[9] = [0.35, 232.37, -5321.83, 48568.31, -231639.30, 640042.26, -1061800.52]
    table[9] += [1042400.18, -557682.99, 125201.43]
    for degree, weights in table.items():
        assert np.allclose(
            Polynomial.fit(run.x, run.y, degree).convert().coef, weights, rtol=1e-6, atol=0.005
        )
    for degree, f in [
        (3, np.poly1d(np.polyfit(run.x, run.y, 3))),
        (9, BarycentricInterpolator(run.x, run.y)),
    ]:
        missed = quad(lambda x, f=f: (np.sin(2 * np.pi * x) - f(x)) ** 2, 0, 1)[0]
        assert run.risk[degree] == approx(missed + 0.09, rel=1e-4)


def test_more_data_follows_the_theory_of_least_squares():
    for n, train, risk in printed_numbers(snippet("erm/more_data")):
        assert train == approx(0.09 * (1 - 10 / n), abs=0.003)
        if n >= 100:
            assert risk == approx(0.09 * (1 + 10 / n), abs=0.003)


def test_challenger_matches_the_published_fit():
    run = snippet("erm/challenger")
    flights = zip(run.temperature, run.y, strict=True)
    assert sorted(flights) == sorted(zip(TEMPERATURE, DAMAGE, strict=True))
    assert [run.w0 - 7 * run.w1, run.w1 / 10] == approx([15.0429, -0.2322], abs=1e-4)


def test_separable_loss_keeps_falling():
    rows = printed_numbers(snippet("erm/separable"))
    assert len(rows) == 4
    for slope, loss in rows:
        assert loss == approx(-np.log(expit([slope / 2, 1.5 * slope])).mean(), rel=0.04)
