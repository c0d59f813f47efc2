"""The shapes of the distributions that the book uses."""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

counts, x = np.arange(11), np.linspace(-3, 3, 121)
wait, share = np.linspace(0, 4, 41), np.linspace(0, 1, 51)
bars = [stats.binom.pmf(counts, 10, 0.7), stats.poisson.pmf(counts, 2)]
curves = [
    (x, stats.norm.pdf(x)),
    (wait, stats.expon.pdf(wait)),
    (x, stats.laplace.pdf(x)),
    (share, stats.beta.pdf(share, 8, 4)),
]

fig, axes = plt.subplots(2, 3, figsize=(5, 3.2), layout="constrained")
names = ["binomial", "Poisson", "Gaussian", "exponential", "Laplace", "Beta"]
for ax, heights in zip(axes.flat[:2], bars, strict=True):
    ax.bar(counts, heights, color="#0072B2")
for ax, (places, density) in zip(axes.flat[2:], curves, strict=True):
    ax.plot(places, density, color="#0072B2")
for ax, name in zip(axes.flat, names, strict=True):
    ax.set(title=name, yticks=[], ylim=(0, None))
plt.show()
