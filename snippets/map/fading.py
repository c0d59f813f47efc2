"""Do people with different priors agree in the end?"""

import matplotlib.pyplot as plt
import numpy as np

share = 0.7  # the share of heads, however many the tosses
n = np.array([10, 100, 1000])
k = share * n
priors = [(20, 2), (5, 5), (2, 20)]

estimates = []
print("MAP after 10, 100 and 1000 tosses")
for a, b in priors:
    p_map = (k + a - 1) / (n + a + b - 2)
    estimates.append(p_map)
    print(f"Beta({a:>2}, {b:>2}):", p_map.round(3))

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
tosses = np.geomspace(1, 10_000, 41)
ax.axhline(share, color="#0072B2")
ax.text(tosses[-1], share + 0.04, "MLE", color="#0072B2", ha="right")
for a, b in priors:
    path = (share * tosses + a - 1) / (tosses + a + b - 2)
    ax.plot(tosses, path, "-.", color="#009E73")
    ax.text(1, path[0] + (0.04 if a > b else -0.11), f"Beta({a}, {b})", color="#009E73")
ax.set(xscale="log", xlabel="number of tosses", ylabel="MAP", ylim=(-0.08, 1.08))
ax.set_xticks([1, 10, 100, 1000], ["1", "10", "100", "1000"])
ax.minorticks_off()
plt.show()
