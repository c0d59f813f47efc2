"""After ten heads in ten tosses, which chance of heads is the most probable?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import beta

heads, tails = 10, 0
a, b = 5, 5  # the prior is Beta(a, b)


def map_estimate(heads: int, tails: int, a: float, b: float) -> float:
    """The mode of the posterior Beta(A, B); NaN if it has no single mode."""
    A, B = heads + a, tails + b
    if A > 1 and B > 1:
        return (A - 1) / (A + B - 2)
    if max(A, B) < 1 or A == B:
        return np.nan  # U-shaped or flat
    return float(A > B)  # the density climbs all the way to one end


p_mle = map_estimate(heads, tails, 1, 1)  # a uniform prior changes nothing
p_map = map_estimate(heads, tails, a, b)
print(f"MLE: {p_mle:.3f}\nMAP: {p_map:.3f}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
p = np.linspace(0.001, 0.999, 500)
for curve, peak, colour, style, label in [
    (beta.pdf(p, a, b), a / (a + b), "#D55E00", "--", "prior"),
    (beta.pdf(p, heads + 1, tails + 1), p_mle, "#0072B2", "-", "likelihood"),
    (beta.pdf(p, heads + a, tails + b), p_map, "#009E73", "-.", "posterior"),
]:
    ax.plot(p, curve / curve.max(), style, color=colour)
    ax.text(peak, 1.04, label, color=colour, ha="center")
ax.set(xlabel="chance of heads", ylabel="height, scaled to 1", ylim=(0, 1.15))
plt.show()
