"""The exercises' answers, each followed by the slips that get a reply."""

from scipy.stats import binom, uniform

red_if_small = 1 / (5 + 1)
small_if_red = 1 / (2 + 1)

some_red = binom.sf(0, 3, 0.3)
one_red = binom.pmf(1, 3, 0.3)

height = uniform(0, 0.2).pdf(0.1)

of_average = (0.5 * 2**2 + 0.25 * 4**2) / 4
of_total = 4**2 * of_average
