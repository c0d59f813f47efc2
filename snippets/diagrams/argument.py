"""Multiplying by a prior and adding a penalty move the estimate to the same place."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import beta

k, n = 7, 10  # heads and tosses
a = 5  # the prior is Beta(a, a)

p = np.linspace(0.001, 0.999, 999)
likelihood = p**k * (1 - p) ** (n - k)
prior = beta.pdf(p, a, a)
loss, penalty = -np.log(likelihood), -np.log(prior)
p_mle, p_erm = p[likelihood.argmax()], p[loss.argmin()]
p_map, p_srm = p[(likelihood * prior).argmax()], p[(loss + penalty).argmin()]

fig, (top, low) = plt.subplots(2, sharex=True, figsize=(5, 4.2), layout="constrained")
curves = [(likelihood, "#0072B2", "-"), (prior, "#D55E00", "--")]
for curve, colour, style in [*curves, (likelihood * prior, "#009E73", "-.")]:
    top.plot(p, curve / curve.max(), style, color=colour)
    low.plot(p, -np.log(curve / curve.max()), style, color=colour)
top.text(0.28, 0.7, "prior", color="#D55E00", ha="right")
low.text(0.03, 0.1, "penalty", color="#D55E00")
top.text(0.82, 0.8, "likelihood", color="#0072B2")
low.text(0.86, 0.3, "loss", color="#0072B2")
for ax, y, names in [(top, 1.08, ("MLE", "MAP")), (low, -0.75, ("ERM", "SRM"))]:
    ax.text(p_mle - 0.02, y, names[0], color="#0072B2")
    ax.text(p_map + 0.02, y, names[1], color="#009E73", ha="right")
    ax.vlines([p_map, p_mle], 0, 1 if ax is top else 4, color="gray", ls=":", lw=1)
top.set(ylabel="higher is better", ylim=(0, 1.25))
low.set(xlabel="chance of heads", ylabel="lower is better", xlim=(0, 1), ylim=(-1, 4))
plt.show()
