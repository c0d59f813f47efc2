"""Probability runs from the box to the draws, and statistics runs back."""

import matplotlib.pyplot as plt
import numpy as np

is_black = np.array([1, 1, 0, 1, 1, 1, 0, 1, 0, 1]) == 1
x, y = 7.6 + 0.5 * (np.arange(10) % 5), 2.3 - 0.6 * (np.arange(10) // 5)

fig, ax = plt.subplots(figsize=(5, 2.1), layout="constrained")
ax.plot([0.2, 0.2, 2.2, 2.2, 0.2], [1.2, 2.8, 2.8, 1.2, 1.2], color="black")
ax.text(1.2, 2, "p = ?", ha="center", va="center", size=15)
ax.plot(x[is_black], y[is_black], "o", ms=14, color="#222222", mec="gray")
ax.plot(x[~is_black], y[~is_black], "o", ms=14, color="#E8604C", mec="gray")
arrow = {"arrowstyle": "->", "lw": 2}
ax.annotate("", (7, 2.4), (2.6, 2.4), arrowprops=arrow | {"color": "gray"})
ax.annotate("", (2.6, 1.6), (7, 1.6), arrowprops=arrow | {"color": "#0072B2"})
ax.text(4.8, 2.6, "probability: predict", ha="center")
ax.text(4.8, 1.1, "statistics: estimate", ha="center", color="#0072B2")
ax.text(1.2, 0.6, "the box", ha="center")
ax.text(8.6, 0.6, "the draws", ha="center")
ax.set(xlim=(0, 10), ylim=(0.4, 3.2))
ax.axis("off")
plt.show()
