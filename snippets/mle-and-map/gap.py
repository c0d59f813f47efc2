"""How fast does the gap between MLE and MAP close?"""

import matplotlib.pyplot as plt
import numpy as np

p_mle, a, b = 0.7, 5, 5
n = np.geomspace(1, 100_000, 51)

weight = n / (n + a + b - 2)  # the data's share of the vote
p_map = weight * p_mle + (1 - weight) * (a - 1) / (a + b - 2)
gap = p_mle - p_map
noise = np.sqrt(p_mle * (1 - p_mle) / n)  # the MLE's standard error
for i in (10, 20, 30, 40):
    print(f"n = {n[i]:>5.0f}: gap {gap[i]:.5f}, n * gap {n[i] * gap[i]:.2f}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.loglog(n, noise, color="#0072B2")
ax.loglog(n, gap, "-.", color="#009E73")
ax.text(600, 0.03, "standard error", color="#0072B2")
ax.text(2, 3e-4, "gap from MLE to MAP", color="#009E73")
ax.set(xlabel="number of tosses", ylabel="size")
plt.show()
