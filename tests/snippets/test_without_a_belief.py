from math import log

import numpy as np
from pytest import approx

from support import snippet


def test_baseball_matches_efron_and_morris():
    run = snippet("without-a-belief/baseball")
    assert np.round([run.centre, run.kept, run.shrunk[0]], 3).tolist() == [0.265, 0.212, 0.294]
    assert (round(run.gain, 1), run.closer) == (3.5, 16)


def test_vapniks_bound_holds_and_chooses_well():
    run = snippet("without-a-belief/vapnik")
    for bins, empirical in zip(run.bins, run.empirical, strict=True):
        place = (run.x * bins).astype(int)
        votes = np.bincount(place, 2 * run.y - 1, bins) > 0
        assert empirical == approx(np.mean(votes[place] != run.y))
    slack = 2 * run.n * (run.bound - run.empirical) ** 2
    assert slack == approx([log(2 ** int(bins) * 200) for bins in run.bins])
    assert np.all(run.risk < run.bound)
    assert run.risk[run.bound.argmin()] < min(run.risk) + 0.02 < run.risk[-1]
