"""Train a softmax on bigrams by gradient descent."""

import numpy as np
from scipy.special import softmax

text = (
    "it was the best of times it was the worst of times it was the age of wisdom "
    "it was the age of foolishness it was the epoch of belief it was the epoch of "
    "incredulity it was the season of light it was the season of darkness it was "
    "the spring of hope it was the winter of despair"
)
words, tokens = np.unique(text.split(), return_inverse=True)  # number the words
counts = np.zeros((len(words), len(words)))  # row: a word; column: the next
np.add.at(counts, (tokens[:-1], tokens[1:]), 1)
m, n = counts.sum(axis=1, keepdims=True), counts.sum()
the, age, it = np.searchsorted(words, ["the", "age", "it"])

w, eta = np.zeros_like(counts), 10
for step in range(1, 10_001):
    w -= eta * (m * softmax(w, axis=1) - counts) / n
    if step in (10, 100, 1000, 10_000):
        q, gap = softmax(w[the]), w[the, age] - w[the, it]
        print(f"{step:>5}: age {q[age]:.3f}, it {q[it]:.5f}, gap {gap:.1f}")
