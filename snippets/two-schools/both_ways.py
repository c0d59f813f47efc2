"""What does each school say about the same ten draws?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import brentq
from scipy.stats import beta, binom, binomtest

k, n = 7, 10  # black draws, all draws

# Frequentist: p is fixed, and k could have been different.
test = binomtest(k, n, p=0.5, alternative="greater")
p_value = test.pvalue
confidence = binomtest(k, n).proportion_ci(0.95, method="exact")  # Clopper-Pearson
print(f"P(k >= {k} | p = 0.5) = {p_value:.3f}")
print(f"95% confidence interval: {confidence.low:.2f} to {confidence.high:.2f}")

# Bayesian: k is fixed, and p is uncertain; the prior is uniform.
posterior = beta(k + 1, n - k + 1)
mostly_black = posterior.sf(0.5)
low = brentq(lambda p: posterior.cdf(p) - 0.025, 0, 1)  # 2.5% lies below
high = brentq(lambda p: posterior.cdf(p) - 0.975, 0, 1)
print(f"P(p > 0.5 | k = {k})  = {mostly_black:.3f}")
print(f"95% credible interval:   {low:.2f} to {high:.2f}")

fig, (left, right) = plt.subplots(1, 2, figsize=(5, 2.6), layout="constrained")
counts, p = np.arange(n + 1), np.linspace(0, 1, 201)
colours = ["#0072B2" if count >= k else "gray" for count in counts]
left.bar(counts, binom.pmf(counts, n, 0.5), color=colours)
left.set(xlabel="black draws", ylabel="chance, if p is 0.5")
right.plot(p, posterior.pdf(p), "-.", color="#009E73")
right.fill_between(p[100:], posterior.pdf(p[100:]), color="#009E73", alpha=0.3, lw=0)
right.set(xlabel="share p", ylabel=f"density, given {k} black", ylim=(0, None))
plt.show()
