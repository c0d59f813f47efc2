"""Does the share of black draws settle on p?"""

import matplotlib.pyplot as plt
import numpy as np

p, draws, people = 0.7, 10_000, 4
rng = np.random.default_rng(1)  # a source of random numbers

black = rng.random((people, draws)) < p  # a row of draws for each person
first_ten = black[:, :10].mean(axis=1)  # each row's mean; True counts as 1
print("after     10 draws:", first_ten)
print("after 10,000 draws:", black.mean(axis=1).round(2))

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
n = np.unique(np.geomspace(1, draws, 80).round().astype(int))
ax.plot(n, (black.cumsum(axis=1)[:, n - 1] / n).T, color="#0072B2", lw=1)
ax.axhline(p, color="gray", ls=":")
ax.text(draws, p + 0.06, f"true share {p}", ha="right")
ax.set(xscale="log", xlabel="number of draws", ylabel="share that were black")
ax.set_xticks([1, 10, 100, 1000], ["1", "10", "100", "1000"])
ax.minorticks_off()
plt.show()
