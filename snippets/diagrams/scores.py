"""Three candidates' scores, for the table that opens the chapter on MLE and MAP."""

import numpy as np
from scipy.stats import beta

candidates = np.array([0.5, 0.6, 0.7])
from_data = -7 * np.log(candidates) - 3 * np.log(1 - candidates)
from_prior = -beta(5, 5).logpdf(candidates)
total = from_data + from_prior
