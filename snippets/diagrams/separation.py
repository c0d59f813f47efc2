"""On separable points the MLE is a step, and a Gaussian prior keeps a gentle curve."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LogisticRegression

x, y = np.array([1, 2, 3, 4]), np.array([0, 0, 1, 1])
tau = 1  # the prior on the slope is N(0, tau^2)

# scikit-learn's default prior is N(0, 1); scaling x by tau widens it to ours.
model = LogisticRegression(tol=1e-10).fit(tau * x[:, None], y)
map_slope = tau * model.coef_[0, 0]

fig, ax = plt.subplots(figsize=(5, 2.8), layout="constrained")
grid = np.linspace(0, 5, 101)
ax.plot([0, 2.5, 2.5, 5], [0, 0, 1, 1], color="#0072B2")
ax.plot(grid, model.predict_proba(tau * grid[:, None])[:, 1], "-.", color="#009E73")
ax.plot(x, y, "o", color="gray")
ax.text(2.4, 0.85, "MLE", color="#0072B2", ha="right")
ax.text(3.8, 0.62, "MAP", color="#009E73")
ax.set(xlabel="input x", ylabel="chance that y is 1")
plt.show()
