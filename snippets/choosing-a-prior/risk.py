"""For which true p does MAP have a smaller error than the MLE?"""

import matplotlib.pyplot as plt
import numpy as np

n, a, b = 10, 5, 5
m = a + b - 2
p0 = (a - 1) / m
p = np.linspace(0, 1, 100_001)

mle_error = p * (1 - p) / n
map_error = (n * p * (1 - p) + m**2 * (p0 - p) ** 2) / (n + m) ** 2
wins = p[map_error < mle_error]
low, high = wins[0], wins[-1]
print(f"MAP wins from p = {low:.3f} to {high:.3f}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.axvspan(low, high, color="#009E73", alpha=0.12, lw=0)
ax.plot(p, mle_error, color="#0072B2")
ax.plot(p, map_error, "-.", color="#009E73")
ax.text(0.5, mle_error.max() * 1.08, "MLE", color="#0072B2", ha="center")
ax.text(0.5, map_error.min() * 1.35, "MAP", color="#009E73", ha="center")
ax.set(xlabel="true chance of heads", ylabel="mean squared error", ylim=(0, None))
plt.show()
