"""Naive Bayes picks a class, and then draws each feature by itself."""

import matplotlib.pyplot as plt

played, days = 9, 14
counts = [2, 3, 3, 3]

fig, ax = plt.subplots(figsize=(5, 2.5), layout="constrained")
frame = {"boxstyle": "round,pad=0.5", "fc": "white", "ec": "#D55E00", "ls": "--"}
ax.text(1.5, 2, "she plays", ha="center", va="center", bbox=frame)
ax.text(2.1, 2, f"{played}/{days}", va="center", color="#D55E00")
for x, name in enumerate(["sunny", "cool", "humid", "windy"]):
    start = (1.5 + (x - 1.5) / 5, 1.7)
    ax.annotate("", (x, 0.8), start, arrowprops={"arrowstyle": "->", "color": "gray"})
    solid = frame | {"ec": "#0072B2", "ls": "-"}
    ax.text(x, 0.5, name, ha="center", va="center", bbox=solid)
    ax.text(x, -0.1, f"{counts[x]}/{played}", ha="center", color="#0072B2")
ax.set(xlim=(-0.5, 3.5), ylim=(-0.2, 2.4))
ax.axis("off")
plt.show()
