"""The first E step shares each set of tosses between the two coins."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import binom

heads = [5, 9, 8, 4, 7]
p_a, p_b = 0.6, 0.5
u, v = binom.pmf(heads, 10, p_a), binom.pmf(heads, 10, p_b)
r = u / (u + v)
to_a = [r @ heads, r @ (10 - np.array(heads))]

fig, ax = plt.subplots(figsize=(5, 2.7), layout="constrained")
for y, (k, share) in enumerate(zip(heads, r, strict=True)):
    ax.barh(y, share, color="#0072B2", alpha=0.35)
    ax.barh(y, 1 - share, left=share, fill=False, ec="gray")
    ax.text(-0.03, y, f"{k} heads", ha="right", va="center")
    ax.text(share / 2, y, f"{share:.2f}", ha="center", va="center")
    ax.text((1 + share) / 2, y, f"{1 - share:.2f}", ha="center", va="center")
ax.text(0, -0.7, "to coin A", color="#0072B2")
ax.text(1, -0.7, "to coin B", ha="right")
ax.set(xlim=(-0.3, 1.02), ylim=(4.5, -1.3))
ax.axis("off")
plt.show()
