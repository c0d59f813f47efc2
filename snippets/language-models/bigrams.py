"""Perplexity on an old sentence and a new one, with and without smoothing."""

import numpy as np

corpus = ["I am Sam", "Sam I am", "I do not like green eggs and ham"]
K = 11


def bigrams(sentence: str) -> list[tuple[str, str]]:
    words = sentence.split()
    return list(zip(["START", *words], [*words, "END"], strict=True))


def perplexity(sentence: str, alpha: float) -> float:
    seen = [pair for line in corpus for pair in bigrams(line)]
    firsts = [first for first, _ in seen]
    pairs, chance = bigrams(sentence), 1.0
    for pair in pairs:
        chance *= (seen.count(pair) + alpha) / (firsts.count(pair[0]) + K * alpha)
    return chance ** (-1 / len(pairs)) if chance > 0 else np.inf


table = []
for alpha in (0, 0.1, 1):
    old, new = perplexity("I am Sam", alpha), perplexity("I like ham", alpha)
    table.append([old, new])
    print(f"alpha = {alpha:<3}  old {old:.2f}  new {new:.2f}")
