import itertools
import statistics
from fractions import Fraction
from math import log

import sympy as sp
from pytest import approx

from support import printed_numbers, snippet


def test_seven_black_in_ten_gives_exactly_seven_tenths():
    run, p = snippet("mle/balls"), sp.Symbol("p")
    likelihood = p**7 * (1 - p) ** 3
    (peak,) = sp.solve(sp.diff(sp.log(likelihood), p))
    assert peak == sp.Rational(7, 10)
    assert run.p_hat == approx(float(peak), abs=1e-5)
    assert run.ratio == approx(float(likelihood.subs(p, peak) * 2**10))


def test_the_box_agrees_with_exact_fractions_for_every_count():
    best_share = snippet("mle/box").best_share
    shares = [Fraction(black, 10) for black in range(11)]
    for k, n in itertools.combinations(range(22), 2):
        assert best_share(k, n) == approx(max(shares, key=lambda p: p**k * (1 - p) ** (n - k)))
    assert [best_share(2, 3), best_share(1, 21)] == [0.7, 0.1]


def test_horse_kicks_match_von_bortkiewicz():
    run = snippet("mle/horse_kicks")
    assert run.rate == approx(122 / 200)
    assert run.expected.round(1).tolist() == [108.7, 66.3, 20.2, 4.1, 0.6]


def test_only_the_logarithm_survives_underflow():
    run = snippet("mle/underflow")
    assert [run.by_product, run.by_logs] == approx([0.01, 0.7])
    assert run.log_sum.max() == approx(log(7**1400 * 3**600) - 2000 * log(10))


def test_gaussian_mle():
    run = snippet("mle/gaussian")
    expected = statistics.mean(run.readings), statistics.pvariance(run.readings)
    assert (run.mean, run.variance) == approx(expected) == (run.mu, run.sigma**2)


def test_one_reading_has_no_best_width():
    rows = printed_numbers(snippet("mle/one_reading"))
    assert len(rows) == 3
    for sigma, likelihood in rows:
        assert likelihood == approx(statistics.NormalDist(0, sigma).pdf(0), abs=0.05)
