"""What does the sharpness of the peak say about the error?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import binom

p_hat = 0.7
curvature, se = {}, {}
for n in (10, 100):
    k = round(p_hat * n)
    curvature[n] = k / p_hat**2 + (n - k) / (1 - p_hat) ** 2
    se[n] = 1 / np.sqrt(curvature[n])

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
p = np.linspace(0.3, 0.99, 200)
for n, bend in curvature.items():
    k = round(p_hat * n)
    ax.plot(p, binom.logpmf(k, n, p) - binom.logpmf(k, n, p_hat), color="#0072B2")
    ax.plot(p, -bend * (p - p_hat) ** 2 / 2, ":", color="gray")
ax.text(0.3, -0.6, "10 draws", color="#0072B2")
ax.text(p_hat - 0.005, -3.7, "100 draws", color="#0072B2", ha="center")
ax.set(
    xlabel="share of black balls",
    ylabel="log-likelihood, from its peak",
    ylim=(-4, 0.3),
)
plt.show()
