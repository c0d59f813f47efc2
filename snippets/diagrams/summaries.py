"""The mode, median and mean of a posterior with a long tail."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import beta

posterior = beta(2, 10)
p = np.linspace(0, 0.5, 501)
median = p[np.abs(posterior.cdf(p) - 0.5).argmin()]
best = [p[posterior.pdf(p).argmax()], median, posterior.mean()]

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.plot(p, posterior.pdf(p), "-.", color="#009E73")
for name, guess in zip(["mode", "median", "mean"], best, strict=True):
    height = posterior.pdf(guess)
    ax.vlines(guess, 0, height, color="gray", ls=":")
    ax.plot(guess, height, "o", color="#009E73")
    ax.text(guess + 0.01, height, name, va="center" if name == "mean" else "bottom")
ax.set(xlabel="chance of heads", ylabel="posterior density", ylim=(0, 4.9))
plt.show()
