"""How long does a repair take? Fit a Gamma distribution."""

import numpy as np
import pandas as pd
from scipy.stats import gamma

repairs = pd.DataFrame({"days": [1, 2, 3, 5, 20]})


def log_likelihood(theta: np.ndarray) -> np.ndarray:
    shape, mean = theta
    return gamma.logpdf(repairs["days"], shape, scale=mean / shape)


bounds = {"shape": (0, None), "mean": (0, None)}
result = fit(log_likelihood, start={"shape": 1, "mean": 1}, bounds=bounds)
print(result.table.round(3))
print(f"log-likelihood {result.log_likelihood:.2f}")
print("variances", result.covariance.diagonal().round(3))
