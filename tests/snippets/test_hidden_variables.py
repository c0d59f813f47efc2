import numpy as np
from pytest import approx
from scipy.optimize import minimize
from scipy.stats import invgamma, norm
from sklearn.mixture import GaussianMixture

from algebra import peak
from support import printed_numbers, snippet


def test_the_published_first_round():
    run = snippet("diagrams/sharing")
    assert run.r == approx([0.45, 0.80, 0.73, 0.35, 0.65], abs=0.005)
    assert [*run.to_a, 33 - run.to_a[0], 17 - run.to_a[1]] == approx(
        [21.3, 8.6, 11.7, 8.4], abs=0.05
    )


def test_the_published_two_coins():
    rows = np.array(printed_numbers(snippet("hidden-variables/two_coins")))
    assert rows[[1, -1], 1:3] == approx(np.array([[0.71, 0.58], [0.80, 0.52]]), abs=0.005)
    assert all(np.diff(rows[:, 3]) > 0)


def test_the_floor_touches_stays_below_and_peaks_at_the_new_guess():
    run = snippet("diagrams/floor")
    assert run.floor(run.old) == approx(run.ell(run.old))
    assert all(run.floor(p) <= run.ell(p) + 1e-12 for p in run.grid)
    assert run.new == approx(peak(run.floor)) == approx(0.713012, abs=1e-6)


def test_li_hangs_three_coins():
    first, second = printed_numbers(snippet("hidden-variables/three_coins"))
    assert first == [0.5, 0.6, 0.6, 0.6]
    assert second == approx([76 / 187, 51 / 95, 119 / 185, 0.6], abs=5e-5)


def test_the_mixture_is_scikit_learns():
    run = snippet("hidden-variables/mixture")
    model = GaussianMixture(2, means_init=[[4.28], [0.94]], tol=1e-14, reg_covar=0, random_state=0)
    model.fit(run.x)
    fitted = np.ravel([model.weights_, model.means_.ravel(), model.covariances_.ravel()])
    assert [*run.w, *run.mu, *run.variance] == approx(fitted, abs=1e-5)
    assert run.log_likelihood == approx(20 * model.score(run.x)) == approx(-38.9134, abs=1e-4)


def test_a_spike_gains_the_log_of_its_narrowing():
    run = snippet("hidden-variables/collapse")
    rest = np.sum(np.log(0.95) + norm(*norm.fit(run.x)).logpdf(run.x[:-1]))
    for sigma, found in printed_numbers(run)[1:]:
        assert found == approx(rest + np.log(0.05 / (sigma * np.sqrt(2 * np.pi))), abs=0.006)
    assert found > snippet("hidden-variables/mixture").log_likelihood


def test_em_with_the_prior_finds_the_posteriors_peak():
    run = snippet("hidden-variables/with_prior")

    def loss(theta):
        w, mu, variance = theta[0], theta[1:3], theta[3:]
        densities = norm.pdf(run.x, mu, np.sqrt(variance)) @ [w, 1 - w]
        return -np.log(densities).sum() - invgamma(1).logpdf(variance).sum()

    bounds = [(0.1, 0.9), (0, 9), (0, 9), (0.1, 9), (0.1, 9)]
    best = minimize(loss, [0.5, 5, 1, 1, 1], bounds=bounds, tol=1e-14).x
    assert [run.w[0], *run.mu, *run.variance] == approx(best, abs=1e-4)
