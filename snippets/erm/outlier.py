"""Which number does each loss choose when one reading is wild?"""

import numpy as np

readings = np.array([9.6, 10.4, 10.1, 9.7, 30.0])
guesses = np.linspace(5, 35, 3001)

squared = [np.mean((readings - guess) ** 2) for guess in guesses]
absolute = [np.mean(np.abs(readings - guess)) for guess in guesses]
by_square = guesses[np.argmin(squared)]
by_absolute = guesses[np.argmin(absolute)]
print(f"squared loss:  {by_square:.2f}")
print(f"absolute loss: {by_absolute:.2f}")
