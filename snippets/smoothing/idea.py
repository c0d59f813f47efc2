"""Find the prior that best explains all the counts, and then use it."""

import numpy as np
from scipy.optimize import minimize
from scipy.stats import betabinom

k = np.array([0, 1, 3, 40, 12, 0])
n = np.array([2, 1, 50, 200, 300, 0])


def cost(log_shapes: np.ndarray) -> float:
    a, b = np.exp(log_shapes)
    log_marginal_likelihood = betabinom.logpmf(k, n, a, b).sum()
    weak_prior = 2 * np.log((a + b) / (1 + a + b))
    return -(log_marginal_likelihood + weak_prior)


a, b = np.exp(minimize(cost, [0, 0]).x)
rates = (k + a) / (n + a + b)
print(f"prior: Beta({a:.1f}, {b:.1f})")
print(rates.round(3))
