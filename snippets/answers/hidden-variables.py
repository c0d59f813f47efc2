"""The exercises' answers, each followed by the slips that get a reply."""

import numpy as np
from scipy.stats import binom

u, v = binom.pmf(2, 2, [0.8, 0.4])
responsibility = u / (u + v)
one_toss = 0.8 / (0.8 + 0.4)

centre = np.average([0, 2, 10], weights=[1, 0.5, 0.1])
by_three = np.dot([0, 2, 10], [1, 0.5, 0.1]) / 3

stuck = np.mean([5, 9, 8, 4, 7]) / 10
