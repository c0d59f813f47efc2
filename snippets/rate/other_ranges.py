"""What do a prior and a confidence interval say about 0 of 12?"""

from scipy.stats import binomtest

informed = estimate_rate(0, 12, a=4.5, b=163)  # probably from 1% to 5%
confidence = binomtest(0, 12).proportion_ci(method="exact")  # Clopper-Pearson
print(f"with the prior: {informed.low:.3f} to {informed.high:.3f}")
print(f"confidence:     {confidence.low:.3f} to {confidence.high:.3f}")
