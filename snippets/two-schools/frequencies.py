"""Does the share of black draws settle on p?"""

import matplotlib.pyplot as plt
import numpy as np

p, draws, runs = 0.7, 10_000, 4
rng = np.random.default_rng(1)

n = np.arange(1, draws + 1)
black = rng.random((runs, draws)) < p  # one row per run
frequency = black.cumsum(axis=1) / n
spread = np.sqrt(p * (1 - p) / n)  # standard deviation of the frequency
first_ten = frequency[:, 9]
for size in (10, 100, draws):
    print(f"n = {size:>5}:", *(f"{f:.3f}" for f in frequency[:, size - 1]))

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
shown = np.unique(np.geomspace(1, draws, 100).round().astype(int)) - 1
low, high = p - 2 * spread[shown], p + 2 * spread[shown]
ax.fill_between(n[shown], low, high, color="gray", alpha=0.2, lw=0)
ax.plot(n[shown], frequency[:, shown].T, color="#0072B2", lw=1)
ax.axhline(p, color="gray", ls=":")
ax.text(draws, p + 0.06, f"true share {p}", ha="right")
ax.set(xscale="log", xlabel="number of draws", ylabel="share that were black")
ax.set(ylim=(-0.02, 1.02))
plt.show()
