"""Can a prior tame the polynomial of degree 9?"""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import Ridge

# Bishop (2006), section 1.1: sin(2 pi x) plus Gaussian noise
x = np.linspace(0, 1, 10)
y = np.array([0.349486, 0.830839, 1.007332, 0.971507, 0.133066])
y = np.append(y, [0.166823, -0.848307, -0.445686, -0.563567, 0.261502])
sigma, degree = 0.3, 9
taus = [1e8, 30, 0.1]  # from hardly any prior to a very tight one
grid = (np.arange(1000) + 0.5) / 1000
truth = np.sin(2 * np.pi * grid)

powers = np.arange(1, degree + 1)
curves, risk = [], []
for tau in taus:
    model = Ridge(alpha=sigma**2 / tau**2, solver="svd").fit(x[:, None] ** powers, y)
    train = np.mean((y - model.predict(x[:, None] ** powers)) ** 2)
    curves.append(model.predict(grid[:, None] ** powers))
    risk.append(np.mean((truth - curves[-1]) ** 2) + sigma**2)
    print(f"tau = {tau:<5g}: training {train:.3f}, expected {risk[-1]:.3f}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.plot(grid, truth, ":", color="gray")
ax.plot(grid, curves[0], color="#0072B2", lw=1.2, label="no prior")
ax.plot(grid, curves[1], "-.", color="#009E73", label=f"width {taus[1]}")
ax.plot(grid, curves[2], "--", color="#D55E00", lw=1.2, label=f"width {taus[2]}")
ax.plot(x, y, "o", color="gray")
ax.set(xlabel="input x", ylabel="output y", ylim=(-1.8, 1.5))
ax.legend(loc="lower left")
plt.show()
