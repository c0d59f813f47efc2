"""What if you often pick up the very ball that you just put back?"""

import numpy as np
from scipy.stats import beta

p, same_ball = 0.7, 0.8
draws, runs = 1000, 2000
rng = np.random.default_rng(2)

black = rng.random(runs) < p
k = np.zeros(runs)  # black draws so far, in each run
for _ in range(draws):
    k += black
    fresh = rng.random(runs) < p
    black = np.where(rng.random(runs) < same_ball, black, fresh)

below = beta.cdf(p, k + 1, draws - k + 1)  # assumes independent draws
covered = np.mean((below > 0.025) & (below < 0.975))  # p is in neither tail
print("final frequencies:", *(f"{f:.2f}" for f in k[:4] / draws))
print(f"95% intervals that contain {p}: {covered:.0%}")
