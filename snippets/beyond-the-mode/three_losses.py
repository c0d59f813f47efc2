"""Which single number is best, under each of three losses?"""

import numpy as np

rate = np.array([1, 2, 6])
posterior = np.array([0.4, 0.3, 0.3])

print("guess  any miss  size  square")
for guess in (1, 2, 2.8):
    miss = np.abs(rate - guess)
    any_miss = np.sum(posterior * (miss > 0))
    size = np.sum(posterior * miss)
    square = np.sum(posterior * miss**2)
    print(f"{guess:>5}  {any_miss:8.2f}  {size:4.2f}  {square:6.2f}")
