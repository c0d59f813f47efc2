"""How does adding one to every count change a naive Bayes score?"""

from collections.abc import Sequence
from fractions import Fraction

# Li Hang, Statistical Learning Methods, table 4.1; + and - are the classes
x1 = "111112222233333"
x2 = "SMMSSSMMLLLMMLL"
y = "--++---+++++++-"


def smoothed(value: str, seen: Sequence[str], categories: int, c: int) -> Fraction:
    return Fraction(seen.count(value) + c, len(seen) + categories * c)


def score(label: str, query: str, c: int, rows: int) -> Fraction:
    """P(y) P(x1 | y) P(x2 | y) from the first rows, with c added to every count."""
    result = smoothed(label, y[:rows], len(set(y)), c)
    for feature, value in zip((x1, x2), query, strict=True):
        in_class = [feature[i] for i in range(rows) if y[i] == label]
        result *= smoothed(value, in_class, len(set(feature)), c)
    return result


for query, rows in [("2S", 15), ("3L", 14)]:
    print(f"x1 = {query[0]}, x2 = {query[1]}, from {rows} rows")
    for c in (0, 1):
        positive, negative = score("+", query, c, rows), score("-", query, c, rows)
        print(f"  c = {c}: positive {positive}, negative {negative}")
