"""A rate and its credible interval, from counts."""

from collections import namedtuple
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.optimize.elementwise import find_root
from scipy.special import betainc, betaincinv


class Rate(namedtuple("Rate", "mle map mean low high")):
    """Five numbers or arrays, which also remember the labels of the counts."""

    labels: pd.Index | None = None

    @property
    def table(self) -> pd.DataFrame:
        columns = {name: np.ravel(x) for name, x in self._asdict().items()}
        return pd.DataFrame(columns, index=self.labels)

    def __repr__(self) -> str:
        return repr(self.table)


def estimate_rate(
    successes: ArrayLike,
    trials: ArrayLike,
    a: ArrayLike = 1,
    b: ArrayLike = 1,
    level: ArrayLike = 0.95,
) -> Rate:
    """Estimates under a Beta(a, b) prior, for one rate or for a column of them."""
    labels = _shared_labels(successes=successes, trials=trials, a=a, b=b, level=level)
    k, n = _counts("successes", successes), _counts("trials", trials)
    a, b, level = _numbers("a", a), _numbers("b", b), _numbers("level", level)
    _check_shapes(successes=k, trials=n, a=a, b=b, level=level)
    k, n, a, b, level = np.broadcast_arrays(k, n, a, b, level)
    if np.any(k > n):
        raise ValueError("successes must not exceed trials")
    for name, x, top in [("a", a, 1e12), ("b", b, 1e12), ("level", level, 1)]:
        if np.any((x <= 0) | (x >= top)):
            raise ValueError(f"{name} must lie strictly between 0 and {top:g}")

    A, B = k + a, n - k + b  # the posterior is Beta(A, B)
    with np.errstate(invalid="ignore", divide="ignore"):
        mle, mode = k / n, _beta_mode(A, B)
    tail = (1 - level) / 2
    low, high = _beta_quantile(A, B, tail), _beta_quantile(A, B, 1 - tail)
    result = Rate(mle, mode, A / (A + B), low, high)
    if labels:
        result.labels = labels[0] if k.ndim == 1 else pd.MultiIndex.from_product(labels)
    return result


def _beta_mode(A: np.ndarray, B: np.ndarray) -> np.ndarray:
    has_hump = (A > 1) & (B > 1)
    flat_or_u_shaped = ((A == 1) & (B == 1)) | ((A < 1) & (B < 1))
    higher_end = np.where(A > B, 1.0, 0.0)
    mode = np.where(has_hump, (A - 1) / (A + B - 2), higher_end)
    return np.where(flat_or_u_shaped, np.nan, mode)[()]  # [()] keeps a scalar a scalar


def _beta_quantile(A: np.ndarray, B: np.ndarray, chance: np.ndarray) -> np.ndarray:
    """SciPy's quantile can be far out, as at A = 1000, so check it with the cdf."""

    def miss(p: Any, A: Any, B: Any, chance: Any) -> np.ndarray:
        return betainc(A, B, p) - chance

    p = np.array(betaincinv(A, B, chance))
    right = np.abs(miss(p, A, B, chance)) < 1e-8 * np.minimum(chance, 1 - chance)
    if not right.all():
        doubtful = (A[~right], B[~right], chance[~right])
        p[~right] = find_root(miss, (0.0, 1.0), args=doubtful).x
    return p[()]


# The rest checks the input.


def _counts(name: str, values: Any) -> np.ndarray:
    counts = _numbers(name, values)
    if counts.min() < 0 or counts.max() > 1e12 or np.any(counts != np.floor(counts)):
        raise ValueError(f"{name} must be whole, and from 0 to 1e12")
    return counts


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
