"""Is scikit-learn's ridge regression the MAP under a Gaussian prior?"""

import numpy as np
from sklearn.linear_model import Ridge

x = np.array([-2, -2, -1, -1, 0, 0, 1, 1, 2, 2])
y = np.array([-5, -3, -3, -1, -1, 1, 1, 3, 3, 5])
sigma, tau = 1, 0.5
alpha = sigma**2 / tau**2

by_formula = np.sum(x * y) / (np.sum(x**2) + alpha)
X = x.reshape(-1, 1)  # the library wants a table, with a row for each plant
by_library = Ridge(alpha=alpha).fit(X, y).coef_[0]  # coef_ lists the fitted weights
print(f"formula {by_formula:.3f}, library {by_library:.3f}")
