"""Perplexity on an old sentence and a new one, with and without smoothing."""

import numpy as np

corpus = ["I am Sam", "Sam I am", "I do not like green eggs and ham"]
K, alpha = 11, np.array([0, 0.1, 1])  # three pseudo-counts at once


def bigrams(sentence: str) -> list[tuple[str, str]]:
    words = sentence.split()
    return list(zip(["START", *words], [*words, "END"], strict=True))


seen = [pair for sentence in corpus for pair in bigrams(sentence)]
firsts = [first for first, _ in seen]
table = []
for sentence in ("I am Sam", "I like ham"):
    pairs, chance = bigrams(sentence), np.ones(3)
    for pair in pairs:
        chance *= (seen.count(pair) + alpha) / (firsts.count(pair[0]) + K * alpha)
    with np.errstate(divide="ignore"):  # a chance of 0 gives inf
        table.append(chance ** (-1 / len(pairs)))
    print(f"{sentence:<10} {table[-1].round(2)}")
