"""Are girls rarer among placenta previa births than among all births?"""

from scipy.optimize import brentq
from scipy.stats import beta, binomtest

girls, births = 437, 980  # Gelman et al., Bayesian Data Analysis, section 2.4
usual = 0.485

posterior = beta(girls + 1, births - girls + 1)
low = brentq(lambda p: posterior.cdf(p) - 0.025, 0, 1)
high = brentq(lambda p: posterior.cdf(p) - 0.975, 0, 1)
wilson = binomtest(girls, births).proportion_ci(0.95, method="wilson")
rarer = posterior.cdf(usual)
print(f"mean {posterior.mean():.3f}, standard deviation {posterior.std():.3f}")
print(f"credible:   {low:.3f} to {high:.3f}")
print(f"confidence: {wilson.low:.3f} to {wilson.high:.3f}")
print(f"P(p < {usual} | D) = {rarer:.3f}")
