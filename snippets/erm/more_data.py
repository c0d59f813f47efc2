"""How many points does a polynomial of degree 9 need?"""

import numpy as np
from numpy.polynomial import Polynomial

sigma, degree, repeats = 0.3, 9, 300
rng = np.random.default_rng(3)
grid = (np.arange(1000) + 0.5) / 1000


def errors(n: int) -> tuple[float, float]:
    x = np.linspace(0, 1, n)
    y = np.sin(2 * np.pi * x) + rng.normal(0, sigma, n)
    f = Polynomial.fit(x, y, degree)
    missed = np.sin(2 * np.pi * grid) - f(grid)
    return np.mean((y - f(x)) ** 2), np.mean(missed**2) + sigma**2


for n in (10, 20, 100, 1000):
    train, risk = np.mean([errors(n) for _ in range(repeats)], axis=0)
    print(f"{n:>4} points: training {train:.3f}, expected {risk:.3f}")
