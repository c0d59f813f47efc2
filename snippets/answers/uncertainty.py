"""The exercises' answers, each followed by the slips that get a reply."""

from scipy.stats import binom, binomtest, poisson

standard_error = binom.std(400, 80 / 400) / 400
variance = standard_error**2

p_value = binomtest(6, 6).pvalue
one_side = binom.pmf(6, 6, 0.5)

rate_error = poisson.std(122) / 200
