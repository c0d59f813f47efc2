"""Readings in two clusters give a heavy-tailed model two peaks."""

from scipy.stats import cauchy

readings = [0.1, 0.4, 9.8, 10.0, 10.5]
fits = [fit(lambda theta: cauchy.logpdf(readings, theta[0]), [x]) for x in (0, 10)]
for found in fits:
    print(
        f"peak at {found.estimate[0]:5.2f}, log-likelihood {found.log_likelihood:.1f}"
    )
best = max(fits, key=lambda found: found.log_likelihood)
print(f"best: {best.estimate[0]:.2f}")
