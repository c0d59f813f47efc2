"""How often each 95% interval really contains p, summed exactly over every count."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import binom, norm

n, reach = 20, norm.ppf(0.975)
p, k = np.arange(1, 10_000) / 10_000, np.arange(n + 1)[:, None]
p_hat = k / n
caught = [
    (p_hat - p) ** 2 <= reach**2 * p_hat * (1 - p_hat) / n,
    (p_hat - p) ** 2 <= reach**2 * p * (1 - p) / n,
    2 * (binom.logpmf(k, n, p_hat) - binom.logpmf(k, n, p)) <= reach**2,
]
coverage = (binom.pmf(k, n, p) * caught).sum(axis=1)
mean_coverage, least_coverage = coverage.mean(axis=1), coverage.min(axis=1)

fig, axes = plt.subplots(3, sharex=True, figsize=(5, 4), layout="constrained")
names = ["Wald", "Wilson", "likelihood ratio"]
for ax, name, curve in zip(axes, names, coverage, strict=True):
    ax.axhline(0.95, color="gray", ls=":")
    ax.plot(p, curve, color="#0072B2", lw=1.2)
    ax.text(0.5, 0.73, name, ha="center")
    ax.set(ylim=(0.7, 1), yticks=[0.75, 0.85, 0.95])
axes[-1].set(xlabel="true share of black balls")
fig.suptitle("share of intervals that contain the truth", size="medium")
plt.show()
