from math import erf, pi

from pytest import approx

from support import snippet


def test_the_raffle():
    run = snippet("probability/raffle")
    assert [run.mean, run.variance] == approx([(0 + 0 + 2 + 6) / 4, (4 + 4 + 0 + 16) / 4], abs=0.03)


def test_a_chance_a_density_and_an_area():
    run = snippet("probability/families")
    assert [run.chance, run.density] == approx([3 * 0.7 * 0.7 * 0.3, 10 / (2 * pi) ** 0.5])
    assert run.area == approx(erf(1.96 / 2**0.5))
