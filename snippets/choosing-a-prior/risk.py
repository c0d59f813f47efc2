"""For which true p does MAP have a smaller error than the MLE?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import binom

n, a, b = 10, 5, 5
p = np.linspace(0, 1, 100_001)


def mean_squared_error(n: int, a: float, b: float, p: np.ndarray) -> np.ndarray:
    """Of MAP for a, b >= 1, averaged exactly over every count k."""
    k = np.arange(n + 1)[:, None]
    estimate = (k + a - 1) / (n + a + b - 2)
    return (binom.pmf(k, n, p) * (estimate - p) ** 2).sum(axis=0)


mle_error, map_error = mean_squared_error(n, 1, 1, p), mean_squared_error(n, a, b, p)
low, high = p[map_error < mle_error][[0, -1]]
print(f"MAP wins from p = {low:.3f} to {high:.3f}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.axvspan(low, high, color="#009E73", alpha=0.12, lw=0)
ax.plot(p, mle_error, color="#0072B2")
ax.plot(p, map_error, "-.", color="#009E73")
ax.text(0.5, mle_error.max() * 1.08, "MLE", color="#0072B2", ha="center")
ax.text(0.5, map_error.min() * 1.35, "MAP", color="#009E73", ha="center")
ax.set(xlabel="true chance of heads", ylabel="mean squared error", ylim=(0, None))
plt.show()
