"""Each diagram shows what its caption says."""

from math import comb, erf
from statistics import NormalDist

import numpy as np
from pytest import approx
from scipy.optimize import brentq
from scipy.special import expit
from scipy.stats import binom

from algebra import FEED, GROWTH
from support import snippet


def test_the_argument_has_both_pairs_of_answers():
    run = snippet("diagrams/argument")
    assert [run.p_mle, run.p_erm] == approx([7 / 10] * 2, abs=5e-4)
    assert [run.p_map, run.p_srm] == approx([11 / 18] * 2, abs=5e-4)


def test_areas_under_densities():
    run = snippet("diagrams/density")
    assert [run.flat_area, run.bell_area] == approx([0.2, erf(0.05 / 0.08 / 2**0.5)])
    run = snippet("diagrams/distributions")
    areas = [np.trapezoid(density, x) for x, density in run.curves]
    assert [*map(sum, run.bars), *areas] == approx([1] * 6, abs=0.06)  # the tails are cut off
    # A Beta's tail is a binomial's.
    assert snippet("diagrams/every_box").mostly_black == approx(binom.cdf(7, 11, 0.5))


def test_the_first_chapters_pictures_hold_its_data():
    boxes, schools = snippet("two-schools/boxes"), snippet("diagrams/schools")
    assert np.bincount(snippet("diagrams/box").is_black).tolist() == [boxes.red, boxes.black]
    assert schools.shares == boxes.share.tolist() and boxes.black in schools.counts


def test_the_logarithm_keeps_the_peak():
    assert snippet("diagrams/logarithm").best == approx([0.7] * 3)


def test_rows_add_up_to_one_and_columns_do_not():
    table = snippet("diagrams/grid").table
    assert table[3] == approx([comb(3, k) * 0.7**k * 0.3 ** (3 - k) for k in range(4)])
    assert table.sum(axis=1) == approx(1) and abs(table[:, 2].sum() - 1) > 0.2


def test_the_middle_bell_wins():
    run = snippet("diagrams/bells")
    heights = [[NormalDist(centre, 0.5).pdf(x) for x in run.readings] for centre in run.centres]
    assert run.scores == approx(np.prod(heights, axis=1)) and np.argmax(run.scores) == 1


def test_the_bent_coin_wins():
    ways = np.array([900 * 2**10, 99 * 3**10, 4**10])
    assert snippet("diagrams/three_coins").posterior == approx(ways / ways.sum())


def test_imaginary_counts():
    run = snippet("diagrams/ghost_coins")
    assert run.heads / run.tosses == approx(snippet("map/coin").p_map, abs=5e-4)
    assert snippet("diagrams/zero_factor").products == approx([0, 6 * 4 * 3 / 14**4])


def test_the_plants():
    run = snippet("diagrams/noise")
    assert run.slope == approx(np.polyfit(FEED, GROWTH, 1)[0]) and abs(run.misses) == approx(1)
    assert snippet("diagrams/corner").best == approx([40 / (20 + 80), 0])


def test_the_prior_stops_the_slope():
    # By symmetry the curve crosses 1/2 at 2.5, which leaves one equation in the slope.
    slope = brentq(lambda w: expit(-w / 2) + 3 * expit(-1.5 * w) - w, 0, 5)
    assert snippet("diagrams/separation").map_slope == approx(slope)


def test_the_prior_changes_the_winner():
    run, p = snippet("diagrams/scores"), np.array([0.5, 0.6, 0.7])
    assert np.exp(-run.total) == approx(630 * p**11 * (1 - p) ** 7)
    assert [run.from_data.argmin(), run.total.argmin()] == [2, 1]


def test_curvature_gives_the_binomial_spread():
    expected = {n: binom.std(n, 0.7) / n for n in (10, 100)}
    assert snippet("diagrams/curvature").se == approx(expected)


def test_a_long_tail_pulls_on_the_median_and_the_mean():
    mode, median, mean = snippet("diagrams/summaries").best
    assert [mode, binom.sf(1, 11, median), mean] == approx([1 / 10, 1 / 2, 2 / 12], abs=1e-3)


def test_nineteen_intervals_in_twenty_catch_the_truth():
    run = snippet("diagrams/two_intervals")
    is_near = abs(run.girls - 980 * 0.45) < 1.96 * binom.std(980, 0.45)
    assert run.caught == is_near.tolist() and is_near.sum() == 19
