"""The scores after "the", as training goes on with and without a prior."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import softmax

counts = np.array([2, 2, 2, 1, 1, 1, 1] + [0] * 13)
n, eta = 59, 10
steps = np.unique(np.geomspace(1, 10_000, 60).round().astype(int))

gaps = []
for gamma in (0, 1 / (n * 3**2)):
    w, history = np.zeros(20), []
    for _ in range(steps[-1]):
        w = (1 - eta * gamma) * w - eta * (counts.sum() * softmax(w) - counts) / n
        history.append(w[0] - w[-1])
    gaps.append(np.array(history)[steps - 1])

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.plot(np.log10(steps), gaps[0], color="#0072B2")
ax.plot(np.log10(steps), gaps[1], "-.", color="#009E73")
ax.text(3.2, 8, "no prior", color="#0072B2", ha="right")
ax.text(4, gaps[1][-1] - 1.1, "weight decay", color="#009E73", ha="right")
ax.set_xticks(range(5), [str(10**power) for power in range(5)])
ax.set(xlabel="steps", ylabel="gap between the scores", ylim=(0, None))
plt.show()
