"""The same weights with no Ridge: maximise likelihood times prior."""

import numpy as np
from scipy.optimize import minimize
from scipy.stats import norm
from sklearn.datasets import load_diabetes

patients = load_diabetes(as_frame=True, scaled=False).frame.head(30)
X, y = patients[["age", "bmi", "bp"]], patients["target"]
X = (X - X.mean()) / X.std()


def cost(w: np.ndarray) -> float:
    log_likelihood = norm.logpdf(y, w[0] + X @ w[1:], 63.75).sum()
    log_prior = norm.logpdf(w[1:], 0, 15).sum()  # none on the intercept, w[0]
    return -(log_likelihood + log_prior)


weights = minimize(cost, np.zeros(4)).x[1:]
print(weights.round(1))
