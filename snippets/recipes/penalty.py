"""A prior on the weights, as the setting that a library asks for."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike


def ridge_alpha(noise_sd: ArrayLike, prior_sd: ArrayLike) -> np.ndarray:
    """For Ridge, which adds up the squared errors."""
    sigma, tau = _positive(noise_sd=noise_sd, prior_sd=prior_sd)
    return (sigma / tau) ** 2


def lasso_alpha(
    noise_sd: ArrayLike, prior_scale: ArrayLike, n: ArrayLike
) -> np.ndarray:
    """For Lasso, which halves the mean squared error over n rows."""
    sigma, s, rows = _positive(noise_sd=noise_sd, prior_scale=prior_scale, n=n)
    return sigma**2 / (rows * s)


def logistic_c(prior_sd: ArrayLike) -> np.ndarray:
    """For LogisticRegression with its default L2 penalty."""
    (tau,) = _positive(prior_sd=prior_sd)
    return tau**2


def weight_decay(prior_sd: ArrayLike, n: ArrayLike) -> np.ndarray:
    """For SGD or Adam on a mean log loss; n counts the training set, not the batch."""
    tau, rows = _positive(prior_sd=prior_sd, n=n)
    return 1 / (rows * tau**2)


# The rest checks the input.


def _positive(**arguments: Any) -> list[np.ndarray]:
    _shared_labels(**arguments)
    arrays = {name: _numbers(name, values) for name, values in arguments.items()}
    _check_shapes(**arrays)
    for name, x in arrays.items():
        if np.any(x <= 0):
            raise ValueError(f"{name} must be positive")
        if name == "n" and np.any(x % 1):
            raise ValueError("n must be a whole number")
    return list(arrays.values())


def _numbers(name: str, values: Any) -> np.ndarray:
    """Finite floats. NumPy alone would read through a mask, and make NaT a number."""
    if np.ma.is_masked(values) or np.any(pd.isna(values)):
        raise ValueError(f"{name} has missing values: drop or fill them")
    try:
        given = np.asarray(values)
        if given.dtype.kind in "mMc":  # durations, dates and complex numbers
            raise TypeError(f"convert {given.dtype} yourself, in a unit that you know")
        numbers = np.asarray(given, dtype=float)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must hold numbers: {error}") from None
    if not (numbers.size and np.isfinite(numbers).all()):
        raise ValueError(f"{name} must be finite, and not empty")
    return numbers


def _check_shapes(**arguments: Any) -> None:
    """Broadcasting would pair every row of a column with every item of a list."""
    shapes = {name: np.shape(x) for name, x in arguments.items() if np.ndim(x)}
    if len(set(shapes.values())) > 1:
        raise ValueError(f"give single numbers, or arrays of one shape, not {shapes}")


def _shared_labels(**arguments: Any) -> list[pd.Index]:
    """The pandas labels of arguments that are paired by position, so must agree."""
    labels: list[pd.Index] = []
    for name, values in arguments.items():
        if not isinstance(values, pd.Series | pd.DataFrame):
            continue
        if not labels:
            first, labels = name, values.axes
        if not values.index.equals(labels[0]):
            raise ValueError(
                f"{first} and {name} differ in their index, or in its order. To pair "
                f"by label, pass {first}.reindex({name}.index); by position, arrays."
            )
        if values.ndim == len(labels) == 2 and not values.columns.equals(labels[1]):
            raise ValueError(f"{first} and {name} differ in their columns")
    return labels
