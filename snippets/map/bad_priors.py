"""What does a run of heads achieve against a prior that is wrong?"""

import numpy as np
from scipy.stats import beta, uniform

p = np.arange(1, 1001) / 1000
stubborn = beta(2, 20).logpdf(p)
closed = uniform(0, 0.6).logpdf(p)

p_stubborn = []
for heads in (10, 100, 1000):
    log_likelihood = heads * np.log(p)
    p_stubborn.append(p[np.argmax(log_likelihood + stubborn)])
    p_closed = p[np.argmax(log_likelihood + closed)]
    print(f"{heads:>4} heads: MAP {p_stubborn[-1]:.3f} and {p_closed:.3f}")
