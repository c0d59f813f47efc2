"""Draw a million plausible pairs of rates, and look at their differences."""

import numpy as np

rng = np.random.default_rng(0)
control = rng.beta(140 + 1, 370 + 1, 1_000_000)  # successes + 1, failures + 1
variant = rng.beta(21 + 1, 27 + 1, 1_000_000)
gain = variant - control

p_better = np.mean(gain > 0)
low, high = np.quantile(gain, [0.025, 0.975])
loss = np.mean(np.maximum(-gain, 0))
print(f"p_better {p_better:.3f}, loss {loss:.4f}")
print(f"difference {gain.mean():.3f}: {low:.3f} to {high:.3f}")
