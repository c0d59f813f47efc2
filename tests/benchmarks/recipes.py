"""Times two recipes beside what a reader would write instead, and checks that they agree.
Then times compare_rates, which has no rival.

Run: uv run python tests/benchmarks/recipes.py
"""

import runpy
import time
import tracemalloc
from pathlib import Path

import numpy as np
import statsmodels.api as sm
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import betabinom

RECIPES = Path(__file__).parents[2] / "snippets" / "recipes"
smooth_rates = runpy.run_path(str(RECIPES / "smoothing.py"))["smooth_rates"]
fit_logistic = runpy.run_path(str(RECIPES / "logistic.py"))["fit_logistic"]
compare_rates = runpy.run_path(str(RECIPES / "compare.py"))["compare_rates"]


def smoothing(rng, rows):
    n = np.ceil(rng.lognormal(3, 1.2, rows)).astype(int)
    k = rng.binomial(n, rng.beta(2, 40, rows))

    def cost(log_shapes):
        a, b = np.exp(log_shapes)
        return (2 * np.log1p(1 / (a + b)) - betabinom.logpmf(k, n, a, b).sum()) / rows

    return (
        lambda: smooth_rates(k, n)[1:],
        lambda: np.exp(minimize(cost, [0, 0], method="L-BFGS-B").x),
    )


def logistic(rng, rows):
    X = rng.normal(size=(rows, 20))
    y = (rng.random(rows) < expit(X @ rng.normal(0, 0.3, 20) - 1)).astype(float)

    def ours():
        fit = fit_logistic(X, y)
        return np.hstack([fit.intercept, fit.coef, fit.intercept_se, fit.coef_se])

    def theirs():
        fit = sm.Logit(y, sm.add_constant(X)).fit(disp=0)
        return np.hstack([fit.params, fit.bse])

    return ours, theirs


def timed(function):
    start = time.perf_counter()
    answer = function()
    return time.perf_counter() - start, np.array(answer)


def peak_megabytes(function):
    tracemalloc.start()
    function()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


if __name__ == "__main__":
    print("recipe       rows   ours (s)  other (s)   ratio  our MB  largest relative difference")
    for task in (smoothing, logistic):
        for rows in (10**3, 10**5, 10**6):
            ours, theirs = task(np.random.default_rng(rows), rows)
            runs = [(timed(ours), timed(theirs)) for _ in range(3)]
            mine, other = (np.median([run[side][0] for run in runs]) for side in (0, 1))
            difference = np.abs(runs[0][0][1] / runs[0][1][1] - 1).max()
            print(
                f"{task.__name__:9} {rows:7} {mine:10.3f} {other:10.3f} {other / mine:7.1f}"
                f" {peak_megabytes(ours):7.0f}  {difference:.0e}"
            )
    rng, seconds = np.random.default_rng(0), []
    for trials in np.floor(10 ** rng.uniform(-0.5, 9, (200, 2))):
        arms = np.column_stack([np.round(trials * rng.random() ** 3), trials])
        seconds.append(timed(lambda arms=arms: compare_rates(*arms))[0])
    print(f"compare_rates: median {np.median(seconds):.3f} s, longest {max(seconds):.3f} s")
