import numpy as np
import statsmodels.api as sm
from pytest import approx
from scipy.special import expit, logit
from scipy.stats import chi2, poisson
from sklearn.linear_model import Lasso, LogisticRegression

from published import DAMAGE, TEMPERATURE
from support import snippet


def test_challenger_agrees_with_statsmodels():
    run = snippet("labs/challenger")
    assert run.risk == approx(expit(15.042902 - 0.232163 * 31))
    held = np.full(23, logit(run.low))
    profile = sm.GLM(DAMAGE, TEMPERATURE - 31, sm.families.Binomial(), offset=held).fit()
    assert profile.deviance - 20.315193 == approx(chi2.ppf(0.95, 1), abs=1e-4)
    for floor, risk in zip([0, 53, 58], run.risks, strict=True):
        fit = sm.Logit(DAMAGE, sm.add_constant(np.maximum(TEMPERATURE, floor))).fit(disp=0)
        assert risk == approx(expit(fit.params @ [1, max(31, floor)]), rel=1e-5)
    assert np.ptp(run.fits) < 0.5 and min(run.risks) > 3 * run.usual_risk
    warm = sm.Logit(DAMAGE[4:], sm.add_constant(TEMPERATURE[4:])).fit(disp=0)
    assert run.warm_risk == approx(expit(warm.params @ [1, 31]), rel=1e-4)


def test_horse_kicks_agree_with_statsmodels_and_the_chi_squared_test():
    run = snippet("labs/horse_kicks")
    assert run.rate == approx(196 / 280)
    reference = sm.NegativeBinomial(run.x, np.ones(280)).fit(disp=0, gtol=1e-9)
    assert run.extra == approx(reference.params[1], abs=1e-4)
    assert run.gain_of(run.x) == approx(reference.llf - poisson.logpmf(run.x, 0.7).sum(), abs=1e-3)
    # In large samples, twice the gain is 0 half the time, and otherwise chi-squared.
    assert run.p_value == approx(chi2.sf(2 * run.gain, 1) / 2, abs=0.03)
    assert run.gain < 1 and run.power < 0.5
    assert run.totals.sum() == 196
    assert run.corps_p_value == approx(chi2.sf(np.sum((run.totals - 14) ** 2) / 14, 13))
    assert run.corps_p_value < 0.02


def test_diabetes_matches_efron_and_supports_its_decision():
    run = snippet("labs/diabetes")
    assert run.size[-1] == approx(3460.00, abs=0.05)
    assert (run.order + 1).tolist() == [3, 9, 4, 7, 2, 10, 5, 8, 6, 1]
    at_1000 = [np.interp(1000, run.size, weights) for weights in run.path]
    assert (np.flatnonzero(at_1000) + 1).tolist() == [3, 4, 7, 9]
    assert run.sigma**2 == approx(sm.OLS(run.y, sm.add_constant(run.X)).fit().scale)
    assert run.errors["ridge 30"] < run.errors["lasso 30"] < run.errors["least squares 30"] - 3
    assert np.ptp([error for name, error in run.errors.items() if "350" in name]) < 0.5
    assert Lasso(alpha=1).fit(run.Z, run.y).coef_[0] == 0 and run.kept[0] > 0.5
    assert run.noise_kept > 0.5
    assert min(run.scales) < 10 and max(run.scales) == np.inf


def test_the_things_to_try_with_challenger():
    run = snippet("labs/challenger")
    assert run.coldest_risk == approx(expit(15.042902 - 0.232163 * 53), abs=1e-5)
    assert run.interval(53)[0] < run.low
    model = LogisticRegression(alpha=1 / run.tau**2, tol=1e-10).fit(TEMPERATURE[:, None], DAMAGE)
    assert run.shrunk_risk == approx(model.predict_proba([[31]])[0, 1], abs=1e-5)
    assert 0.5 < run.shrunk[1] / run.w[1] < 0.6


def test_the_things_to_try_with_the_horse_kicks():
    run = snippet("labs/horse_kicks")
    assert run.four_or_more == approx(280 * (1 - np.exp(-0.7) * (1.7 + 0.7**2 / 2 + 0.7**3 / 6)))
    assert run.larger_gain == approx(run.gain_of(np.tile(run.x, 4)), abs=0.002)
    assert run.larger_p_value == approx(chi2.sf(8 * run.gain, 1) / 2, abs=0.007)


def test_the_things_to_try_with_diabetes():
    run = snippet("labs/diabetes")
    assert set(run.survivors) == set(run.names[run.order[: run.how_many]])
    weights = np.linalg.solve(run.twice.T @ run.twice + np.eye(11), run.twice.T @ run.y)
    assert run.twin_weights == approx([weights[2]] * 2)
    assert run.twin_weights.sum() == approx(run.once_weight, rel=0.01)
