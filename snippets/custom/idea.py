"""Climb to the peak, and measure how fast the slope changes there."""

import numpy as np
from scipy.optimize import approx_fprime, minimize
from scipy.stats import gamma

days = np.array([1, 2, 3, 5, 20])


def cost(theta: np.ndarray) -> float:
    shape, mean = theta
    return -gamma.logpdf(days, shape, scale=mean / shape).sum()


estimate = minimize(cost, [1, 1], method="Nelder-Mead").x
curvature = approx_fprime(estimate, lambda x: approx_fprime(x, cost, 1e-5), 1e-5)
se = np.sqrt(np.diag(np.linalg.inv(curvature)))
print("estimate", estimate.round(3))
print("se      ", se.round(3))
