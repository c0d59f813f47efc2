"""What each school holds fixed."""

import matplotlib.pyplot as plt

counts, shares = [6, 7, 9], [0.3, 0.5, 0.7]

fig, (left, right) = plt.subplots(1, 2, figsize=(5, 2.6), layout="constrained")
box = {"boxstyle": "square,pad=0.4", "fc": "white", "ec": "black"}
sample = {"boxstyle": "round,pad=0.4", "fc": "white", "ec": "gray"}
arrow = {"arrowstyle": "->", "color": "gray", "lw": 1.5}
left.text(0.16, 0.5, "p", ha="center", va="center", bbox=box | {"lw": 2.5})
right.text(0.8, 0.5, "7 black", ha="center", va="center", bbox=sample | {"lw": 2.5})
for y, count, share in zip([0.85, 0.5, 0.15], counts, shares, strict=True):
    left.text(0.7, y, f"{count} black", ha="center", va="center", bbox=sample)
    left.annotate("", (0.48, y), (0.26, 0.5), arrowprops=arrow)
    right.text(0.2, y, f"{share}", ha="center", va="center", bbox=box)
    right.annotate("", (0.58, 0.5), (0.33, y), arrowprops=arrow)
left.set_title("frequentist: one box", color="#0072B2")
right.set_title("Bayesian: one sample", color="#009E73")
left.axis("off")
right.axis("off")
plt.show()
