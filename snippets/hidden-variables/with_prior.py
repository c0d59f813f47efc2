"""EM from a start that would collapse, with a prior on the variances."""

import numpy as np
from scipy.stats import norm

low = [-0.39, 0.06, 0.12, 0.48, 0.94, 1.01, 1.67, 1.68, 1.76, 1.80]
high = [2.44, 3.25, 3.72, 4.12, 4.28, 4.60, 4.92, 5.28, 5.53, 6.22]
x = np.array(low + high).reshape(20, 1)
w, mu, variance = np.array([0.5, 0.5]), np.array([6.22, 2.0]), np.array([0.01, 4.0])

for _ in range(100):
    ways = w * norm.pdf(x, mu, np.sqrt(variance))
    r = ways / ways.sum(axis=1, keepdims=True)
    N = r.sum(axis=0)
    w, mu = N / len(x), (r * x).sum(axis=0) / N
    S = (r * (x - mu) ** 2).sum(axis=0)
    variance = (S + 2) / (N + 4)  # the one change

print(f"weights {w.round(2)}\nmeans {mu.round(2)}\nvariances {variance.round(2)}")
