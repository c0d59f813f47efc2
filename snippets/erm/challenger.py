"""Which logistic curve has the smallest log loss on the shuttle flights?"""

import matplotlib.pyplot as plt
import numpy as np

# Dalal, Fowlkes and Hoadley (1989): launch temperature in °F, and O-ring damage
damaged = [53, 57, 58, 63, 70, 70, 75]
intact = [66, 67, 67, 67, 68, 69, 70, 70, 72, 73, 75, 76, 76, 78, 79, 81]
temperature = np.array(damaged + intact)
x = (temperature - 70) / 10
y = np.array([1] * len(damaged) + [0] * len(intact))

w0, w1 = 0.0, 0.0
for _ in range(1000):
    q = 1 / (1 + np.exp(-(w0 + w1 * x)))
    w0 -= np.mean(q - y)
    w1 -= np.mean((q - y) * x)
print(f"w0 = {w0:.3f}, w1 = {w1:.3f}")

fig, ax = plt.subplots(figsize=(5, 2.8), layout="constrained")
grid = np.linspace(50, 85, 100)
ax.plot(temperature, y, "o", color="gray", alpha=0.6)
ax.plot(grid, 1 / (1 + np.exp(-(w0 + w1 * (grid - 70) / 10))), color="#0072B2")
ax.text(66, 0.55, "ERM = MLE", color="#0072B2")
ax.set(xlabel="launch temperature (°F)", ylabel="chance of damage")
plt.show()
