"""Seeded random cases for each recipe, each judged by another route.

A case is a function of a random generator. It calls the recipe on valid input through `ask`, and
asserts that the result is right.
"""

import warnings
from collections import defaultdict

import numpy as np

from sweeps import counts, models, regressions
from sweeps.calling import Refused

CASES = {
    "rate": counts.rate,
    "belief": counts.belief,
    "compare": counts.compare,
    "smoothing": counts.smoothing,
    "penalty": regressions.penalty,
    "strength": regressions.strength,
    "logistic": regressions.logistic,
    "custom": models.custom,
}


def sweep(recipe, seeds):
    """The seeds that were right, refused and wrong, with the reasons for the last two."""
    outcomes = defaultdict(dict)
    for seed in seeds:
        try:
            with warnings.catch_warnings(action="ignore"):  # `ask` alone makes them errors
                CASES[recipe](np.random.default_rng(seed))
            outcomes["right"][seed] = ""
        except Refused as error:
            outcomes["refused"][seed] = str(error)
        except AssertionError as error:
            outcomes["wrong"][seed] = str(error)
    return outcomes
