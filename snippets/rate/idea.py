"""The email row again, by trying 100,001 rates."""

import numpy as np

k, n = 7, 10
p = np.linspace(0, 1, 100_001)

likelihood = p**k * (1 - p) ** (n - k)
posterior = likelihood / likelihood.sum()  # the uniform prior cancels
mode = p[posterior.argmax()]
mean = np.sum(p * posterior)
low, high = np.interp([0.025, 0.975], posterior.cumsum(), p)
print(f"map {mode:.3f}, mean {mean:.3f}")
print(f"low {low:.3f}, high {high:.3f}")
