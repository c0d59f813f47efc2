"""Which Beta(a, a) prior best predicts each toss from the other nine?"""

import numpy as np

a = np.array([1, 5, 1000])
print("log loss for a = 1, 5 and 1000")
for heads, tails in [(5, 5), (7, 3), (9, 1)]:
    others = heads + tails - 1
    hidden_head = (heads - 1 + a) / (others + 2 * a)
    hidden_tail = (tails - 1 + a) / (others + 2 * a)
    loss = -heads * np.log(hidden_head) - tails * np.log(hidden_tail)
    print(f"{heads} heads:", loss.round(2))
