"""Can 18 players' early averages supply the prior for each of them?"""

import matplotlib.pyplot as plt
import numpy as np

# Efron and Morris (1975): hits in the first 45 at-bats, and the later average
hits = np.array([18, 17, 16, 15, 14, 14, 13, 12, 11, 11, 10, 10, 10, 10, 10, 9, 8, 7])
first_nine = [346, 298, 276, 222, 273, 270, 263, 210, 269]
later = np.append(first_nine, [230, 264, 256, 303, 264, 226, 285, 316, 200]) / 1000
turns = 45

y = hits / turns
centre = y.mean()
luck = centre * (1 - centre) / turns
squares = np.sum((y - centre) ** 2)
kept = max(0, 1 - (len(y) - 3) * luck / squares)
shrunk = centre + kept * (y - centre)
print(f"centre {centre:.3f}, share kept {kept:.3f}")

gain = np.sum((y - later) ** 2) / np.sum((shrunk - later) ** 2)
closer = np.sum(np.abs(shrunk - later) < np.abs(y - later))
print(f"squared error {gain:.1f} times smaller\ncloser for {closer} of {len(y)}")

fig, ax = plt.subplots(figsize=(5, 2.8), layout="constrained")
ax.plot([y, shrunk], [2, 1], color="gray", lw=0.7)
for row, averages, colour in [(2, y, "#0072B2"), (1, shrunk, "#009E73")]:
    ax.plot(averages, np.full(len(y), row), "o", color=colour, ms=5)
ax.plot(later, np.full(len(y), 0.5), "|", color="gray", ms=12)
ax.set_yticks([2, 1, 0.5], ["early", "shrunk", "later"])
ax.set(xlabel="batting average", ylim=(0.2, 2.2))
plt.show()
