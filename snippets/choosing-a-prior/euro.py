"""Do 140 heads in 250 spins show that a coin is biased?"""

from scipy.stats import betabinom, binom, binomtest

k, n = 140, 250  # MacKay's Belgian euro, as told in Downey's Think Bayes

p_value = binomtest(k, n, 0.5).pvalue
factors = [betabinom.pmf(k, n, a, a) / binom.pmf(k, n, 0.5) for a in (1, 50)]
print(f"two-sided p-value: {p_value:.3f}")
print(f"Bayes factor, a = 1:  {factors[0]:.2f}")
print(f"Bayes factor, a = 50: {factors[1]:.2f}")
