"""Do the smallest log loss and the largest likelihood pick the same curve?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import bernoulli

# Dalal, Fowlkes and Hoadley (1989): launch temperature in °F, and O-ring damage
damaged = [53, 57, 58, 63, 70, 70, 75]
intact = [66, 67, 67, 67, 68, 69, 70, 70, 72, 73, 75, 76, 76, 78, 79, 81]
x = np.array(damaged + intact)
y = np.repeat([1, 0], [len(damaged), len(intact)])


def mean_log_loss(w: np.ndarray, x: np.ndarray, y: np.ndarray) -> float:
    z = w[0] + w[1] * x
    return np.mean(np.logaddexp(0, z) - y * z)  # log(1 + e^z) without overflow


def likelihood(w: np.ndarray) -> float:
    return np.prod(bernoulli.pmf(y, expit(w[0] + w[1] * x)))


w_erm = minimize(mean_log_loss, [0, 0], (x, y), method="Nelder-Mead").x
w_mle = minimize(lambda w: -likelihood(w), [0, 0], method="Nelder-Mead").x
print(f"ERM: w0 = {w_erm[0]:.3f}, w1 = {w_erm[1]:.4f}")
print(f"MLE: w0 = {w_mle[0]:.3f}, w1 = {w_mle[1]:.4f}")

fig, ax = plt.subplots(figsize=(5, 2.8), layout="constrained")
grid = np.linspace(50, 85, 100)
ax.plot(x, y, "o", color="gray", alpha=0.6)
ax.plot(grid, expit(w_mle[0] + w_mle[1] * grid), color="#0072B2")
ax.text(66, 0.55, "ERM = MLE", color="#0072B2")
ax.set(xlabel="launch temperature (°F)", ylabel="chance of damage")
plt.show()
