"""Gaussian noise along a line makes each miss cost its square."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

x = np.array([-2, -2, -1, -1, 0, 0, 1, 1, 2, 2])
y = np.array([-5, -3, -3, -1, -1, 1, 1, 3, 3, 5])
slope = np.sum(x * y) / np.sum(x**2)
misses = y - slope * x

fig, (left, right) = plt.subplots(
    1, 2, sharey=True, figsize=(5, 3.4), layout="constrained"
)
noise = np.linspace(-2.6, 2.6, 41)
for dose in (-2, 0, 2):
    left.plot(
        dose + 3.5 * norm.pdf(noise), slope * dose + noise, color="#0072B2", lw=1.2
    )
    left.vlines(dose, slope * dose - 2.6, slope * dose + 2.6, color="gray", lw=0.7)
for feed, growth, miss in zip(x, y, misses, strict=True):
    right.fill_between(
        [feed, feed - miss], growth, growth - miss, fc="#0072B2", alpha=0.3
    )
for ax in (left, right):
    ax.plot([-2.8, 2.8], [-2.8 * slope, 2.8 * slope], color="black", lw=1)
    ax.plot(x, y, "o", color="gray", ms=5)
    ax.set(xlabel="feed", xlim=(-5, 5), ylim=(-7, 7), aspect="equal", xticks=[-2, 0, 2])
left.set(ylabel="growth", title="bells of noise")
right.set(title="squared misses")
plt.show()
