"""Which Beta(a, a) prior do the data prefer, by each of two scores?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import betaln
from scipy.stats import betabinom

n = 10
a = np.array([1, 2, 5, 20, 1000])


def log_evidence(k: int) -> np.ndarray:
    return betaln(k + a, n - k + a) - betaln(a, a)


def leave_one_out(k: int) -> np.ndarray:
    """Predict each toss from the others, and add up the log-probabilities."""
    head, tail = (k - 1 + a) / (n - 1 + 2 * a), (n - k - 1 + a) / (n - 1 + 2 * a)
    return k * np.log(head) + (n - k) * np.log(tail)


for k in (5, 7, 9):
    by_evidence, by_validation = log_evidence(k).argmax(), leave_one_out(k).argmax()
    print(f"{k} heads: evidence a = {a[by_evidence]}, LOO a = {a[by_validation]}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
heads = np.arange(n + 1)
for shape, style in [(1000, "o-"), (5, "s--"), (1, "^:")]:
    chances = betabinom.pmf(heads, n, shape, shape)
    ax.plot(heads, chances, style, color="#D55E00", ms=4, lw=1, label=f"a = {shape}")
ax.set(xlabel="number of heads", ylabel="chance under the prior")
ax.legend(loc="upper left", handlelength=1.5, borderaxespad=0)
plt.show()
