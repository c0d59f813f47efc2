"""Which prior is 90% sure of a rate between 1% and 5%?"""

a, b = beta_from_belief(0.01, 0.05, mass=0.9)
print(f"Beta({a:.3f}, {b:.2f})")
print(f"worth {a + b:.0f} trials")

k, n = 3, 20  # then the data arrive
mean = (k + a) / (n + a + b)
print(f"raw rate {k / n:.3f}, posterior mean {mean:.3f}")
