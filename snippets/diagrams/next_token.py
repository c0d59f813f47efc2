"""A sentence as a chain of predictions."""

from fractions import Fraction
from math import prod

import matplotlib.pyplot as plt

tokens = ["START", "I", "am", "Sam", "END"]
chances = [Fraction(2, 3), Fraction(2, 3), Fraction(1, 2), Fraction(1, 2)]

fig, ax = plt.subplots(figsize=(5, 1.8), layout="constrained")
frame = {"boxstyle": "round,pad=0.4", "fc": "white", "ec": "gray"}
arrow = {"arrowstyle": "->", "color": "#0072B2", "connectionstyle": "arc3,rad=-0.5"}
for x, token in enumerate(tokens):
    ax.text(x, 1, token, ha="center", va="center", bbox=frame)
for x, chance in enumerate(chances):
    ax.annotate("", (x + 0.9, 1.3), (x + 0.1, 1.3), arrowprops=arrow)
    ax.text(x + 0.5, 1.75, str(chance), ha="center", color="#0072B2")
product = " × ".join(map(str, chances)) + f" = {prod(chances)}"
ax.text(1.1, 0.1, "the sentence:", ha="right")
ax.text(1.2, 0.1, product, color="#0072B2")
ax.set(xlim=(-0.5, 4.4), ylim=(0, 2.1))
ax.axis("off")
plt.show()
