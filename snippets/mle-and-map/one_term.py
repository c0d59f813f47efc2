"""What exactly adds up: the estimates, or their scores?"""

import numpy as np
from scipy.stats import beta

k, n, a, b = 7, 10, 5, 5
p = np.linspace(0.001, 0.999, 999)

from_data = -k * np.log(p) - (n - k) * np.log(1 - p)
from_prior = -beta(a, b).logpdf(p)
p_mle = p[np.argmin(from_data)]
p_map = p[np.argmin(from_data + from_prior)]
print(f"add the scores, then minimise: {p_map:.3f}")

wrong_sum = p_mle + beta(a, b).pdf(p_mle)
print(f"MLE + prior density: {wrong_sum:.3f}")
