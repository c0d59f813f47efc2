"""Which values of p does each 95% interval keep?"""

import numpy as np

k, n = 7, 10
p_hat = k / n
p = np.linspace(0.001, 0.999, 999)
log_likelihood = k * np.log(p) + (n - k) * np.log(1 - p)

# p[test] keeps the values that pass the test.
wald = p[abs(p_hat - p) <= 1.96 * np.sqrt(p_hat * (1 - p_hat) / n)]
wilson = p[abs(p_hat - p) <= 1.96 * np.sqrt(p * (1 - p) / n)]
ratio = p[log_likelihood >= log_likelihood.max() - 1.92]
print(f"Wald:   {wald[0]:.2f} to {wald[-1]:.2f}")
print(f"Wilson: {wilson[0]:.2f} to {wilson[-1]:.2f}")
print(f"likelihood ratio: {ratio[0]:.2f} to {ratio[-1]:.2f}")
