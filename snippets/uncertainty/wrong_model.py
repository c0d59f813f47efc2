"""What if we fit a Poisson to counts that vary more than a Poisson can?"""

import numpy as np

days, samples = 200, 4000
rng = np.random.default_rng(6)
orders = rng.negative_binomial(1, 0.25, (samples, days))  # mean 3, variance 12

rate = orders.mean(axis=1)
claimed_se = np.sqrt(rate / days)
print(f"mean estimate {rate.mean():.2f}")
print(f"claimed error {claimed_se.mean():.2f}, actual error {rate.std():.2f}")
