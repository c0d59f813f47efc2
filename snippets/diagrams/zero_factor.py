"""One zero wipes out a product, and adding one to each count repairs it."""

import matplotlib.pyplot as plt
import numpy as np

counts = np.array([5, 3, 2, 0])
smoothed = counts + 1
products = [np.prod(row / row.sum()) for row in (counts, smoothed)]

fig, ax = plt.subplots(figsize=(5, 2.4), layout="constrained")
for x, word in enumerate(["win", "free", "prize", "lunch"]):
    ax.text(x, 3, word, ha="center")
rows = [
    (1.7, counts, "#0072B2", "as counted"),
    (0, smoothed, "#009E73", "one added to each"),
]
for (y, row, colour, name), product in zip(rows, products, strict=True):
    ax.text(-0.35, y + 0.6, name, color=colour)
    for x, count in enumerate(row):
        frame = {
            "fc": "white",
            "ec": colour if count else "#D55E00",
            "lw": 1 if count else 3,
        }
        ax.text(x, y, f"{count}/{row.sum()}", ha="center", va="center", bbox=frame)
        ax.text(x + 0.5, y, "×××="[x], ha="center", va="center")
    ax.text(3.7, y, f"{product:.2g}", va="center")
ax.set(xlim=(-0.4, 4.5), ylim=(-0.4, 3.4))
ax.axis("off")
plt.show()
