"""One round of EM: the floor touches at the old guess, and peaks at the new."""

import matplotlib.pyplot as plt
import numpy as np

heads = np.array([5, 9, 8, 4, 7])
old, p_b = 0.6, 0.5


def way(p: float) -> np.ndarray:
    return 0.5 * p**heads * (1 - p) ** (10 - heads)


v = way(p_b)
r = way(old) / (way(old) + v)
new = r @ heads / (10 * r.sum())


def ell(p: float) -> float:
    return np.log(way(p) + v).sum()


def floor(p: float) -> float:
    return r @ np.log(way(p) / r) + (1 - r) @ np.log(v / (1 - r))


grid = np.linspace(0.52, 0.92, 81)

fig, ax = plt.subplots(figsize=(5, 3.2), layout="constrained")
ax.plot(grid, [ell(p) for p in grid], color="#0072B2")
ax.plot(grid, [floor(p) for p in grid], ":", color="black")
ax.plot([old, new, new], [ell(old), floor(new), ell(new)], "o", color="black")
ax.vlines([old, new], -34.6, [ell(old), ell(new)], color="gray", lw=1)
ax.text(0.8, ell(0.8) + 0.15, "log-likelihood", color="#0072B2", ha="center")
ax.text(0.825, -33.2, "floor")
ax.text(old + 0.005, -34.45, "old guess")
ax.text(new + 0.005, -34.45, "new guess")
ax.set(xlabel="coin A's chance of heads", ylim=(-34.6, -31.3), yticks=[-34, -33, -32])
plt.show()
