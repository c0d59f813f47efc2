import statistics
from fractions import Fraction
from math import comb

import numpy as np
from pytest import approx
from scipy.integrate import quad
from scipy.special import expit
from scipy.stats import binom

from support import printed_numbers, snippet


def test_each_loss_finds_its_summary():
    table = np.array(printed_numbers(snippet("beyond-the-mode/three_losses"))[1:])
    beliefs = [1] * 4 + [2] * 3 + [6] * 3
    expected = [statistics.mode(beliefs), statistics.median(beliefs), statistics.mean(beliefs)]
    assert table[table[:, 1:].argmin(axis=0), 0] == approx(expected)
    assert table[2, 3] == approx(statistics.pvariance(beliefs))


def test_placenta_previa_matches_gelman():
    run = snippet("beyond-the-mode/placenta")
    assert printed_numbers(run)[:2] == [[0.415, 0.477], [0.415, 0.477]]
    assert run.rarer == approx(binom.sf(437, 981, 0.485))  # the Beta's tail is a binomial's


def test_prediction_agrees_with_sums_and_integrals():
    run = snippet("beyond-the-mode/prediction")

    def few(p):
        return sum(comb(20, k) * p**k * (1 - p) ** (20 - k) for k in range(9))

    assert run.few_plug_in == approx(few(Fraction(7, 10)))
    assert run.few_averaged == approx(quad(lambda p: few(p) * 1320 * p**7 * (1 - p) ** 3, 0, 1)[0])


def test_the_mode_depends_on_the_coordinate():
    run = snippet("beyond-the-mode/coordinates")
    assert [run.p_map, run.p_map_log_odds] == approx([2 / 7, 1 / 3], abs=1e-4)


def test_bioassay_matches_gelman_and_importance_sampling():
    run = snippet("diagrams/bioassay")
    assert run.mode == approx([0.8466, 7.7488], abs=5e-5)
    assert run.sd.round(1).tolist() == [1.0, 4.9]
    w0, w1 = np.random.default_rng(0).uniform([-6, -10], [14, 70], (500_000, 2)).T
    q = expit(w0[:, None] + np.outer(w1, run.dose))
    weights = np.prod(q**run.deaths * (1 - q) ** (5 - run.deaths), axis=1)
    assert run.mean_slope == approx(np.average(w1, weights=weights), abs=0.15)
    assert np.average(w1 < 0, weights=weights) < 1e-4 < 0.05 < run.negative
