"""Ten rounds of EM for the two coins."""

import numpy as np

heads = np.array([5, 9, 8, 4, 7])
tails = 10 - heads
p_a, p_b = 0.6, 0.5

for done in range(11):
    u = 0.5 * p_a**heads * (1 - p_a) ** tails
    v = 0.5 * p_b**heads * (1 - p_b) ** tails
    if done in (0, 1, 2, 3, 10):
        ell = np.log(u + v).sum()
        print(f"round {done:>2}: A {p_a:.3f}, B {p_b:.3f}, log L {ell:.2f}")

    r = u / (u + v)  # E step
    p_a = np.sum(r * heads) / np.sum(r * 10)  # M step
    p_b = np.sum((1 - r) * heads) / np.sum((1 - r) * 10)
