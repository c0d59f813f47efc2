"""The exercises' answers, each followed by the slips that get a reply."""

from scipy.stats import beta, binom

miss = binom.std(100, 0.5) / 100
variance = miss**2

products = [p / 3 for p in (0.3, 0.5, 0.7)]
one_black = products[2] / sum(products)
product = products[2]

draws = round((binom.std(1, 0.5) / 0.01) ** 2)

common, rare = binom.pmf(7, 10, [0.5, 0.7])
rare_box = rare / (9 * common + rare)
equal_priors = rare / (common + rare)

mostly_black = beta(2, 1).sf(0.5)
