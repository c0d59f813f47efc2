"""The exercises' answers, each followed by the slips that get a reply."""

import numpy as np
from sklearn.metrics import log_loss

slope = np.linalg.lstsq([[1], [2], [3]], [1, 3, 7])[0][0]

forecast = log_loss([1, 0], [0.8, 0.8])
summed = 2 * forecast
base_ten = forecast / np.log(10)
