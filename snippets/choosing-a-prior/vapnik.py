"""Which of some nested classifiers has the best guaranteed risk?"""

import matplotlib.pyplot as plt
import numpy as np

n, delta = 1000, 0.05
bins = 2 ** np.arange(10)  # a classifier gives one label to each of M equal bins
rng = np.random.default_rng(8)


def chance_of_one(x: np.ndarray) -> np.ndarray:
    return np.where((x > 0.3) & (x < 0.7), 0.85, 0.15)


x, grid = rng.random(n), (np.arange(5120) + 0.5) / 5120
y = rng.random(n) < chance_of_one(x)
train, risk = np.zeros((2, len(bins)))
for i, M in enumerate(bins):
    where = (x * M).astype(int)
    labels = np.bincount(where, 2 * y - 1, M) > 0  # ERM is a vote in each bin
    train[i] = np.mean(labels[where] != y)
    risk[i] = np.mean(np.abs(labels[(grid * M).astype(int)] - chance_of_one(grid)))
bound = train + np.sqrt((bins * np.log(2) + np.log(len(bins) / delta)) / (2 * n))
chosen = bins[bound.argmin()]
print(f"ERM: {bins[train.argmin()]} bins, SRM: {chosen}, best: {bins[risk.argmin()]}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.semilogx(bins, bound, "-.", color="#009E73", label="bound")
ax.semilogx(bins, risk, ":", color="gray", label="true error")
ax.semilogx(bins, train, color="#0072B2", label="training error")
ax.plot(chosen, bound.min(), "o", color="#009E73")
ax.set(xlabel="number of bins", ylabel="error rate", ylim=(0, 0.7))
ax.legend(loc="upper center")
plt.show()
