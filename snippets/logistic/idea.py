"""Newton's method: jump to the bottom of the parabola that fits the loss here."""

import numpy as np
from scipy.special import expit
from sklearn.datasets import load_diabetes

patients = load_diabetes(as_frame=True, scaled=False).frame
X = np.column_stack([np.ones(len(patients)), patients[["age", "bmi", "bp"]]])
y = patients["target"].to_numpy() > 200

w = np.zeros(4)
for _ in range(10):
    q = expit(X @ w)  # each patient's predicted chance
    gradient = X.T @ (q - y)
    curvature = (X.T * q * (1 - q)) @ X
    w -= np.linalg.solve(curvature, gradient)
se = np.sqrt(np.diag(np.linalg.inv(curvature)))
print("coef", *w.round(3))
print("se  ", *se.round(3))
