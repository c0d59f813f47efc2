"""The exercises' answers, each followed by the slips that get a reply."""

from scipy.stats import beta, dirichlet

heads, tails = 3 + 3 - 1, 1 + 3 - 1
coin = heads / (heads + tails)
posterior_mean = beta.mean(3 + 3, 1 + 3)
mle = 3 / 4

unseen = dirichlet.mean([4, 2, 1, 1, 1])[2:].sum()
each = unseen / 3

in_a_row = min(n for n in range(100) if 10 * (n + 4) > 9 * (n + 8))
just_reaches = in_a_row - 1
