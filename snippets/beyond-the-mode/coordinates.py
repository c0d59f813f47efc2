"""Does the estimate of p change if we search over the log-odds instead?"""

import numpy as np
from scipy.stats import beta

k, n, a, b = 1, 5, 2, 2
z = np.linspace(-5, 5, 100_001)
p = 1 / (1 + np.exp(-z))

density_of_p = beta(k + a, n - k + b).pdf(p)
density_of_z = density_of_p * p * (1 - p)
p_map = p[density_of_p.argmax()]
p_map_log_odds = p[density_of_z.argmax()]
print(f"MAP in p: {p_map:.3f}, MAP in log-odds: {p_map_log_odds:.3f}")
