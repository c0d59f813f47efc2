"""One table of chances: a row is a distribution, and a column a likelihood."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import binom

shares, counts = np.array([0.1, 0.3, 0.5, 0.7, 0.9]), np.arange(4)
table = binom.pmf(counts, 3, shares[:, None])
row, column = 3, 2

fig, ax = plt.subplots(figsize=(5, 3.3), layout="constrained")
for (i, k), chance in np.ndenumerate(table):
    ax.text(k, i, f"{chance:.3f}", ha="center", va="center")
ax.fill_between([-0.5, 3.5], row - 0.5, row + 0.5, color="gray", alpha=0.25, lw=0)
ax.fill_betweenx(
    [-0.5, 4.5], column - 0.5, column + 0.5, color="#0072B2", alpha=0.2, lw=0
)
ax.text(3.6, row, f"sum {table[row].sum():.0f}", va="center")
total = table[:, column].sum()
ax.text(column, 5, f"sum {total:.3f}", ha="center", va="center", color="#0072B2")
ax.set_yticks(range(5), shares.astype(str))
ax.set(xticks=counts, xlim=(-0.5, 4.5), ylim=(5.4, -0.5))
ax.set(xlabel="black draws in three", ylabel="share in the box")
plt.show()
