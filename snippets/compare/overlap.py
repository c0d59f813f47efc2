"""Do the two pages' own intervals overlap?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import beta

p = np.linspace(0, 1, 2001)
posteriors = {"A": beta(140 + 1, 370 + 1), "B": beta(21 + 1, 27 + 1)}
intervals = {}
for name, posterior in posteriors.items():
    intervals[name] = np.interp([0.025, 0.975], posterior.cdf(p), p)
    print(f"{name}: {intervals[name][0]:.3f} to {intervals[name][1]:.3f}")

fig, ax = plt.subplots(figsize=(5, 2.8), layout="constrained")
for name, colour, style, row in [("A", "gray", "-", -1.5), ("B", "#009E73", "-.", -3)]:
    density = posteriors[name].pdf(p)
    ax.plot(p, density, style, color=colour)
    ax.hlines(row, *intervals[name], color=colour, lw=4)
    ax.text(p[density.argmax()], density.max() + 0.6, name, color=colour, ha="center")
ax.set(xlabel="sign-up rate", ylabel="posterior density")
ax.set(xlim=(0.15, 0.65), ylim=(-4.5, 23))
ax.set_yticks([0, 10, 20])
plt.show()
