"""The figures' arithmetic against SciPy and the snippets, over seeded sweeps."""

import functools
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from scipy.stats import beta, binom
from sklearn.linear_model import Ridge

from mlemap.deno import bundle
from support import ROOT, snippet


@functools.cache
def bundled(module):
    return bundle([ROOT / f"docs/assets/widgets/maths/{module}.js"])[0]


@pytest.fixture
def call(visit, base):
    page = visit(f"{base}glossary/")
    page.route(
        "**/maths/*.js",
        lambda route: route.fulfill(
            body=bundled(Path(route.request.url).stem), content_type="text/javascript"
        ),
    )

    def each(module, function, cases):
        script = """async ([url, name, cases]) => {
            const module = await import(url);
            return cases.map((values) => module[name](...values));
        }"""
        return page.evaluate(script, [f"{base}maths/{module}.js", function, cases])

    return each


def test_coin(call):
    rng = np.random.default_rng(0)
    counts = np.floor(10 ** rng.uniform(-1, 9, (600, 2)))
    cases = np.c_[counts, 10 ** rng.uniform(-2, rng.choice([2, 9], (600, 1)), (600, 2))].tolist()
    cases += [[10, 0, 0.5, 0.5], [0, 4, 0.5, 0.5], [0, 0, 0.5, 0.5], [0, 0, 1, 1], [0, 12, 1, 1]]
    cases += [[1400, 600, 1, 1], [1, 4, 2, 2], [1e9, 1e9, 1, 1], [1e5, 1e9, 1, 1], [1e9, 0, 1, 1]]
    cases += [[999, 9091, 1, 1], [9091, 999, 1, 1], [999, 2e8, 1, 1]]  # SciPy's quantile fails here
    for (heads, tails, a, b), found in zip(cases, call("beta", "estimates", cases), strict=True):
        expected = snippet("recipes/rate").estimate_rate(heads, heads + tails, a, b)
        assert list(found.values()) == approx(expected, rel=1e-6, abs=1e-300, nan_ok=True)
        width = expected.high - expected.low
        assert [found["low"], found["high"]] == approx(expected[3:], abs=1e-4 * width + 1e-15)
    points = np.linspace(0.01, 0.99, 50)
    for a, b, top in [(1401, 601, 0.7), (11, 1, 1), (1, 4, 0), (1, 1, 0.5), (0.5, 3, points[0])]:
        (drawn,) = call("beta", "relativeDensity", [[a, b, points.tolist()]])
        assert drawn == approx(beta.pdf(points, a, b) / beta.pdf(top, a, b))
    (drawn,) = call("beta", "relativeDensity", [[2e9, 1 + 1e-9, [0.5, 1 - 1e-15]]])
    assert drawn == approx([0, 1], abs=1e-5)  # a mode that rounds to 1, where the density is 0


def test_the_coins_curves_are_drawn_wherever_they_can_be_seen(call):
    shapes = (1 + 10 ** np.random.default_rng(4).uniform(-3, 9, (300, 2))).tolist()
    for (a, b), ends in zip(shapes, call("beta", "bulk", shapes), strict=True):
        peak = beta.pdf((a - 1) / (a + b - 2), a, b)
        assert all(beta.pdf(ends, a, b) < peak / 500), (a, b)


def test_separation(call):
    rng, y = np.random.default_rng(1), [0, 0, 1, 1]
    points = [[1, 2, 3, 4], [1, 2, 2, 3], [0, 2.51, 2.5, 5], [4.98, 5, 4.99, 5], [0, 5, 4.99, 5]]
    points += rng.uniform(0, 5, (150, 4)).round(1).tolist()
    points += [[1, 2.5, 2.499, 2.51], [1, 1, 3.4, 3.4]]
    close = 2.5 + 10 ** rng.uniform(-5, 0, (100, 4)) * rng.choice([-1, 1], (100, 4))
    points += close.tolist()
    cases = [[x, y, tau] for x in points for tau in (1, np.inf)]
    fit = snippet("recipes/logistic").fit_logistic
    for (x, _, tau), found in zip(cases, call("logistic", "fitLogistic", cases), strict=True):
        assert tau == np.inf or abs(found["slope"]) < 1.1  # as the figure's hint says
        try:
            expected = fit(x, y, None if tau == np.inf else tau)
        except ValueError:
            assert found["slope"] == np.inf * np.sign(np.cov(x, y)[0, 1])
        else:
            intercept = found["height"] - found["slope"] * found["centre"]
            assert [intercept, found["slope"]] == approx(np.hstack(expected[:2]), 1e-6, 1e-6)


def test_penalty(call):
    run, rng = snippet("srm/polynomial"), np.random.default_rng(2)
    start = {"x": run.x.tolist(), "y": run.y.tolist(), "sigma": run.sigma}
    samples = call("polynomial", "extended", [[start, n] for n in (10, 11, 40, 300)])
    noise = samples[-1]["y"] - np.sin(2 * np.pi * np.array(samples[-1]["x"]))
    assert noise.std() == approx(run.sigma, rel=0.1)

    def fit(sample, degree, tau):
        (summary,) = call("polynomial", "summarise", [[sample, degree]])
        return call("polynomial", "fitPolynomial", [[summary, tau]])[0]

    for sample, degree in product(samples, range(1, 10)):
        tau = 10 ** rng.uniform(-2, 8)
        found = fit(sample, degree, tau)
        powers = np.arange(1, degree + 1)
        X = np.array(sample["x"])[:, None] ** powers
        model = Ridge((run.sigma / tau) ** 2, solver="svd").fit(X, sample["y"])
        train = np.mean((model.predict(X) - sample["y"]) ** 2)
        test = np.mean((model.predict(run.new_x[:, None] ** powers) - run.truth) ** 2) + 0.09
        assert [found["train"], found["test"]] == approx([train, test], abs=1e-6)
    assert fit(start, 0, 1)["weights"] == approx([run.y.mean()])


def test_risk(call):
    def exact(n, a, b, p):
        k = np.arange(n + 1)[:, None]
        return (binom.pmf(k, n, p) * ((k + a - 1) / (n + a + b - 2) - p) ** 2).sum(axis=0)

    rng = np.random.default_rng(3)
    priors = [
        [int(10 ** rng.uniform(0, 3)), *(10 ** rng.uniform(0, 3, 2)).tolist()] for _ in range(60)
    ]
    for (n, a, b), ends in zip(priors, call("risk", "winningRange", priors), strict=True):
        p = np.array([*ends, np.mean(ends)])
        errors = exact(n, a, b, p)
        assert call("risk", "meanSquaredError", [[n, a, b, x] for x in p.tolist()]) == approx(
            errors
        )
        assert errors[:2] == approx(exact(n, 1, 1, p)[:2]) and errors[2] < exact(n, 1, 1, p)[2]


def test_ranking(call):
    run = snippet("smoothing/ranking")
    items = {"likes": run.likes.tolist(), "votes": run.votes.tolist(), "prior_mean": 0.7}
    cases = [[items, s, by] for s in np.geomspace(0.1, 1e4, 20).tolist() for by in ("mean", "low")]
    for (_, s, by), rows in zip(cases, call("ranking", "leaderboard", cases), strict=True):
        posterior = beta(run.likes + 0.7 * s, run.votes - run.likes + 0.3 * s)
        score = posterior.mean() if by == "mean" else posterior.ppf(0.025)
        assert [row[by] for row in rows] == approx(np.sort(score)[::-1])
        assert [row["n"] for row in rows] == run.votes[np.argsort(-score)].tolist()


def test_em(call):
    plain, with_prior = snippet("hidden-variables/mixture"), snippet("hidden-variables/with_prior")
    x, rng = plain.x.ravel().tolist(), np.random.default_rng(0)
    starts = [(6, 0, 2, False), (6.22, 2, 0.1, True), (6.22, 2, 0.1, False)]
    starts += [(*rng.uniform(-1, 7, 2), rng.uniform(0.1, 3), i % 2) for i in range(200)]
    starts += product((-1, 7), (-1, 7), (0.1, 3), (False, True))

    def bell(mean, variance):
        return {"weight": 0.5, "mean": mean, "variance": variance}

    cases = [[x, [bell(a, sd**2), bell(b, 4)], 100, prior] for a, b, sd, prior in starts]
    climbs = call("mixture", "climb", cases)
    for run, climb in zip((plain, with_prior), climbs, strict=False):
        found = [list(bell.values()) for bell in climb[-1]["bells"]]
        assert np.array(found) == approx(np.c_[run.w, run.mu, run.variance])
    assert climbs[0][-1]["height"] == approx(plain.log_likelihood)
    assert climbs[2][-1]["height"] == np.inf
    for (*_, prior), climb in zip(starts, climbs, strict=True):
        heights = [step["height"] for step in climb]
        assert all(np.diff(heights) > -1e-9) and (heights[-1] < np.inf or not prior)
