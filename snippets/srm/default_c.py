"""Is scikit-learn's logistic regression the MLE by default?"""

import numpy as np
from sklearn.linear_model import LogisticRegression

X, y = np.ones((10, 1)), [1] * 7 + [0] * 3

model = LogisticRegression(fit_intercept=False, tol=1e-10)
by_default = model.fit(X, y).predict_proba(X)[0, 1]

model.set_params(alpha=0)
without_prior = model.fit(X, y).predict_proba(X)[0, 1]
print(f"by default: {by_default:.3f}\nno penalty: {without_prior:.3f}")
