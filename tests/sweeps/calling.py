"""Calls a recipe as people do: with lists, arrays or pandas."""

import warnings

import numpy as np
import pandas as pd


class Refused(Exception):
    pass


def ask(function, *arguments, **options):
    """The recipe's answer. Any warning is a fault, and stops the sweep."""
    try:
        with warnings.catch_warnings(action="error"):
            return function(*arguments, **options)
    except (ValueError, RuntimeError) as error:
        raise Refused(error) from error


def dressed(rng, *arrays):
    """The same rows, each array in a container of its own kind; pandas ones share an index."""
    order = rng.permutation(len(arrays[0]))
    index = order if rng.random() < 0.5 else [f"row {i}" for i in order]

    def labelled(x):
        if x.ndim == 1:
            return pd.Series(x, index)
        return pd.DataFrame(x, index, [f"x{j}" for j in range(x.shape[1])])

    kinds = [
        np.ndarray.tolist,
        np.array,
        np.ma.array,
        labelled,
        lambda x: labelled(x).convert_dtypes(),
        lambda x: labelled(x).astype(object),
    ]
    return [kinds[rng.integers(len(kinds))](np.asarray(x)) for x in arrays]


def log_uniform(rng, low, high, size=None):
    return np.exp(rng.uniform(np.log(low), np.log(high), size))


def assert_close(found, expected, tolerance, what):
    assert np.all(np.abs(np.subtract(found, expected)) <= tolerance), f"{what}: {found}, {expected}"
