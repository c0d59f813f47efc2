"""The exercises' answers, each followed by the slips that get a reply."""

from scipy.stats import dirichlet

three = dirichlet.mean([1 + count for count in (3, 2, 0, 4, 2, 1)])[2]
one_added = 1 / (12 + 1)

play, stay = 3 / 9 * 3 / 9, 2 / 5 * 3 / 5
stays_in = 5 * stay / (9 * play + 5 * stay)
no_prior = stay / (play + stay)
score = 5 / 14 * stay

in_a, in_b = (3 + 1) * (1 + 1) / (9 + 3) ** 2, (2 + 1) * (3 + 1) / (6 + 3) ** 2
class_b = (6 + 1) * in_b / ((9 + 1) * in_a + (6 + 1) * in_b)
features_only = 6 * in_b / (9 * in_a + 6 * in_b)

chances = (2 - 1) + 2 * 10 * (2 - 1)
