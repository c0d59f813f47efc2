"""How many bins give the best guaranteed error rate?"""

import matplotlib.pyplot as plt
import numpy as np

n, delta = 1000, 0.005
rng = np.random.default_rng(8)
x = rng.random(n)
y = rng.random(n) < np.where((x > 0.3) & (x < 0.7), 0.85, 0.15)

bins = 2 ** np.arange(10)  # 1, 2, 4 and so on
empirical = np.zeros(len(bins))
for i, M in enumerate(bins):
    ones, _ = np.histogram(x[y], M, range=(0, 1))  # the ones in each bin
    zeros, _ = np.histogram(x[~y], M, range=(0, 1))  # ~ means "not"
    empirical[i] = np.minimum(ones, zeros).sum() / n  # each bin's minority is wrong

margins = np.sqrt(np.log(2.0**bins / delta) / (2 * n))
bound = empirical + margins
chosen = bins[bound.argmin()]
print(f"ERM: {bins[empirical.argmin()]} bins, SRM: {chosen}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
grid = (np.arange(5120) + 0.5) / 5120
chance_of_one = np.where((grid > 0.3) & (grid < 0.7), 0.85, 0.15)
risk = []
for M in bins:
    labels = np.bincount((x * M).astype(int), 2 * y - 1, M) > 0
    risk.append(np.mean(np.abs(labels[(grid * M).astype(int)] - chance_of_one)))
ax.semilogx(bins, bound, "-.", color="#009E73", label="bound")
ax.semilogx(bins, risk, ":", color="gray", label="true error")
ax.semilogx(bins, empirical, color="#0072B2", label="empirical risk")
ax.plot(chosen, bound.min(), "o", color="#009E73")
ax.set(xlabel="number of bins", ylabel="error rate", ylim=(0, 0.7))
ax.set_xticks(bins[::2], bins[::2].astype(str))
ax.minorticks_off()
ax.legend(loc="upper center")
plt.show()
