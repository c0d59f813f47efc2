"""Two ways to fit a logistic curve to the same flowers."""

import numpy as np
from scipy.optimize import minimize
from sklearn.datasets import load_iris
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

X, y = load_iris(return_X_y=True)
X, y = X[50:], y[50:] - 1  # the second and third kinds of iris


def log_loss(w: np.ndarray) -> float:
    z = w[0] + X @ w[1:]
    return np.sum(np.log(1 + np.exp(z)) - y * z)


gda = LinearDiscriminantAnalysis().fit(X, y).coef_[0]  # GDA, one shared covariance
logistic = minimize(log_loss, np.zeros(5)).x[1:]
print(f"GDA:      {gda.round(1)}")
print(f"logistic: {logistic.round(1)}")
