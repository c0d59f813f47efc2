"""The exercises' answers, each followed by the slips that get a reply."""

import numpy as np
from scipy.stats import betabinom, binom

error = 0.1**2 + 0.2**2

hidden = [(count - 1 + 2) / (9 + 4) for count in (7, 3)]
left_out = -np.log(hidden) @ [7, 3]

bayes_factor = betabinom.pmf(10, 10, 1, 1) / binom.pmf(10, 10, 0.5)
upside_down = 1 / bayes_factor

euro = betabinom.pmf(140, 250, 1, 1) / binom.pmf(140, 250, 0.5)
