"""How many points does a polynomial of degree 9 need?"""

import numpy as np
from numpy.polynomial import Polynomial

sigma, degree = 0.3, 9
rng = np.random.default_rng(3)
new_x = np.linspace(0.0005, 0.9995, 1000)
truth = np.sin(2 * np.pi * new_x)

for n in (10, 20, 100, 1000):
    x = np.linspace(0, 1, n)
    empirical, expected = [], []
    for _ in range(300):
        y = np.sin(2 * np.pi * x) + rng.normal(0, sigma, n)
        f = Polynomial.fit(x, y, degree)
        empirical.append(np.mean((y - f(x)) ** 2))
        expected.append(np.mean((truth - f(new_x)) ** 2) + sigma**2)
    on_sample, on_new = np.mean(empirical), np.mean(expected)
    print(f"{n:>4} points: empirical {on_sample:.3f}, expected {on_new:.3f}")
