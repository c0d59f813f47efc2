"""The same tosses from two starts."""

import numpy as np

x = np.array([1, 1, 0, 1, 0, 0, 1, 0, 1, 1])  # 1 is heads

for w, p_a, p_b in [(0.5, 0.5, 0.5), (0.4, 0.6, 0.7)]:
    for _ in range(10):
        u = w * p_a**x * (1 - p_a) ** (1 - x)
        v = (1 - w) * p_b**x * (1 - p_b) ** (1 - x)
        r = u / (u + v)  # E step
        w = r.mean()  # M step
        p_a = np.sum(r * x) / np.sum(r)
        p_b = np.sum((1 - r) * x) / np.sum(1 - r)
    chance = w * p_a + (1 - w) * p_b
    print(f"w {w:.4f}, A {p_a:.4f}, B {p_b:.4f}; heads {chance:.4f}")
