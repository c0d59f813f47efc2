"""Prior bars times likelihood bars, then rescaled."""

import matplotlib.pyplot as plt
import numpy as np

p, prior = np.array([0.5, 0.75, 1]), np.array([0.9, 0.099, 0.001])
likelihood = p**10
product = prior * likelihood
posterior = product / product.sum()

fig, axes = plt.subplots(4, sharex=True, figsize=(5, 4), layout="constrained")
rows = [
    (prior, "#D55E00", "prior", "g"),
    (likelihood, "#0072B2", "× likelihood", ".3f"),
    (product, "gray", "= product", ".5f"),
    (posterior, "#009E73", "÷ total", ".2f"),
]
for ax, (heights, colour, name, digits) in zip(axes, rows, strict=True):
    ax.bar(range(3), heights, width=0.5, color=colour)
    for place, height in enumerate(heights):
        ax.text(place, height, format(height, digits), ha="center", va="bottom")
    ax.text(-1.5, 0.4 * heights.max(), name, color=colour)
    ax.set(xlim=(-1.5, 2.5), ylim=(0, 1.4 * heights.max()), yticks=[])
    ax.spines["left"].set_visible(False)
axes[-1].set_xticks(range(3), ["fair", "bent", "two heads"])
plt.show()
