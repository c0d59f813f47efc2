"""Does a smaller empirical risk mean a better polynomial?"""

import matplotlib.pyplot as plt
import numpy as np
from numpy.polynomial import Polynomial

# Bishop (2006), section 1.1: sin(2 pi x) plus Gaussian noise
x = np.linspace(0, 1, 10)
y = np.array([0.349486, 0.830839, 1.007332, 0.971507, 0.133066])
y = np.append(y, [0.166823, -0.848307, -0.445686, -0.563567, 0.261502])
sigma = 0.3
new_x = np.linspace(0.0005, 0.9995, 1000)
truth = np.sin(2 * np.pi * new_x)

risk = {}
for degree in (0, 1, 3, 9):
    f = Polynomial.fit(x, y, degree)  # least squares
    empirical = np.mean((y - f(x)) ** 2)
    risk[degree] = np.mean((truth - f(new_x)) ** 2) + sigma**2
    print(f"degree {degree}: empirical {empirical:.2f}, expected {risk[degree]:.2f}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.plot(new_x, truth, ":", color="gray", label="truth")
ax.plot(new_x, Polynomial.fit(x, y, 9)(new_x), color="#0072B2", label="degree 9")
ax.plot(new_x, Polynomial.fit(x, y, 3)(new_x), color="black", lw=1, label="degree 3")
ax.plot(x, y, "o", color="gray")
ax.set(xlabel="input x", ylabel="output y", ylim=(-1.8, 1.5))
ax.legend(loc="lower left")
plt.show()
