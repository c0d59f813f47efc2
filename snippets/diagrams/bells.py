"""A bell's likelihood is the product of its heights at the readings."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

readings = np.array([9.6, 10.4, 10.1, 9.7, 10.7])
centres, sigma = [9.6, 10.1, 10.5], 0.5
scores = [norm(centre, sigma).pdf(readings).prod() for centre in centres]

fig, axes = plt.subplots(3, sharex=True, figsize=(5, 4), layout="constrained")
x = np.linspace(8.5, 11.7, 81)
for ax, centre, score in zip(axes, centres, scores, strict=True):
    bell = norm(centre, sigma)
    ax.plot(x, bell.pdf(x), color="#0072B2")
    ax.vlines(readings, 0, bell.pdf(readings), color="gray")
    ax.plot(readings, bell.pdf(readings), "o", color="gray", ms=5)
    ax.set_title(f"centre {centre}: product {score:.3f}", loc="left", pad=2)
    ax.set(ylim=(0, 0.9))
axes[1].set(ylabel="density")
axes[2].set(xlabel="grams")
plt.show()
