import re
from fractions import Fraction

import numpy as np
import statsmodels.api as sm
from pytest import approx
from scipy.special import expit
from sklearn.naive_bayes import CategoricalNB

from support import markdown, snippet

# Mitchell's table, a column to a line
COLUMNS = ["SSORRROSSRSOOR", "HHHMCCCMCMMMHM", "HHHHNNNHNNNHNH", "WSWWWSSWWWSSWS"]
PLAY = np.array(list("NNYYYNYNYYYYYN"))
DAYS = ["".join(day) for day in zip(*COLUMNS, strict=True)]


def stays_in(days, today):
    codes = np.array([list(day.encode()) for day in [*days, today]])
    return CategoricalNB(alpha=1e-12).fit(codes[:-1], PLAY).predict_proba(codes[-1:])[0, 0]


def test_the_tennis_days_are_mitchells():
    for run in (snippet("naive-bayes/tennis"), snippet("naive-bayes/smoothed")):
        assert [run.played, run.stayed_in] == [list(np.array(DAYS)[y == PLAY]) for y in "YN"]
    values = [(0, "S"), (0, "O"), (0, "R"), (1, "C"), (2, "H"), (3, "S")]
    counts = [
        [sum(day[i] == value for day in days) for days in (run.played, run.stayed_in)]
        for i, value in values
    ]
    shown = re.findall(r"^\| \w+ \| (\d) \| (\d) \|$", markdown("naive-bayes"), re.MULTILINE)
    assert np.array(shown[:6], int).tolist() == counts
    assert snippet("diagrams/class_and_features").counts == [counts[i][0] for i in (0, 3, 4, 5)]


def test_the_published_scores():
    run = snippet("naive-bayes/tennis")
    assert run.scores == approx([1 / 189, 18 / 875])
    assert [run.stays_in, stays_in(DAYS, "SCHS")] == approx([486 / 611] * 2)


def test_alpha_is_a_pseudo_count_for_the_features_alone():
    def score(total, counts, alpha):
        chances = (np.array(counts) + alpha) / (total + alpha * np.array([3, 3, 2, 2]))
        return total * chances.prod()

    odds = [score(5, [0, 1, 4, 3], a) / score(9, [4, 3, 3, 3], a) for a in (0.001, 1, 2)]
    assert snippet("naive-bayes/smoothed").stays_in == approx([x / (1 + x) for x in odds])


def test_the_published_reviews():
    run = snippet("naive-bayes/reviews")
    assert [run.bad, run.good] == approx([Fraction(3, 49130), Fraction(4, 121945)])
    assert run.model.feature_count_.sum(axis=1).tolist() == [14, 9]
    assert len(run.counter.vocabulary_) == 20


def test_two_bells_give_the_logistic_curve():
    run = snippet("diagrams/two_bells")
    low, high = run.means
    assert [low, high] == approx([1.326, 2.026])  # Fisher's table
    assert run.variance == approx(run.widths.var(axis=1).mean())
    assert run.chance == approx(expit((high - low) * (run.x - (low + high) / 2) / run.variance))


def test_gda_and_logistic_regression_differ():
    run = snippet("naive-bayes/iris")
    classes = [run.X[run.y == y] for y in (0, 1)]
    covariance = np.mean([np.cov(X.T, bias=True) for X in classes], axis=0)
    weights = np.linalg.solve(covariance, classes[1].mean(axis=0) - classes[0].mean(axis=0))
    assert run.gda == approx(weights) and weights[3] == approx(12.64, abs=0.005)
    assert run.logistic == approx(sm.Logit(run.y, sm.add_constant(run.X)).fit().params[1:], 1e-3)


def test_copies_of_a_feature():
    copied = [([day + day[2] * n for day in DAYS], "SCHS" + "H" * n) for n in (0, 1, 3, 7)]
    assert snippet("naive-bayes/copies").stays_in == approx([stays_in(*case) for case in copied])
