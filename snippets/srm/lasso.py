"""Is the lasso the MAP under a Laplace prior?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import minimize
from scipy.stats import laplace, norm
from sklearn.linear_model import Lasso

sigma, s = 1.0, 0.2  # the noise's standard deviation, the prior's scale
rng = np.random.default_rng(2)
X = rng.normal(size=(20, 3))
y = X @ [1.0, -0.5, 0.0] + rng.normal(0, sigma, len(X))


def log_posterior(w: np.ndarray) -> float:
    return norm.logpdf(y, X @ w, sigma).sum() + laplace.logpdf(w, 0, s).sum()


# The prior has a corner at 0, so use a method that needs no gradient.
w_map = minimize(lambda w: -log_posterior(w), [1, 1, 1], method="Powell", tol=1e-12).x
lasso = Lasso(alpha=sigma**2 / (len(X) * s), fit_intercept=False, tol=1e-10)
w_lasso = lasso.fit(X, y).coef_
print("MAP:  ", *(f"{w:z7.4f}" for w in w_map))
print("Lasso:", *(f"{w:z7.4f}" for w in w_lasso))

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
v, t = np.linspace(-3, 3, 61), 1
ax.plot(v, v, color="#0072B2", label="no penalty")
ax.plot(v, v / (1 + t), "--", color="#009E73", lw=1.2, label="L2")
ax.plot(v, np.sign(v) * np.maximum(abs(v) - t, 0), "-.", color="#009E73", label="L1")
ax.set(xlabel="unpenalised estimate", ylabel="penalised estimate")
ax.legend()
plt.show()
