from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy.optimize import minimize
from scipy.stats import beta, betabinom, binom

from published import RATS, TUMOURS
from support import snippet

pytestmark = pytest.mark.filterwarnings("error")
inf = np.inf


def smooth_rates(*arguments):
    return snippet("recipes/smoothing").smooth_rates(*arguments)


@pytest.mark.parametrize(
    "k, n, prior, tolerance",
    [
        (TUMOURS, RATS, (2.304768, 14.079707), 1e-4),  # from the R package BayesGOF
        ([100, 8, 0], [1000, 10, 10], (0.372, 0.913), 1e-3),
        ([0, 1, 3, 40, 12, 0], [2, 1, 50, 200, 300, 0], (2.0226, 15.399), 1e-4),
    ],
)
def test_the_likelihood_alone_peaks_at_the_marginal_mle(k, n, prior, tolerance):
    score = snippet("recipes/smoothing")._beta_binomial(np.array(k), np.array(n))
    found = minimize(lambda t: -score(*np.exp(t)), [0, 0], method="Nelder-Mead", tol=1e-9)
    assert np.exp(found.x) == approx(prior, rel=tolerance)


@pytest.mark.parametrize(
    "k, n, rate",
    [
        ([10, 20, 30], [100, 200, 300], 0.1),
        ([1, 0, 1, 0], [1, 1, 1, 0], 2 / 3),
        ([3], [10], 0.3),
        ([0, 1, 1, 2], [2] * 4, 0.5),
        ([10**8, 2 * 10**8], [10**9, 2 * 10**9], 0.1),
        ([0, 0], [5, 9], 1 / 16),
        ([5, 9], [5, 9], 15 / 16),
        ([1], [1], 2 / 3),
    ],
)
def test_with_no_spread_beyond_chance_every_item_gets_one_rate(k, n, rate):
    rates, a, b = smooth_rates(k, n)
    assert (a, b) == (inf, inf) and rates == approx([rate] * len(k))


def test_real_differences_survive():
    assert smooth_rates([100, 8, 0], [1000, 10, 10]).rates[1] > 0.5
    rates = smooth_rates([0, 5, 0, 7], [4, 5, 3, 7]).rates
    assert 0 < rates[0] < rates[2] < 0.1 and 0.9 < rates[1] < rates[3] < 1


def test_one_lucky_click_is_not_a_sure_thing():
    rates = smooth_rates([1] + [0] * 99, [1] + [100] * 99).rates
    assert rates[0] < 0.5 and rates.min() > 0


@pytest.mark.parametrize("seen_once", [0.6, 0.9])
def test_items_that_share_one_rate_seldom_get_a_high_one(seen_once):
    rng = np.random.default_rng(0)
    views = rng.geometric(seen_once, (150, 100))
    highest = [smooth_rates(rng.binomial(n, 0.05), n).rates.max() for n in views]
    assert np.mean(np.array(highest) > 0.5) <= 0.02


def test_an_unseen_item_gets_the_priors_mean():
    fit = smooth_rates(np.uint8([0, 1, 3, 40, 12, 0]), pd.Series([2, 1, 50, 200, 300, 0]))
    assert fit.rates[-1] == approx(fit.a / (fit.a + fit.b)) == approx(0.116, abs=0.003)
    for trials in ([0, 0], [1e12] * 11):
        with pytest.raises(ValueError, match="^trials"):
            smooth_rates(np.zeros(len(trials)), trials)


@pytest.mark.parametrize("a, b, trials", [(3, 3e6, 10**7), (5e5, 5e5, 10**9), (0.02, 0.5, 30)])
def test_smoothing_recovers_the_prior_at_extreme_scales(a, b, trials):
    rng = np.random.default_rng(2)
    fit = smooth_rates(rng.binomial(trials, rng.beta(a, b, 5000)), np.full(5000, trials))
    assert (fit.a, fit.b) == approx((a, b), rel=0.2)


def test_the_idea_agrees_with_the_recipe():
    call, idea = snippet("smoothing/call").smoothed, snippet("smoothing/idea")
    assert (call.a, call.b) == approx((idea.a, idea.b), rel=1e-4)
    assert call.rates == approx(idea.rates, rel=1e-4)
    assert call.table.rate.idxmax() == "desk"


def test_the_likelihood_alone_overfits_one_click():
    k, n = [1] + [0] * 99, [1] + [100] * 99
    scores = [betabinom.logpmf(k, n, size / 100, size * 0.99).sum() for size in (1e-6, 0.1, 10)]
    assert scores == sorted(scores, reverse=True)


def test_the_simulations_reach_what_theory_allows():
    run = snippet("smoothing/errors")
    least = np.sqrt(np.mean(beta.var(4, 96) * 100 / (100 + run.views)))  # the Bayes risk
    assert run.errors["smoothed"] == approx(least, rel=0.06)
    assert run.errors["smoothed"] < run.errors["raw"] < run.errors["add-one"]
    top = snippet("smoothing/groups").means.loc["top"]
    assert top.together < 0.1 and top.apart == approx(0.2, abs=0.02)


def test_ranking():
    run = snippet("smoothing/ranking")
    assert run.mean[[0, 2]] == approx([Fraction(9, 12), Fraction(1807, 2010)])
    assert run.names[[run.mean.argmax(), run.low.argmax()]].tolist() == ["47/50", "900/1000"]
    assert binom.sf(999, 10091, run.interval(1000, 9092)) == approx([0.025, 0.975])
    one_vote = (run.likes + Fraction(7, 10)) / (run.votes + 1)
    assert one_vote[0] < one_vote[2]
