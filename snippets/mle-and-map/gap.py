"""How fast does the gap between MLE and MAP close?"""

import matplotlib.pyplot as plt
import numpy as np

p_mle, p0, m = 0.7, 0.5, 8
n = np.array([10, 100, 1000, 10_000, 100_000])

gap = m / (n + m) * (p_mle - p0)
miss = np.sqrt(p_mle * (1 - p_mle) / n)
for i in range(len(n)):
    print(f"n = {n[i]:>6}: gap {gap[i]:.6f}, miss {miss[i]:.4f}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.loglog(n, miss, "o-", color="#0072B2")
ax.loglog(n, gap, "s-.", color="#009E73")
ax.text(1500, 0.02, "typical miss", color="#0072B2")
ax.text(12, 1e-4, "gap from MLE to MAP", color="#009E73")
ax.set(xlabel="number of tosses", ylabel="size")
ax.minorticks_off()
plt.show()
