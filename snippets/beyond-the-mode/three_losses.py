"""Which single number should stand for a skewed posterior?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import beta

k, n = 1, 10
posterior = beta(k + 1, n - k + 1)  # a uniform prior
p = np.linspace(0, 1, 1001)
weights = posterior.pdf(p) / posterior.pdf(p).sum()

error = np.abs(p[:, None] - p)  # one row for each possible guess
losses = {"mode": error > 0.0015, "median": error, "mean": error**2}
best = {name: p[(loss @ weights).argmin()] for name, loss in losses.items()}
print(f"all-or-nothing loss picks the mode: {best['mode']:.3f}")
print(f"absolute error picks the median:    {best['median']:.3f}")
print(f"squared error picks the mean:       {best['mean']:.3f}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.plot(p, posterior.pdf(p), "-.", color="#009E73")
for name, guess in best.items():
    height = posterior.pdf(guess)
    ax.vlines(guess, 0, height, color="gray", ls=":")
    ax.plot(guess, height, "o", color="#009E73")
    ax.text(guess + 0.01, height, name, va="center" if name == "mean" else "bottom")
ax.set(
    xlabel="chance of heads", ylabel="posterior density", xlim=(0, 0.5), ylim=(0, 4.9)
)
plt.show()
