"""Which share of black balls makes the observed draws most probable?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import xlogy

black, red = 7, 3  # counts from draws with replacement
p_rival = 0.5  # a guess to compare with the estimate


def log_likelihood(p: np.ndarray | float, black: int, red: int) -> np.ndarray:
    """Log-probability of one sequence of draws; xlogy takes 0 log 0 as 0."""
    return xlogy(black, p) + xlogy(red, 1 - p)


fit = minimize_scalar(lambda p: -log_likelihood(p, black, red), bounds=(0, 1))
p_hat, peak = fit.x, -fit.fun
ratio = np.exp(peak - log_likelihood(p_rival, black, red))
print(f"maximum likelihood estimate: {p_hat:.3f}")
print(f"likelihood ratio against p = {p_rival}: {ratio:.2f}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
grid = np.linspace(0, 1, 501)
ax.plot(grid, np.exp(log_likelihood(grid, black, red) - peak), color="#0072B2")
ax.vlines([p_rival, p_hat], 0, [1 / ratio, 1], color="gray", ls=":")
ax.text(p_hat, 1.04, f"peak at {p_hat:.2f}", color="#0072B2", ha="center")
ax.set(xlabel="share of black balls", ylabel="likelihood, scaled to 1", ylim=(0, 1.18))
plt.show()
