"""What if you look every day, and stop as soon as p_better passes 0.95?"""

import numpy as np
from scipy.stats import beta, norm

tests, days, daily_visitors, a, b = 10_000, 20, 200, 20.0, 180.0
rng = np.random.default_rng(0)


def p_better_by_day(rates: np.ndarray) -> np.ndarray:
    """For many tests at once. Posteriors of this size are nearly Gaussian."""
    k = rng.binomial(daily_visitors, rates, (days, 2, tests)).cumsum(axis=0)
    n = daily_visitors * np.arange(1, days + 1).reshape(days, 1, 1)
    mean, variance = beta.stats(k + a, n - k + b)
    return norm.cdf((mean[:, 1] - mean[:, 0]) / np.sqrt(variance.sum(axis=1)))


rates = rng.beta(a, b, (2, tests))  # the prior is right
stopped = (p_better_by_day(rates) > 0.95).any(axis=0)
truly_better = np.mean(rates[1, stopped] > rates[0, stopped])
print(f"rates from the prior:\n  B is better in {truly_better:.0%} of its wins")

wins = p_better_by_day(np.full((2, tests), 0.1)) > 0.95  # the pages are the same
once, daily = wins[-1].mean(), wins.any(axis=0).mean()
print(f"equal rates:\n  B wins {once:.0%} of tests with one look")
print(f"  B wins {daily:.0%} with daily looks")
