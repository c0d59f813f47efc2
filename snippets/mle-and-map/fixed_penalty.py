"""Does the gap close if the penalty keeps its strength against a mean loss?"""

import numpy as np
from scipy.stats import beta

p = np.linspace(0.001, 0.999, 999)
mean_loss = -0.7 * np.log(p) - 0.3 * np.log(1 - p)  # 70% heads, whatever n is
penalty = -beta(5, 5).logpdf(p)

print("     n  lambda = 1/n  lambda = 0.1")
for n in (10, 1000, 100_000):
    fading = p[np.argmin(mean_loss + penalty / n)]
    stuck = p[np.argmin(mean_loss + 0.1 * penalty)]
    print(f"{n:>6}  {fading:12.3f}  {stuck:12.3f}")
