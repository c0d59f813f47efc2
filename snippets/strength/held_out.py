"""Choose on 60 patients, and test on the others."""

import numpy as np
from sklearn.datasets import load_diabetes

X, y = load_diabetes(return_X_y=True, as_frame=True, scaled=False)
model = ridge_by_evidence(X[:60], y[:60]).model
error = np.sqrt(np.mean((y[60:] - model.predict(X[60:])) ** 2))
print(f"root mean squared error on new patients: {error:.1f}")
