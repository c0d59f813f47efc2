import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy.optimize import linprog
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from published import DAMAGE, TEMPERATURE
from support import snippet

pytestmark = pytest.mark.filterwarnings("error")


def fitted(*arguments, **options):
    fit = snippet("recipes/logistic").fit_logistic(*arguments, **options)
    return np.append(fit.intercept, fit.coef), np.append(fit.intercept_se, fit.coef_se)


def test_published_fits():
    challenger = snippet("recipes/logistic").fit_logistic(TEMPERATURE, DAMAGE)
    assert np.hstack(challenger) == approx([15.0429, -0.2322, 7.3786, 0.1082], abs=5e-5)
    spector = sm.datasets.spector.load_pandas()
    w, se = fitted(spector.exog, spector.endog)
    assert w == approx([-13.0213, 2.8261, 0.0952, 2.3787], abs=5e-5)
    assert se == approx([4.9313, 1.2629, 0.1416, 1.0646], abs=5e-5)
    deaths = (np.arange(5) < np.array([[0], [1], [3], [5]])).ravel()
    w, se = fitted(np.repeat([-0.86, -0.30, -0.05, 0.73], 5), deaths)
    assert w == approx([0.8466, 7.7488], abs=5e-5) and se.round(1).tolist() == [1.0, 4.9]


@pytest.mark.parametrize("offset, unit", [(0, 1), (1_700_000_000, 1), (0, 1e-100), (5e99, 1e100)])
def test_two_groups_in_any_units(offset, unit):
    w, se = fitted(offset + unit * np.repeat([0, 1], 4), [1, 0, 0, 0, 1, 1, 1, 0])
    assert (w[1] * unit, se[1] * unit) == approx((np.log(9), (8 / 3) ** 0.5))


@pytest.mark.parametrize("x", [[1, 2, 3, 4], [1, 2, 2, 3], [0, 0, 0, 1], [0.1, 0.7, 0.7, 1e9]])
def test_separation_is_named_with_its_remedy(x):
    with pytest.raises(ValueError, match="separation.*prior_sd"):
        fitted(x, [0, 0, 1, 1])
    assert np.isfinite(fitted(x, [0, 0, 1, 1], prior_sd=1000)).all()


def test_separation_agrees_with_linear_programming():
    rng, outcomes = np.random.default_rng(0), []
    for _ in range(400):
        n, d = rng.integers(8, 30), rng.integers(1, 5)
        X = rng.integers(0, rng.integers(2, 6), (n, d))
        y = rng.random(n) < expit((X - X.mean(0)) @ rng.normal(0, 2, d))
        signed = np.c_[np.ones(n), X] * (2 * y - 1)[:, None]
        if y.std() == 0 or np.linalg.matrix_rank(signed) <= d:
            continue
        outcomes.append(linprog(-signed.sum(0), -signed, np.zeros(n), bounds=(-1, 1)).fun < -1e-6)
        X = X * 10.0 ** rng.integers(-6, 7, d)
        if outcomes[-1]:
            with pytest.raises(ValueError, match="separation"):
                fitted(X, y)
        else:
            assert expit(np.c_[np.ones(n), X] @ fitted(X, y)[0]).sum() == approx(y.sum())
    assert 100 < sum(outcomes) < len(outcomes) - 100


def test_a_large_but_finite_mle_is_returned():
    x = np.arange(100_000.0)
    y = x > 70_000
    y[[70_000, 70_001]] = True, False
    near = slice(69_950, 70_050)
    reference = sm.Logit(y[near], sm.add_constant(x[near] - 70_000)).fit(disp=0)
    assert fitted(x / 1e5, y)[0][1] == approx(reference.params[1] * 1e5)
    assert fitted([1, 2, 3, 4, 1e12], [0, 1, 0, 1, 1])[0] == approx(fitted(x[1:5], [0, 1, 0, 1])[0])
    assert fitted([-1, 1e-9, 0, 1], [0, 0, 1, 1])[0][1] == approx(np.log(4e9), rel=1e-4)


def test_priors_on_hard_inputs():
    assert fitted([1, 2, 3, 4], [0, 0, 1, 1], prior_sd=1)[0][1] == approx(0.958286)
    w, se = fitted(np.zeros(10), [1] * 9 + [0], prior_sd=2)
    assert [expit(w[0]), w[1], se[1]] == approx([0.9, 0, 2])


@pytest.mark.parametrize("scale", [1, 1e7])
def test_collinear_columns_need_a_prior(scale):
    x = TEMPERATURE * scale
    with pytest.raises(ValueError, match="collinearity"):
        fitted(np.c_[x, 0.1 * x], DAMAGE)
    w, _ = fitted(np.c_[x, 0.1 * x], DAMAGE, prior_sd=1)
    assert w[1] + 0.1 * w[2] == approx(fitted(x, DAMAGE, prior_sd=1.01**0.5)[0][1])


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_statsmodels_and_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(3, rng.uniform(0.1, 5, 4), (300 * 3 ** (seed % 4), 4))
    y = rng.random(len(X)) < expit((X - 3) @ rng.normal(0, 0.4, 4) - 1)
    reference = sm.Logit(y, sm.add_constant(X)).fit(disp=0)
    w, se = fitted(pd.DataFrame(X), pd.Series(y))
    assert w == approx(reference.params) and se == approx(reference.bse)
    model = LogisticRegression(alpha=1 / 0.04, solver="newton-cholesky", tol=1e-12).fit(X, y)
    w, se = fitted(X, y, prior_sd=0.2)
    assert w == approx(np.append(model.intercept_, model.coef_))
    hessian = np.diag([0, 25, 25, 25, 25]) - reference.model.hessian(w)
    assert se == approx(np.sqrt(np.diag(np.linalg.inv(hessian))))


@pytest.mark.parametrize(
    "X, y, prior_sd, name",
    [
        ([1, np.nan], [0, 1], None, "X"),
        ([1, np.inf], [0, 1], 1, "X"),
        ([1, 2, 3], [0, 1], None, "X and y"),
        ([], [], None, "X"),
        ([1, 2], [1, 1], 1, "y"),
        ([1, 2], [-1, 1], None, "y"),
        ([1, 2], [0, 1], 0, "prior_sd"),
        ([1, 2], [0, 1], np.nan, "prior_sd"),
    ],
)
def test_impossible_input_is_named(X, y, prior_sd, name):
    with pytest.raises(ValueError, match=f"^{name} "):
        fitted(X, y, prior_sd)


def test_intervals_odds_ratios_and_predictions_agree_with_statsmodels():
    run = snippet("logistic/call")
    reference = sm.Logit(run.y, sm.add_constant(run.X)).fit(disp=0)
    assert run.model.table.index.tolist() == ["intercept", "age", "bmi", "bp"]
    assert run.model.intervals(0.8)[["low", "high"]].to_numpy() == approx(reference.conf_int(0.2))
    ratios = np.exp(np.c_[reference.params, reference.conf_int()][1:])
    assert run.model.odds_ratios().to_numpy() == approx(ratios)
    assert run.model.predict(run.X).to_numpy() == approx(reference.predict())
    assert run.model.table.low["age"] < 0 < run.model.table.high["age"]
    idea = snippet("logistic/idea")
    assert np.c_[idea.w, idea.se] == approx(run.model.table[["coef", "se"]].to_numpy())


def test_the_pages_separated_customers():
    run = snippet("logistic/separation")
    assert run.printed.startswith("separation: in X, ['complained'] splits")
    reference = LogisticRegression(alpha=1 / 2.5**2, tol=1e-12).fit(run.X, run.y)
    assert run.model.coef == approx(reference.coef_[0], rel=1e-5)


def test_an_error_names_the_columns_at_fault():
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(200, 4)), columns=["a", "b", "c", "d"])
    y = rng.random(200) < 0.5
    for table, outcome, message in [
        (X.assign(c=X.a - 2 * X.b), y, "collinearity: X column 'c'"),
        (X.assign(b=5), y, "collinearity: X column 'b'"),
        (X.assign(d=y + X.d / 100), y, r"separation: in X, \['d'\]"),
        (X, X.a > X.c, r"separation: in X, \['a', 'c'\]"),
        (X, np.where(y, "yes", "no"), 'y == "yes"'),
    ]:
        with pytest.raises(ValueError, match=message):
            fitted(table, outcome)


def test_the_exact_interval_by_weighting_draws_from_the_prior():
    run, exact = snippet("logistic/separation"), snippet("logistic/lopsided")
    rng = np.random.default_rng(0)
    slopes, intercepts = rng.normal(0, 2.5, (10**6, 2)), rng.uniform(-30, 10, (10**6, 1))
    q = expit(intercepts + slopes @ run.X.to_numpy().T)
    weights = np.where(run.y, q, 1 - q).prod(axis=1)
    ends = np.quantile(slopes[:, 1], [0.025, 0.975], weights=weights, method="inverted_cdf")
    assert [exact.low, exact.high] == approx(ends, abs=0.1)
    row = run.model.table.loc["complained"]
    assert row.low < 0 < exact.low and row.high < exact.high
