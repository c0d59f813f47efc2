"""Beta(5, 5) adds four imaginary heads and four imaginary tails."""

import matplotlib.pyplot as plt

a, b = 5, 5
real, imaginary = "H" * 10, "H" * (a - 1) + "T" * (b - 1)
heads, tosses = (real + imaginary).count("H"), len(real + imaginary)

fig, ax = plt.subplots(figsize=(5, 2.5), layout="constrained")
for y, coins, colour, style in [
    (3, real, "#0072B2", "-"),
    (1, imaginary, "#D55E00", "--"),
]:
    for x, side in enumerate(coins):
        ax.add_patch(plt.Circle((x, y), 0.42, fill=False, ec=colour, ls=style, lw=1.5))
        ax.text(x, y - 0.03, side, ha="center", va="center", color=colour)
ax.text(-0.4, 3.7, "the data: real tosses", color="#0072B2")
ax.text(-0.4, 1.7, "the prior: imaginary tosses", color="#D55E00")
ax.text(-0.4, -0.3, f"together: {heads} heads in {tosses}", color="#009E73")
ax.set(xlim=(-0.5, 9.5), ylim=(-0.5, 4.3), aspect="equal")
ax.axis("off")
plt.show()
