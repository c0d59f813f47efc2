"""Which share of black balls makes the observed draws most probable?"""

import numpy as np

black, red = 7, 3

p = np.linspace(0, 1, 1001)  # 0, 0.001, 0.002 and so on
likelihood = p**black * (1 - p) ** red
p_hat = p[likelihood.argmax()]  # argmax is the position of the largest
print(f"maximum likelihood estimate: {p_hat:.3f}")

ratio = likelihood.max() / 0.5 ** (black + red)
print(f"times as probable as at 0.5: {ratio:.2f}")
