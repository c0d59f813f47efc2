"""How long does a pump last, when most of them are still running?"""

import numpy as np
import pandas as pd
from scipy.stats import expon, norm

pumps = pd.DataFrame({"months": [5, 14, 24, 24, 24, 24], "failed": [1, 1, 0, 0, 0, 0]})


def log_likelihood(theta: np.ndarray) -> np.ndarray:
    failed_then = expon.logpdf(pumps["months"], scale=theta[0])
    still_running = expon.logsf(pumps["months"], scale=theta[0])
    return np.where(pumps["failed"], failed_then, still_running)


def log_prior(theta: np.ndarray) -> float:
    return norm.logpdf(theta[0], 36, 12)  # the maker says 36 months, give or take 12


mle = fit(log_likelihood, start=[20], bounds=[(0, None)])
with_prior = fit(log_likelihood, start=[20], log_prior=log_prior, bounds=[(0, None)])
average = pumps["months"].mean()
lives = np.arange(1, 500).reshape(-1, 1)
drop = np.array([mle.log_likelihood - log_likelihood(life).sum() for life in lives])
plausible = lives[drop < 1.92]  # the 95% likelihood-ratio interval
print(f"average of the column: {average:.1f}")
print(f"MLE: {mle.estimate[0]:.1f}, from {plausible.min()} to {plausible.max()}")
print(f"MAP: {with_prior.estimate[0]:.1f}")
