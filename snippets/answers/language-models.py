"""The exercises' answers, each followed by the slips that get a reply."""

import numpy as np

sam_i_am = np.prod([1 / 3, 1 / 2, 2 / 3, 1 / 2])
no_end = np.prod([1 / 3, 1 / 2, 2 / 3])

chances = [0.8] * 4 + [0.1]
perplexity = np.exp(-np.mean(np.log(chances)))
loss = np.log(perplexity)

tau = (1_000_000 * 0.0001) ** -0.5
variance = tau**2

gap = np.log(1 + (1 - 0.1) * 20 / 0.1)
