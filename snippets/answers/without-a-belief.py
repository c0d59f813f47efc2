"""The exercises' answers, each followed by the slips that get a reply."""

import math

shrunk = 0.21 * 0.400 + (1 - 0.21) * 0.265
swapped = (1 - 0.21) * 0.400 + 0.21 * 0.265

margin = math.sqrt(math.log(1000 / 0.05) / (2 * 5000))

kept = 1 / (1 + (0.004 * 45 / 450) / 0.001)
after_45 = 1 / (1 + 0.004 / 0.001)

examples = math.ceil(math.log(10**6 / 0.05) / (2 * 0.01**2))
rounded_down = examples - 1
