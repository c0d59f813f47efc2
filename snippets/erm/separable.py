"""Where does the slope go when a cut separates the classes?"""

import numpy as np

x, y = np.array([1, 2, 3, 4]), np.array([0, 0, 1, 1])

for slope in (1, 10, 20, 40):
    z = slope * (x - 2.5)
    loss = np.mean(np.log(1 + np.exp(z)) - y * z)
    print(f"slope {slope:>2}: mean log loss {loss:.1e}")
