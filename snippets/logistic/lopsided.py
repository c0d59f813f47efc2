"""The whole posterior of those customers' three weights, on a grid."""

import numpy as np
from scipy.special import log_expit

years, complained = [1, 4, 2, 5, 3, 1, 6, 2], [1, 1, 1, 0, 0, 0, 0, 0]
left = [1, 1, 1, 1, 0, 0, 0, 0]
slopes = np.linspace(-8, 14, 221)
w0, w1, w2 = np.ix_(np.linspace(-30, 10, 81), np.linspace(-3, 6, 61), slopes)

log_posterior = -(w1**2 + w2**2) / (2 * 2.5**2)
for x1, x2, y in zip(years, complained, left, strict=True):
    score = w0 + w1 * x1 + w2 * x2
    log_posterior = log_posterior + log_expit(score if y else -score)
mass = np.exp(log_posterior).sum(axis=(0, 1))  # adds up over the other two weights
cdf = (mass.cumsum() - mass / 2) / mass.sum()
low, high = np.interp([0.025, 0.975], cdf, slopes)
print(f"complained: {low:.1f} to {high:.1f}")
