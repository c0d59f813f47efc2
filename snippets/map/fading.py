"""Do people with different priors agree in the end?"""

import matplotlib.pyplot as plt
import numpy as np

share = 0.7  # the share of heads at every sample size
priors = [(20, 2), (5, 5), (2, 20)]

n = np.geomspace(1, 10_000, 41)
estimates = np.array([(share * n + a - 1) / (n + a + b - 2) for a, b in priors])
print("   n", *(f"{prior!s:>8}" for prior in priors))
for i in (10, 20, 30):
    print(f"{n[i]:>4.0f}", *(f"{p:8.3f}" for p in estimates[:, i]))

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.axhline(share, color="#0072B2")
ax.text(n[-1], share + 0.04, "MLE", color="#0072B2", ha="right")
for (a, b), path in zip(priors, estimates, strict=True):
    ax.plot(n, path, "-.", color="#009E73")
    ax.text(1, path[0] + (0.04 if a > b else -0.11), f"Beta({a}, {b})", color="#009E73")
ax.set(
    xscale="log", xlabel="number of tosses", ylabel="MAP estimate", ylim=(-0.08, 1.08)
)
plt.show()
