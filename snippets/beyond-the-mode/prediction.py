"""After 7 heads in 10, how many heads will the next 20 tosses give?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import betabinom, binom

k, n, future = 7, 10, 20

plug_in = binom(future, k / n)  # as if MAP were the truth
averaged = betabinom(future, k + 1, n - k + 1)  # over the whole posterior
few_plug_in, few_averaged = plug_in.cdf(8), averaged.cdf(8)
print(f"8 or fewer: plugged in {few_plug_in:.3f}, averaged {few_averaged:.3f}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
heads = np.arange(future + 1)
ax.plot(heads, plug_in.pmf(heads), "o-", color="#0072B2", ms=4, lw=1)
ax.plot(heads, averaged.pmf(heads), "s-.", color="#009E73", ms=4, lw=1)
ax.text(12, 0.16, "plugged in", color="#0072B2", ha="right")
ax.text(8, 0.05, "averaged", color="#009E73", ha="right")
ax.set(xlabel=f"heads in the next {future} tosses", ylabel="chance", xticks=heads[::4])
plt.show()
