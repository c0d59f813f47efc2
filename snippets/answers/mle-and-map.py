"""The exercises' answers, each followed by the slips that get a reply."""

from fractions import Fraction

weighted = (12 * 0.25 + 4 * 0.5) / (12 + 4)
halfway = (0.25 + 0.5) / 2

pseudo_counts = 500 * 0.1 * (4 + 4)
counted_once = 4 + 4

share = Fraction(7, 10)
gaps = [share - (share * n + 4) / (n + 8) for n in range(1000)]
tosses = min(n for n, gap in enumerate(gaps) if gap <= Fraction(1, 100))
