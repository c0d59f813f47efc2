"""Is the Gaussian variance's MLE right on average?"""

import numpy as np

rng = np.random.default_rng(5)

means = {}
for n in (2, 5, 50):
    x = rng.normal(size=(20_000, n))  # a row for each sample
    mle = x.var(axis=1)  # each row's squared distances, divided by n
    means[n] = mle.mean()
    corrected = means[n] * n / (n - 1)
    print(f"n = {n:>2}: MLE {means[n]:.2f}, corrected {corrected:.2f}")
