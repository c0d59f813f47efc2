"""Solve the two conditions for the two unknowns."""

import numpy as np
from scipy.optimize import fsolve
from scipy.stats import beta


def misses(log_shapes: np.ndarray) -> np.ndarray:
    a, b = np.exp(log_shapes)  # the logarithms keep a and b positive
    return beta.cdf([0.01, 0.05], a, b) - [0.05, 0.95]


guess = np.log([3, 97])  # 3 successes in 100
a, b = np.exp(fsolve(misses, guess))
print(f"Beta({a:.3f}, {b:.2f})")
