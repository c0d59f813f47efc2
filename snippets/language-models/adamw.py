"""Add the decay before Adam's division, or after it."""

import numpy as np

gamma, rests = 0.5, []

for name, before, after in [("Adam", gamma, 0), ("AdamW", 0, gamma)]:
    w, mean, square = 0.0, 0.0, 0.0
    for t, eta in enumerate(np.linspace(0.02, 0, 30_000), start=1):
        gradient = 100 * (w - 3) + before * w
        mean = 0.9 * mean + 0.1 * gradient  # running averages
        square = 0.999 * square + 0.001 * gradient**2
        size = np.sqrt(square / (1 - 0.999**t))  # corrected for starting at 0
        w -= eta * (mean / (1 - 0.9**t) / size + after * w)
    rests.append(w)
    print(f"{name:<5} rests at {w:.3f}")
