"""The exercises' answers, each followed by the slips that get a reply."""

import numpy as np
from scipy.optimize import brentq
from scipy.stats import beta, betabinom, binom, expon, norm

sample = np.array([0.1, 0.6, 0.8, 0.9])
moment = brentq(lambda theta: beta.mean(theta, 1) - sample.mean(), 0.1, 10)
power = beta.fit(sample, fb=1, floc=0, fscale=1)[0]
below_half = beta.cdf(0.5, power, 1)

lifetimes = np.array([3.4, 2.6, 4.1, 2.9, 6.5])
edge = expon.fit(lifetimes, fscale=1)[0]
edge_by_moments = lifetimes.mean() - 1
unbiased_edge = edge - expon.mean(scale=1 / len(lifetimes))

flowers = np.repeat([2, 1, 0], [12, 36, 52]).mean() / 2
red_alone = np.sqrt(12 / 100)
flowers_error = binom.std(200, flowers) / 200
one_toss_each = binom.std(100, flowers) / 100

a, b = 2 + 3, 8 + 17
clicks_mode, clicks_mean = (a - 1) / (a + b - 2), beta.mean(a, b)
two_clicks = betabinom.pmf(2, 2, a, b)
mean_squared = clicks_mean**2

x, y, sigma = np.array([[1, 2, 2], [2, 3, 6], [1, 1, 2]])
weighted = np.average(y / x, weights=(x / sigma) ** 2)
unweighted = np.average(y / x, weights=x**2)
weighted_map = np.average([*y / x, 0], weights=[*(x / sigma) ** 2, 1 / 0.5**2])

x, y = np.array([[1, 2], [2, 5]])
one_step = -0.1 * np.mean((np.exp(0 * x) - y) * x)
on_the_sum, uphill = 2 * one_step, -one_step

unripe = np.array([120, 120, 140, 140])
unripe_variance, unripe_unbiased = unripe.var(), unripe.var(ddof=1)
by_colour = np.array([(6 + 1) * (4 + 1) / (6 + 3), (4 + 1) * (0 + 1) / (4 + 3)])
scores = by_colour * norm.pdf(135, [150, unripe.mean()], [10, unripe.std()])
ripe, colour_alone = scores[0] / scores.sum(), by_colour[0] / by_colour.sum()

x = np.array([0, 1, 3])
r = norm.pdf(x, 0) / (norm.pdf(x, 0) + norm.pdf(x, 2))
first_share, new_weight = r[0], r.mean()
new_mean, by_three = r @ x / r.sum(), r @ x / 3
