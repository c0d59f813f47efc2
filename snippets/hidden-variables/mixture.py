"""EM for two Gaussians."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

low = [-0.39, 0.06, 0.12, 0.48, 0.94, 1.01, 1.67, 1.68, 1.76, 1.80]
high = [2.44, 3.25, 3.72, 4.12, 4.28, 4.60, 4.92, 5.28, 5.53, 6.22]
x = np.array(low + high).reshape(20, 1)
w, mu, variance = np.array([0.5, 0.5]), np.array([6.0, 0.0]), np.array([4.0, 4.0])

for _ in range(100):
    ways = w * norm.pdf(x, mu, np.sqrt(variance))  # the columns are u and v
    r = ways / ways.sum(axis=1, keepdims=True)  # E step
    N = r.sum(axis=0)  # M step
    w, mu = N / len(x), (r * x).sum(axis=0) / N
    S = (r * (x - mu) ** 2).sum(axis=0)
    variance = S / N

log_likelihood = np.log(ways.sum(axis=1)).sum()
print(f"weights {w.round(2)}\nmeans {mu.round(2)}\nvariances {variance.round(2)}")
print(f"log-likelihood {log_likelihood:.1f}")

fig, ax = plt.subplots(figsize=(5, 3.4), layout="constrained")
grid = np.linspace(-2, 8, 201)
for j, (colour, style) in enumerate([("#0072B2", "-"), ("gray", ":")]):
    bell = w[j] * norm.pdf(grid, mu[j], np.sqrt(variance[j]))
    ax.plot(grid, bell, style, color=colour)
    ax.text(mu[j], bell.max() + 0.01, "AB"[j], color=colour, ha="center")
ax.plot(x, np.zeros(20), "|", color="black", ms=14)
ax.set(xlabel="x", ylabel="weight × density", ylim=(-0.02, 0.29))
plt.show()
