"""What does a Laplace prior do to the plants' slope?"""

import numpy as np
from sklearn.linear_model import Lasso

X = np.array([-2, -2, -1, -1, 0, 0, 1, 1, 2, 2]).reshape(-1, 1)
y = np.array([-5, -3, -3, -1, -1, 1, 1, 3, 3, 5])
sigma, n = 1, len(y)

for s in (0.1, 0.02):
    model = Lasso(alpha=sigma**2 / (n * s)).fit(X, y)
    print(f"s = {s:<4}: w = {model.coef_[0]:.3f}")
