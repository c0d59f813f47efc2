"""Which Gaussian fits five readings best?"""

import numpy as np
from scipy.stats import norm

readings = np.array([9.6, 10.4, 10.1, 9.7, 10.7])

mean = np.mean(readings)
variance = np.mean((readings - mean) ** 2)
print(f"formula:  mean {mean:.2f}, variance {variance:.3f}")

mu, sigma = norm.fit(readings)
print(f"norm.fit: mean {mu:.2f}, variance {sigma**2:.3f}")
