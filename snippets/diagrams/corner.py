"""A corner in the penalty can hold a weight at exactly zero."""

import matplotlib.pyplot as plt
import numpy as np

w = np.linspace(-1, 2, 121)
loss = (90 - 80 * w + 20 * w**2) / 2
totals = [loss + 40 * w**2, loss + 60 * np.abs(w)]
best = [w[total.argmin()] for total in totals]

fig, axes = plt.subplots(1, 2, sharey=True, figsize=(5, 2.7), layout="constrained")
for ax, total, lowest, name in zip(axes, totals, best, ["L2", "L1"], strict=True):
    ax.axvline(0, color="gray", ls=":", lw=1)
    ax.plot(w, total, "-.", color="#009E73")
    ax.plot(lowest, total.min(), "o", color="#009E73")
    ax.set(title=f"{name}: lowest at {lowest:.1f}", xlabel="weight", ylim=(20, 120))
axes[0].set(ylabel="loss + penalty")
plt.show()
