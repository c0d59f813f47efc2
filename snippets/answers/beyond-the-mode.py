"""The exercises' answers, each followed by the slips that get a reply."""

import numpy as np
from scipy.stats import beta

next_toss = beta.mean(2 + 1, 6 + 1)
mode = 2 / 8

squared_miss = np.average((np.array([1, 2, 6]) - 3) ** 2, weights=[0.4, 0.3, 0.3])

upper_end = 1 - 0.025 ** (1 / (12 + 1))
one_tail = 1 - 0.05 ** (1 / (12 + 1))

width = np.sqrt(0.1 * 0.9 / (1 + 9))
true_width = beta.std(2, 10)
