"""After ten heads in ten tosses, where is likelihood times prior highest?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import beta

heads, tails = 10, 0
a, b = 5, 5  # the prior is Beta(a, b)

p = np.linspace(0, 1, 1001)
likelihood = p**heads * (1 - p) ** tails
prior = beta(a, b).pdf(p)
product = likelihood * prior
p_mle, p_map = p[likelihood.argmax()], p[product.argmax()]
print(f"MLE: {p_mle:.3f}\nMAP: {p_map:.3f}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
for curve, colour, style, label in [
    (prior, "#D55E00", "--", "prior"),
    (likelihood, "#0072B2", "-", "likelihood"),
    (product, "#009E73", "-.", "posterior"),
]:
    ax.plot(p, curve / curve.max(), style, color=colour)
    ax.text(p[curve.argmax()], 1.04, label, color=colour, ha="center")
ax.set(xlabel="chance of heads", ylabel="height, scaled to 1", ylim=(0, 1.15))
plt.show()
