"""Does the curvature predict how widely the estimate scatters?"""

import numpy as np

rng = np.random.default_rng(0)

for k, n in [(7, 10), (70, 100)]:
    p = k / n
    curvature = k / p**2 + (n - k) / (1 - p) ** 2
    standard_error = 1 / np.sqrt(curvature)
    estimates = rng.binomial(n, p, size=100_000) / n  # black draws, over n
    print(f"{k} of {n}: SE {standard_error:.3f}, scatter {estimates.std():.3f}")
