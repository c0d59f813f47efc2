"""The exercises' answers, each followed by the slips that get a reply."""

import numpy as np
from scipy.stats import expon, uniform

seed_fails = 3 / 40
seed_sprouts = 37 / 40

variance = np.var([2, 4, 9])
unbiased = np.var([2, 4, 9], ddof=1)

rate = 1 / expon.fit([2, 3, 7], floc=0)[1]
mean_wait = 1 / rate

upper_end = uniform.fit([2, 5, 9], floc=0)[1]
twice_the_mean = 2 * np.mean([2, 5, 9])
