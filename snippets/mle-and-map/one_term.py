"""What exactly adds up: the estimates, or the objectives?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import beta

k, n, a, b = 7, 10, 5, 5
p = np.linspace(0.001, 0.999, 999)

log_likelihood = k * np.log(p) + (n - k) * np.log(1 - p)
log_prior = beta.logpdf(p, a, b)
log_posterior = beta.logpdf(p, k + a, n - k + b)
rest = log_posterior - log_likelihood - log_prior  # should not depend on p
p_mle, p_map = p[log_likelihood.argmax()], p[log_posterior.argmax()]
wrong_sum = p_mle + beta.pdf(p_mle, a, b)
print(f"what is left over: from {rest.min():.4f} to {rest.max():.4f}")
print(f"MAP {p_map:.3f}, but MLE + prior density = {wrong_sum:.3f}")

fig, ax = plt.subplots(figsize=(5, 3.2), layout="constrained")
for curve, colour, style, label in [
    (log_prior, "#D55E00", "--", "log prior"),
    (log_likelihood, "#0072B2", "-", "log-likelihood"),
    (log_likelihood + log_prior, "#009E73", "-.", "their sum"),
]:
    ax.plot(p, curve, style, color=colour, label=label)
    ax.plot(p[curve.argmax()], curve.max(), "o", color=colour)
ax.set(xlabel="chance of heads", ylabel="score", xlim=(0.15, 0.95), ylim=(-15, 2))
ax.legend(loc=(0.35, 0), labelspacing=0.2)
plt.show()
