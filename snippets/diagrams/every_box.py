"""The posterior of the share after 7 black and 3 red, from a uniform prior."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import beta

posterior = beta(8, 4)
p, above = np.linspace(0, 1, 101), np.linspace(0.5, 1, 51)
mostly_black = posterior.sf(0.5)

fig, ax = plt.subplots(figsize=(5, 2.7), layout="constrained")
ax.plot([0, 1], [1, 1], "--", color="#D55E00")
ax.plot(p, posterior.pdf(p), "-.", color="#009E73")
ax.fill_between(above, posterior.pdf(above), color="#009E73", alpha=0.25, lw=0)
ax.text(0.02, 1.1, "prior", color="#D55E00")
ax.text(0.56, 2.4, "posterior", color="#009E73", ha="right")
ax.text(0.68, 0.4, f"{mostly_black:.0%}", ha="center")
ax.set(xlabel="share of black balls", ylabel="density", ylim=(0, None))
plt.show()
