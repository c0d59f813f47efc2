"""What do many raffle tickets pay on average, and how much do they vary?"""

import numpy as np

prizes, chances = [0, 2, 6], [0.5, 0.25, 0.25]
rng = np.random.default_rng(0)  # a source of random numbers

tickets = rng.choice(prizes, size=100_000, p=chances)
mean = np.mean(tickets)
variance = np.mean((tickets - mean) ** 2)  # arithmetic acts on every entry
print(f"mean {mean:.2f}, variance {variance:.2f}")
