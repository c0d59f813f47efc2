"""The same training, with a Gaussian prior on the weights."""

import numpy as np
from scipy.special import softmax

text = (
    "it was the best of times it was the worst of times it was the age of wisdom "
    "it was the age of foolishness it was the epoch of belief it was the epoch of "
    "incredulity it was the season of light it was the season of darkness it was "
    "the spring of hope it was the winter of despair"
)
words, tokens = np.unique(text.split(), return_inverse=True)
counts = np.zeros((len(words), len(words)))
np.add.at(counts, (tokens[:-1], tokens[1:]), 1)
m, n = counts.sum(axis=1, keepdims=True), counts.sum()
the, age, it = np.searchsorted(words, ["the", "age", "it"])

w, eta, tau = np.zeros_like(counts), 10, 3
gamma = 1 / (n * tau**2)
for step in range(1, 10_001):
    gradient = (m * softmax(w, axis=1) - counts) / n
    w = (1 - eta * gamma) * w - eta * gradient  # the one change
    if step in (10, 100, 1000, 10_000):
        q, gap = softmax(w[the]), w[the, age] - w[the, it]
        print(f"{step:>5}: age {q[age]:.3f}, it {q[it]:.5f}, gap {gap:.1f}")
