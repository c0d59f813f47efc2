"""Is scikit-learn's logistic regression the MLE by default?"""

import numpy as np
from sklearn.linear_model import LogisticRegression

X, y = np.ones((10, 1)), [1] * 7 + [0] * 3

model = LogisticRegression(fit_intercept=False, tol=1e-10)
by_default = model.fit(X, y).predict_proba(X)[0, 1]

if hasattr(model, "alpha"):  # scikit-learn 1.10 or later
    model.set_params(alpha=0)
else:
    model.set_params(C=np.inf)
without_prior = model.fit(X, y).predict_proba(X)[0, 1]
print(f"by default: {by_default:.3f}\nno penalty: {without_prior:.3f}")
