import numpy as np
import pytest
from pytest import approx
from scipy.special import betaln
from scipy.stats import norm

from support import snippet

pytestmark = pytest.mark.filterwarnings("error")


def compare_rates(*arguments, **options):
    return snippet("recipes/compare").compare_rates(*arguments, **options)


def millers_sum(a, b, c, d):
    """P(Beta(c, d) > Beta(a, b)), from Evan Miller's "Formulas for Bayesian A/B Testing"."""
    i = np.arange(c)
    return np.exp(betaln(a + i, b + d) - np.log(d + i) - betaln(1 + i, d) - betaln(a, b)).sum()


def test_the_values_in_cpriors_test_suite():
    compare = snippet("recipes/compare").compare_rates
    assert compare((39, 98), (69, 158)).p_better == approx(0.7262717462, abs=1e-6)
    assert compare((9, 58), (59, 308)).p_better == approx(0.7088919200, abs=1e-6)


def test_no_trials_give_the_triangle():
    end = 1 - 0.05**0.5
    assert compare_rates((0, 0), (0, 0)) == approx([0.5, 0, -end, end, 1 / 6], abs=1e-5)


def test_a_billion_trials_give_the_gaussian():
    result, sd = compare_rates((3e8, 1e9), (3e8 + 2e4, 1e9)), (2 * 0.21 / 1e9) ** 0.5
    gain = norm(2e-5, sd)
    assert result.p_better == approx(gain.sf(0), abs=1e-4)
    loss = sd**2 * gain.pdf(0) - 2e-5 * gain.cdf(0)
    assert result[1:] == approx([2e-5, *gain.interval(0.95), loss], abs=sd / 1000)


@pytest.mark.parametrize("a, b", [(1, 1), (0.5, 0.5), (1e-3, 1e-3), (1e-3, 30), (1e12, 1e12)])
@pytest.mark.parametrize("arm", [(0, 0), (0, 1e12), (1e12, 1e12), (999, 10090)])
def test_equal_arms_are_an_even_bet(arm, a, b):
    result = compare_rates(arm, arm, a, b)
    assert result.p_better == approx(0.5, abs=1e-4) and result.difference == 0


@pytest.mark.parametrize(
    "arguments, name",
    [
        ([(10, 3), (1, 2)], "control"),
        ([(1, 2), (0.5, 2)], "variant"),
        ([(1, 2), (1, 2, 3)], "variant"),
        ([0.3, 0.4], "control"),
        ([(1, 2), (1, 1e13)], "variant"),
        ([(1, 2), (1, 2), 0], "a"),
        ([(1, 2), (1, 2), 1, [1, 2]], "b"),
        ([(1, 2), (1, 2), 1, 1, 95], "level"),
    ],
)
def test_impossible_input_is_named(arguments, name):
    with pytest.raises(ValueError, match=f"^{name} "):
        compare_rates(*arguments)


def test_the_intervals_overlap_and_yet_b_is_better():
    result, idea = snippet("compare/call").result, snippet("compare/idea")
    assert result.p_better == approx(millers_sum(141, 371, 22, 28), abs=1e-6)
    drawn = [idea.p_better, idea.gain.mean(), idea.low, idea.high]
    assert result[:4] == approx(drawn, abs=5e-4) and result.loss == approx(idea.loss, rel=0.05)
    intervals = snippet("compare/overlap").intervals
    exact = snippet("recipes/rate").estimate_rate([140, 21], [510, 48])
    assert np.array([*intervals.values()]) == approx(np.c_[exact.low, exact.high], abs=1e-4)
    assert intervals["B"][0] < intervals["A"][1]


def test_peeking_keeps_the_posterior_honest_and_multiplies_false_alarms():
    run, rng = snippet("compare/peeking"), np.random.default_rng(1)
    # A test stops with p_better a little over 0.95, and that is how often it is right.
    assert 0.95 < run.truly_better < 0.98
    # With equal rates, the gap between the counts is a Gaussian random walk.
    n = 200 * np.arange(1, 21)
    z = rng.normal(size=(50_000, 20)).cumsum(axis=1) * np.sqrt(200 / (n + 200))
    wins = z > norm.ppf(0.95)
    assert [run.once, run.daily] == approx([wins[:, -1].mean(), wins.any(1).mean()], abs=0.015)


def test_the_prior_speaks_for_an_unseen_page():
    run, rng = snippet("compare/prior"), np.random.default_rng(0)
    assert run.uniform.p_better == approx(1 - 101 / 10_002, abs=1e-4)
    wins = rng.beta(2, 198, 10**6) > rng.beta(102, 10_098, 10**6)
    assert run.informed.p_better == approx(wins.mean(), abs=2e-3)
