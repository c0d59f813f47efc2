"""The recipes for counts: rate and belief."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy.stats import beta, binom

from published import PLACENTA
from support import snippet

pytestmark = pytest.mark.filterwarnings("error")
nan, inf = np.nan, np.inf


def estimate_rate(*arguments, **options):
    return snippet("recipes/rate").estimate_rate(*arguments, **options)


def smooth_rates(*arguments):
    return snippet("recipes/smoothing").smooth_rates(*arguments)


def test_rate_matches_published_values():
    rate = snippet("recipes/rate").estimate_rate
    for mean, size, published in PLACENTA:
        result = rate(437, 980, mean * size, (1 - mean) * size)
        assert [round(result.low, 3), round(result.high, 3)] == published[1:]
    assert rate(140, 250).map == approx(0.56)
    assert rate(0, 12)[3:] == approx([0.001946, 0.247053], abs=5e-7)
    assert round(rate(4, 14, 1.35615, 8.61506).mean, 3) == 0.223


@pytest.mark.parametrize(
    "k, n, a, b, expected",
    [
        (10, 10, 1, 1, [1, 1, 11 / 12]),
        (1400, 2000, 1, 1, [0.7, 0.7, 1401 / 2002]),
        (10, 10, 0.5, 0.5, [1, 1, 21 / 22]),
        (0, 4, 0.5, 0.5, [0, 0, 0.1]),
        (0, 0, 0.5, 0.5, [nan, nan, 0.5]),
        (0, 0, 1, 1, [nan, nan, 0.5]),
        (0, 0, 1, 0.5, [nan, 1, 2 / 3]),
        (0, 0, 0.5, 1, [nan, 0, 1 / 3]),
        (1, 5, 2, 2, [0.2, 2 / 7, 1 / 3]),
        (np.uint8(200), np.uint8(250), np.uint8(101), 1, [0.8, 6 / 7, 301 / 352]),
    ],
)
def test_rate_on_hard_inputs(k, n, a, b, expected):
    result = estimate_rate(k, n, a, b)
    assert result[:3] == approx(expected, nan_ok=True)
    assert all(isinstance(value, float) for value in result)


def test_rate_intervals_have_equal_tails_at_every_scale():
    rng = np.random.default_rng(0)
    n = np.floor(10 ** rng.uniform(0, 12, 300))
    k = np.floor(n * rng.random(300) ** 8)
    result = estimate_rate(pd.Series(k), list(n), level=0.9)
    assert binom.sf(k, n + 1, result.low) == approx(0.05, rel=1e-4)
    assert binom.cdf(k, n + 1, result.high) == approx(0.05, rel=1e-4)


def test_rate_where_scipys_quantile_fails():
    assert estimate_rate(999, 10090)[3:] == approx([0.0933, 0.1050], abs=1e-4)
    assert estimate_rate(999, 2e8)[3:] == approx([4.695e-6, 5.315e-6], rel=1e-4)
    n = np.floor(np.geomspace(1000, 1e12, 200))
    for k in (np.full(200, 999), n - 999):
        result = estimate_rate(k, n)
        assert binom.sf(k, n + 1, result.low) == approx(0.025, rel=1e-3)
        assert binom.cdf(k, n + 1, result.high) == approx(0.025, rel=1e-3)


def test_rates_in_a_table_keep_both_labels():
    k = pd.DataFrame([[1, 2], [3, 4]], ["mon", "tue"], ["ads", "email"])
    assert estimate_rate(k, k + 6).table.mle["tue", "ads"] == 3 / 9
    with pytest.raises(ValueError, match="successes and trials differ in their columns"):
        estimate_rate(k, k[["email", "ads"]] + 6)


def test_the_rate_and_belief_pages_examples():
    email, idea = snippet("rate/call").rate.table.loc["email"], snippet("rate/idea")
    assert [idea.mode, idea.mean, idea.low, idea.high] == approx(email.tolist()[1:], abs=1e-4)
    other = snippet("rate/other_ranges")
    assert other.confidence.high == approx(1 - 0.025 ** (1 / 12))
    assert beta.sf(other.informed.high, 4.5, 175) == approx(0.025)
    call, idea = snippet("belief/call"), snippet("belief/idea")
    assert (call.a, call.b) == approx((idea.a, idea.b))
    assert call.mean == approx(estimate_rate(3, 20, call.a, call.b).mean)


BAD_COUNTS = [
    ([-1, 1], [2, 2], "successes"),
    ([0.5, 1], [2, 2], "successes"),
    ([3, 1], [2, 2], "successes"),
    ([nan, 1], [2, 2], "successes"),
    (pd.Series([None, 1], dtype="Int64"), [2, 2], "successes"),
    ([1, 1], [2, inf], "trials"),
    ([1, 1], [2, 2, 2], "successes.*trials"),
    ([], [], "successes"),
]


@pytest.mark.parametrize("recipe", [estimate_rate, smooth_rates])
@pytest.mark.parametrize("k, n, name", BAD_COUNTS)
def test_impossible_counts_are_named(recipe, k, n, name):
    with pytest.raises(ValueError, match=name):
        recipe(k, n)


@pytest.mark.parametrize("name, value", [("a", 0), ("b", inf), ("level", 95), ("level", nan)])
def test_impossible_settings_are_named(name, value):
    with pytest.raises(ValueError, match=f"^{name} "):
        estimate_rate(1, 2, **{name: value})


def test_belief_leaves_equal_tails_at_every_scale():
    from_belief = snippet("recipes/belief").beta_from_belief
    assert from_belief(0.01, 0.05) == approx((4.4850, 162.78), rel=3e-5)
    assert from_belief(0.05, 0.95) == approx((1, 1))
    rng = np.random.default_rng(1)
    cases = [(*np.sort(10 ** rng.uniform(-7, 0, 2)), rng.uniform(0.05, 0.999)) for _ in range(15)]
    cases += [(1e-6, 1.01e-6, 0.99), (1e-6, 1 - 1e-6, 0.5), (0.999998, 0.999999, 0.9)]
    for low, high, mass in [*cases, (0.49999, 0.50001, 0.999999), (1e-12, 0.9, 0.01)]:
        prior = beta(*from_belief(low, high, mass))
        assert [prior.cdf(low), prior.sf(high)] == approx([(1 - mass) / 2] * 2, rel=1e-5)


@pytest.mark.parametrize(
    "arguments, name",
    [((0, 0.5), "low"), ((0.01, 5), "high"), ((0.5, 0.2), "high"), ((0.1, 0.2, 90), "mass")],
)
def test_impossible_beliefs_are_named(arguments, name):
    with pytest.raises(ValueError, match=f"^{name} "):
        snippet("recipes/belief").beta_from_belief(*arguments)
