"""How close is a Gaussian at the mode to the true posterior?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import binom, norm

# Gelman et al., Bayesian Data Analysis, section 3.7: five animals at each log dose
dose, deaths, animals = np.array([-0.86, -0.30, -0.05, 0.73]), np.array([0, 1, 3, 5]), 5
X = np.column_stack([np.ones(4), dose])


def cost(w: np.ndarray) -> float:
    return -binom.logpmf(deaths, animals, expit(X @ w)).sum()  # a flat prior


mode = minimize(cost, [0, 0]).x
q = expit(X @ mode)
sd = np.sqrt(np.diag(np.linalg.inv(X.T * (animals * q * (1 - q)) @ X)))

w0, w1 = np.linspace(-6, 14, 201), np.linspace(-10, 70, 401)
chances = expit(w0[:, None, None] + w1[:, None] * dose)
density = binom.pmf(deaths, animals, chances).prod(axis=2).sum(axis=0)  # sum out w0
density /= np.trapezoid(density, w1)
mean_slope, negative = np.trapezoid(w1 * density, w1), norm.cdf(0, mode[1], sd[1])

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.plot(w1, norm.pdf(w1, mode[1], sd[1]), color="gray", label="Gaussian")
ax.plot(w1, density, "-.", color="#009E73", label="true posterior")
ax.set(xlabel="slope", ylabel="density", xlim=(-10, 40))
ax.legend()
plt.show()
