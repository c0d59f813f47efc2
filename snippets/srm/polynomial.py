"""Can a prior tame the polynomial of degree 9?"""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import Ridge

# Bishop (2006), section 1.1: sin(2 pi x) plus Gaussian noise
x = np.linspace(0, 1, 10)
y = np.array([0.349486, 0.830839, 1.007332, 0.971507, 0.133066])
y = np.append(y, [0.166823, -0.848307, -0.445686, -0.563567, 0.261502])
sigma, degree, taus = 0.3, 9, [1e8, 30, 0.1]
new_x = np.linspace(0.0005, 0.9995, 1000)
truth = np.sin(2 * np.pi * new_x)
X = np.column_stack([x**power for power in range(1, degree + 1)])
new_X = np.column_stack([new_x**power for power in range(1, degree + 1)])

curves, risk = [], []
for tau in taus:
    model = Ridge(alpha=sigma**2 / tau**2, solver="svd")  # svd: less rounding
    model.fit(X, y)
    curves.append(model.predict(new_X))
    risk.append(np.mean((truth - curves[-1]) ** 2) + sigma**2)
    print(f"tau = {tau:<5g}: expected risk {risk[-1]:.2f}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.plot(new_x, truth, ":", color="gray", label="truth")
ax.plot(new_x, curves[1], "-.", color="#009E73", label="MAP")
ax.plot(x, y, "o", color="gray")
ax.set(xlabel="input x", ylabel="output y", ylim=(-1.8, 1.5))
ax.legend(loc="lower left")
plt.show()
