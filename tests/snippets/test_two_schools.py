import numpy as np
from pytest import approx
from scipy.stats import binom

from support import snippet


def test_the_home_pages_answers_are_the_chapters():
    run, coin = snippet("home/three_answers"), snippet("map/coin")
    assert [run.by_tosses, run.by_both] == approx([coin.p_mle, coin.p_map], abs=5e-4)


def test_frequencies_settle_inside_the_binomial_spread():
    run = snippet("two-schools/frequencies")
    assert np.all(np.abs(run.black.sum(axis=1) - 7000) < 3 * binom.std(10_000, 0.7))
    assert run.first_ten[0] != run.first_ten[1]  # the misconceptions page relies on it


def test_the_three_boxes_in_whole_numbers():
    ways = np.array([black**7 * (10 - black) ** 3 for black in (3, 5, 7)])
    assert snippet("two-schools/boxes").after == approx(ways / ways.sum())


def test_an_unshaken_box_scatters_as_its_exact_distribution_says():
    run, k = snippet("two-schools/unshaken"), np.arange(1001)
    after_black, after_red = 0.8 + 0.2 * 0.7, 0.2 * 0.7
    black, red = 0.7 * (k == 1), 0.3 * (k == 0)  # the chance of each count, by the last colour
    for _ in range(999):
        black, red = (
            np.roll(after_black * black + after_red * red, 1),
            (1 - after_black) * black + (1 - after_red) * red,
        )
    assert (black + red) @ k == approx(700)
    assert run.real == approx(((black + red) @ (k / 1000 - 0.7) ** 2) ** 0.5, rel=0.04)
    assert run.promised == approx(binom.std(1000, 0.7) / 1000)
