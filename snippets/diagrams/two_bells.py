"""Two bells of one width give a logistic curve."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm
from sklearn.datasets import load_iris

widths = load_iris().data[50:, 3].reshape(2, 50)
means = widths.mean(axis=1)
variance = np.mean((widths - means[:, None]) ** 2)
x = np.linspace(0.7, 2.7, 101)
bells = norm.pdf(x, means[:, None], np.sqrt(variance))
chance = bells[1] / bells.sum(axis=0)

fig, (top, bottom) = plt.subplots(
    2, figsize=(5, 3.6), sharex=True, layout="constrained"
)
for kind, colour in enumerate(["gray", "#0072B2"]):
    top.plot(x, bells[kind], color=colour)
    top.text(means[kind], 1.8, f"class {kind}", color=colour, ha="center")
top.set(ylabel="density", ylim=(0, 2.2), yticks=[0, 1])
bottom.plot(x, chance, "-.", color="#009E73")
bottom.set(xlabel="petal width (cm)", ylabel="chance of class 1", yticks=[0, 0.5, 1])
for ax in (top, bottom):
    ax.axvline(means.mean(), color="gray", ls=":", lw=1)
plt.show()
