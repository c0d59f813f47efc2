from collections import Counter
from itertools import pairwise
from math import prod

import numpy as np
from pytest import approx
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression

from support import printed_numbers, snippet


def test_the_published_bigrams():
    run = snippet("language-models/bigrams")
    assert len({*" ".join(run.corpus).split(), "END"}) == run.K
    assert np.transpose(run.table)[0] == approx([3**0.5, np.inf])
    new = (3 / 14 * 1 / 14 * 1 / 12 * 2 / 12) ** -0.25
    assert np.transpose(run.table)[2] == approx([5.507571, new])
    assert prod(snippet("diagrams/next_token").chances) == approx(run.table[0][0] ** -4)


def test_training_approaches_the_frequencies_and_never_rests():
    run = snippet("language-models/training")
    words = run.text.split()
    pairs, firsts = Counter(pairwise(words)), Counter(words[:-1])
    assert (len(words), len(firsts) + 1, firsts["the"], pairs["the", "age"]) == (60, 20, 10, 2)
    assert pairs["it", "was"] == firsts["it"]
    for first, chances in zip(run.words, softmax(run.w, axis=1), strict=True):
        if firsts[first]:
            frequencies = [pairs[first, word] / firsts[first] for word in run.words]
            assert chances == approx(frequencies, abs=1e-3)
    gaps = [row[-1] for row in printed_numbers(run)]
    assert np.diff(gaps) == approx([np.log(10)] * 3, abs=0.15)


def test_weight_decay_is_scikit_learns_gaussian_prior():
    run = snippet("language-models/decay")
    model = LogisticRegression(alpha=1 / run.tau**2, fit_intercept=False, tol=1e-10, max_iter=1000)
    model.fit(np.eye(20)[run.tokens[:-1]], run.tokens[1:])
    assert run.w == approx(model.coef_.T, abs=1e-4)


def test_the_diagram_follows_both_runs():
    runs = [snippet("language-models/training"), snippet("language-models/decay")]
    ends = [gaps[-1] for gaps in snippet("diagrams/running_off").gaps]
    assert ends == approx([run.gap for run in runs])


def test_adam_rests_at_map_and_adamw_at_the_inverse_of_its_decay():
    assert snippet("language-models/adamw").rests == approx([300 / 100.5, 2], abs=5e-4)
