"""Does the same penalty give the same model in other units?"""

import numpy as np
from sklearn.linear_model import Ridge

metres = np.array([[1.5], [1.6], [1.7], [1.8], [1.9]])  # height
kilograms = np.array([50, 58, 66, 74, 82])  # mass: 80 kg more for each extra metre

in_metres = Ridge(alpha=1).fit(metres, kilograms).coef_[0]
in_centimetres = Ridge(alpha=1).fit(100 * metres, kilograms).coef_[0] * 100
print(f"fitted in m:  {in_metres:.1f} kg per metre")
print(f"fitted in cm: {in_centimetres:.1f} kg per metre")
