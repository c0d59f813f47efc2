"""The likelihood, its logarithm and minus that all pick the same share."""

import matplotlib.pyplot as plt
import numpy as np

p = np.linspace(0.2, 0.98, 79)
likelihood = p**7 * (1 - p) ** 3
curves = [likelihood, np.log(likelihood), -np.log(likelihood)]
best = [p[curves[0].argmax()], p[curves[1].argmax()], p[curves[2].argmin()]]

fig, axes = plt.subplots(3, sharex=True, figsize=(5, 3.9), layout="constrained")
names = ["likelihood", "its logarithm", "minus its logarithm"]
for ax, curve, name in zip(axes, curves, names, strict=True):
    ax.plot(p, curve, color="#0072B2")
    ax.axvline(best[0], color="gray", ls=":")
    ax.plot(best[0], curve[likelihood.argmax()], "o", color="#0072B2")
    ax.set_title(name, loc="left", pad=2)
    ax.margins(y=0.15)
axes[-1].set(xlabel="share of black balls", xticks=[0.3, 0.5, 0.7, 0.9])
plt.show()
