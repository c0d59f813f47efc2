"""A chance is an area under a density."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

x = np.linspace(0, 0.5, 101)
strip = np.linspace(0.2, 0.3, 21)
bell = norm(0.25, 0.08)
flat_area, bell_area = 2 * (0.3 - 0.2), bell.cdf(0.3) - bell.cdf(0.2)

fig, (left, right) = plt.subplots(
    1, 2, sharey=True, figsize=(5, 2.6), layout="constrained"
)
left.plot([0, 0, 0.5, 0.5], [0, 2, 2, 0], color="#0072B2")
left.fill_between(strip, 2, color="#0072B2", alpha=0.3, lw=0)
left.text(0.25, 2.3, f"area {flat_area:.1f}", ha="center")
right.plot(x, bell.pdf(x), color="#0072B2")
right.fill_between(strip, bell.pdf(strip), color="#0072B2", alpha=0.3, lw=0)
right.text(0.25, 5.3, f"area {bell_area:.2f}", ha="center")
left.set(xlabel="hours", ylabel="density", ylim=(0, 6.2), title="no time favoured")
right.set(xlabel="hours", title="a timetable")
plt.show()
