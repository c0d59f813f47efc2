"""Which of three boxes gave 7 black and 3 red?"""

import numpy as np

black, red = 7, 3
share = np.array([0.3, 0.5, 0.7])

before = np.array([1, 1, 1]) / 3
chance = share**black * (1 - share) ** red
product = before * chance
after = product / product.sum()
print("belief after:", after.round(2))
