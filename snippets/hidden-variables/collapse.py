"""Put a spike on one point, and a broad bell on them all."""

import numpy as np
from scipy.stats import norm

low = [-0.39, 0.06, 0.12, 0.48, 0.94, 1.01, 1.67, 1.68, 1.76, 1.80]
high = [2.44, 3.25, 3.72, 4.12, 4.28, 4.60, 4.92, 5.28, 5.53, 6.22]
x = np.array(low + high)

v = 0.95 * norm.pdf(x, x.mean(), x.std())
for sigma in (0.1, 1e-5, 1e-10, 1e-50):
    u = 0.05 * norm.pdf(x, 6.22, sigma)
    print(f"sigma {sigma:<5}  log-likelihood {np.log(u + v).sum():6.2f}")
