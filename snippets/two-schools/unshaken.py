"""What if you often pick up the very ball that you just put back?"""

import numpy as np

p, same_ball = 0.7, 0.8
draws, people = 1000, 2000
rng = np.random.default_rng(2)

black = rng.random(people) < p  # each person's first ball
k = np.zeros(people)
for _ in range(draws):
    k += black
    fresh = rng.random(people) < p
    repeated = rng.random(people) < same_ball
    black = np.where(repeated, black, fresh)  # the old colour if repeated

promised = np.sqrt(p * (1 - p) / draws)
real = np.std(k / draws)
print(f"typical miss: promised {promised:.3f}, real {real:.3f}")
