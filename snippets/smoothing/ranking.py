"""Should 1 thumbs-up in 1 outrank 900 in 1000?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import brentq
from scipy.stats import beta

likes = np.array([1, 47, 900, 8, 140, 0])
votes = np.array([1, 50, 1000, 10, 200, 2])
prior_mean, strength = 0.7, 5  # a / (a + b) and a + b


def interval(a: float, b: float) -> tuple[float, float]:
    low = brentq(lambda p: beta.cdf(p, a, b) - 0.025, 0, 1)
    high = brentq(lambda p: beta.cdf(p, a, b) - 0.975, 0, 1)
    return low, high


a, b = prior_mean * strength, (1 - prior_mean) * strength
mean = (likes + a) / (votes + a + b)
low, high = np.vectorize(interval)(likes + a, votes - likes + b)
names = np.array([f"{k}/{n}" for k, n in zip(likes, votes, strict=True)])
for rule, score in [("raw rate", likes / votes), ("mean", mean), ("lower bound", low)]:
    print(f"by {rule}:\n ", *names[np.argsort(-score)])

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
order = np.argsort(mean)
ax.hlines(names[order], low[order], high[order], color="#009E73")
ax.plot(mean[order], names[order], "o", color="#009E73")
ax.plot((likes / votes)[order], names[order], "x", color="#0072B2")
ax.axvline(prior_mean, color="#D55E00", ls="--", lw=1)
ax.set(xlabel="share of thumbs-up", ylabel="thumbs-up / votes")
plt.show()
