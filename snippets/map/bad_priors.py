"""What do ten heads achieve against a prior that is wrong?"""

import numpy as np
from scipy.stats import beta, uniform

heads = 10
p = np.arange(1, 1001) / 1000


def map_on_grid(heads: int, log_prior: np.ndarray) -> float:
    return p[np.argmax(heads * np.log(p) + log_prior)]


stubborn, closed = beta.logpdf(p, 2, 20), uniform.logpdf(p, 0, 0.6)
p_stubborn, p_closed = map_on_grid(heads, stubborn), map_on_grid(heads, closed)
for k in (heads, 1000, 100_000):
    print(f"after {k} heads in a row")
    print(f"  Beta(2, 20):    MAP {map_on_grid(k, stubborn):.3f}")
    print(f"  zero above 0.6: MAP {map_on_grid(k, closed):.3f}")
