"""Are girls rarer among placenta previa births than among all births?"""

import numpy as np
from scipy.stats import beta, binomtest

girls, births = 437, 980  # Gelman et al., Bayesian Data Analysis, section 2.4
usual = 0.485
posterior = beta(girls + 1, births - girls + 1)

p = np.linspace(0, 1, 100_001)
area = posterior.cdf(p)  # to the left of each p
inside = p[(area >= 0.025) & (area <= 0.975)]
print(f"credible:   {inside[0]:.3f} to {inside[-1]:.3f}")

wilson = binomtest(girls, births).proportion_ci(0.95, method="wilson")
print(f"confidence: {wilson.low:.3f} to {wilson.high:.3f}")

rarer = posterior.cdf(usual)
print(f"P(p < {usual} | D) = {rarer:.3f}")
