"""Which Beta(a, a) prior gave the data the highest chance?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import betabinom

n = 10
a = np.array([1, 5, 1000])
print("evidence for a = 1, 5 and 1000")
for heads in (5, 7, 9):
    evidence = betabinom.pmf(heads, n, a, a)
    print(f"{heads} heads:", evidence.round(3))

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
counts = np.arange(n + 1)
for shape, style in [(1000, "o-"), (5, "s--"), (1, "^:")]:
    chances = betabinom.pmf(counts, n, shape, shape)
    ax.plot(counts, chances, style, color="#D55E00", ms=4, lw=1, label=f"a = {shape}")
ax.set(xlabel="number of heads", ylabel="chance under the prior")
ax.legend(loc="upper left", handlelength=1.5, borderaxespad=0)
plt.show()
