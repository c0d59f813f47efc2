"""How often does each 95% interval really contain p?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import binom, norm

n, c = 20, norm.ppf(0.975)
p = np.arange(1, 10_000) / 10_000


def inside(k: np.ndarray | int, n: int, p: np.ndarray) -> dict[str, np.ndarray]:
    """For each method, whether its interval from k of n contains p."""
    p_hat = k / n
    return {
        "Wald": (p_hat - p) ** 2 <= c**2 * p_hat * (1 - p_hat) / n,
        "Wilson": (p_hat - p) ** 2 <= c**2 * p * (1 - p) / n,
        "LR": 2 * (binom.logpmf(k, n, p_hat) - binom.logpmf(k, n, p)) <= c**2,
    }


k = np.arange(n + 1)[:, None]  # every possible outcome, so nothing is simulated
chances = binom.pmf(k, n, p)
coverage = {name: (chances * hit).sum(0) for name, hit in inside(k, n, p).items()}
mean_coverage = {name: curve.mean() for name, curve in coverage.items()}
least_coverage = {name: curve.min() for name, curve in coverage.items()}
for name, hit in inside(7, 10, p).items():
    mean, least = mean_coverage[name], least_coverage[name]
    print(f"{name}: 7 of 10 gives {p[hit][0]:.2f} to {p[hit][-1]:.2f}")
    print(f"  coverage: mean {mean:.0%}, least {least:.0%}")

fig, axes = plt.subplots(3, sharex=True, figsize=(5, 4), layout="constrained")
for ax, (name, curve) in zip(axes, coverage.items(), strict=True):
    ax.axhline(0.95, color="gray", ls=":")
    ax.plot(p, curve, color="#0072B2", lw=1.2)
    ax.set(ylabel=name, ylim=(0.7, 1), yticks=[0.75, 0.85, 0.95])
axes[-1].set(xlabel="true chance of heads")
fig.suptitle("share of intervals that contain the truth", size="medium")
plt.show()
