"""Does a smaller training error mean a better polynomial?"""

import matplotlib.pyplot as plt
import numpy as np
from numpy.polynomial import Polynomial

# Bishop (2006), section 1.1: sin(2 pi x) plus Gaussian noise
x = np.linspace(0, 1, 10)
y = np.array([0.349486, 0.830839, 1.007332, 0.971507, 0.133066])
y = np.append(y, [0.166823, -0.848307, -0.445686, -0.563567, 0.261502])
sigma = 0.3
grid = (np.arange(1000) + 0.5) / 1000  # a new x is uniform on [0, 1]
truth = np.sin(2 * np.pi * grid)

fits, train, risk = {}, {}, {}
for degree in (0, 1, 3, 9):
    f = fits[degree] = Polynomial.fit(x, y, degree)  # least squares
    train[degree] = np.mean((y - f(x)) ** 2)
    risk[degree] = np.mean((truth - f(grid)) ** 2) + sigma**2
    print(f"degree {degree}: training {train[degree]:.3f}, expected {risk[degree]:.3f}")
largest_weight = np.abs(fits[9].convert().coef).max()

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.plot(grid, truth, ":", color="gray", label="truth")
ax.plot(grid, fits[9](grid), color="#0072B2", label="degree 9")
ax.plot(grid, fits[3](grid), color="black", lw=1, label="degree 3")
ax.plot(x, y, "o", color="gray")
ax.set(xlabel="input x", ylabel="output y", ylim=(-1.8, 1.5))
ax.legend(loc="lower left")
plt.show()
