"""Logistic regression that gives standard errors, or says why there is no fit."""

from collections import namedtuple
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import expit, log_expit, ndtri


class Logistic(namedtuple("Logistic", "intercept coef intercept_se coef_se")):
    """The weights and their standard errors, with the names of the features."""

    columns: pd.Index

    def intervals(self, level: float = 0.95) -> pd.DataFrame:
        """Each weight, its standard error and its Wald interval, in log-odds."""
        if not 0 < level < 1:
            raise ValueError("level must lie strictly between 0 and 1")
        w = np.append(self.intercept, self.coef)
        se = np.append(self.intercept_se, self.coef_se)
        reach = ndtri((1 + level) / 2) * se  # the Gaussian's quantile: 1.96 for 95%
        table = {"coef": w, "se": se, "low": w - reach, "high": w + reach}
        return pd.DataFrame(table, index=["intercept", *self.columns])

    def odds_ratios(self, level: float = 0.95) -> pd.DataFrame:
        """What one more unit of each feature multiplies the odds by."""
        slopes = self.intervals(level).iloc[1:].drop(columns="se")
        return np.exp(slopes.rename(columns={"coef": "ratio"}))

    def predict(self, X: ArrayLike) -> pd.Series:
        """The chance that y is 1, for each row. Named columns go by their names."""
        table = _features(X, self.columns)
        scores = self.intercept + table.to_numpy() @ self.coef
        return pd.Series(expit(scores), index=table.index, name="chance")

    @property
    def table(self) -> pd.DataFrame:
        return self.intervals()

    def __repr__(self) -> str:
        return repr(self.table)


def fit_logistic(X: ArrayLike, y: ArrayLike, prior_sd: float | None = None) -> Logistic:
    """The MLE, or the MAP with N(0, prior_sd^2) on each slope, in the units of X."""
    table, outcomes = _features(X), _outcomes(y)
    if len(table) != len(outcomes):
        raise ValueError("X and y must have the same number of rows")
    _shared_labels(X=X, y=y)
    precision = np.zeros(1 + table.shape[1])  # 1 / each prior variance; 0 is flat
    if prior_sd is not None:
        tau = _numbers("prior_sd", prior_sd)
        if tau.ndim or tau <= 0:
            raise ValueError("prior_sd must be one positive number, or None")
        precision[1:] = tau**-2

    Z, to_original = _centred(table.to_numpy())
    cross_products = Z.T @ Z + np.diag(precision)
    if _is_singular(cross_products):
        if prior_sd is None:
            raise ValueError(_explain_collinearity(cross_products, table.columns))
        # Columns repeat, and are so large that adding the prior is lost in rounding.
        # Rotate them, so that the repeat is a column of zeros, where the prior counts.
        # The fit is unchanged, as the prior is the same in every direction.
        rotation = np.linalg.eigh(Z[:, 1:].T @ Z[:, 1:]).eigenvectors
        Z[:, 1:] = Z[:, 1:] @ rotation
        to_original[:, 1:] = to_original[:, 1:] @ rotation

    w, covariance = _newton(Z, outcomes, precision)
    if covariance is None:
        names = _separating_columns(table, outcomes, (to_original @ w)[1:])
        remedy = "Set prior_sd" if prior_sd is None else "Lower prior_sd"
        raise ValueError(f"separation: in X, {names} splits the classes. {remedy}.")
    w = to_original @ w
    se = np.sqrt(np.diag(to_original @ covariance @ to_original.T))
    result = Logistic(w[0], w[1:], se[0], se[1:])
    result.columns = table.columns
    return result


def _centred(X: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Ones beside the centred features, and the matrix that takes weights back."""
    # Centring lets a timestamp keep its digits. Any typical value will do for it.
    sample = X[:: 1 + len(X) // 1000]  # a thousand rows at most
    centre = np.median(sample, axis=0)
    Z = np.ones((len(X), 1 + X.shape[1]), order="F")  # by columns, as X is stored
    np.subtract(X, centre, out=Z[:, 1:])
    to_original = np.eye(Z.shape[1])
    to_original[0, 1:] = -centre
    return Z, to_original


def _newton(Z: np.ndarray, y: np.ndarray, precision: np.ndarray) -> tuple[Any, Any]:
    """The weights and their covariance, which is None if the weights run away."""
    sign = 2 * y - 1
    w = np.zeros(Z.shape[1])
    margin = np.zeros(len(y))  # sign * score: positive where the model is right

    def cost(w: np.ndarray, margin: np.ndarray) -> float:
        return -log_expit(margin).sum() + precision @ w**2 / 2

    for _ in range(100):  # a fit that exists seldom takes more than ten steps
        miss = expit(-margin)  # the chance given to what did not happen
        gradient = -(sign * miss) @ Z + precision * w
        curvature = _weighted_squares(Z, miss * (1 - miss)) + np.diag(precision)
        every_row_is_right = margin.min() > 0  # then only a prior holds w back
        if _is_singular(curvature) or (every_row_is_right and not precision.any()):
            break
        # Invert in units that make the diagonal 1, so that no feature's size matters.
        scale = np.outer(np.sqrt(curvature.diagonal()), np.sqrt(curvature.diagonal()))
        covariance = np.linalg.inv(curvature / scale) / scale
        step = -covariance @ gradient
        margin_step = sign * (Z @ step)
        # Stop when the margins hold to 7 digits; Newton's last step doubles that.
        # The gradient is no guide, since under separation it vanishes too.
        if np.all(np.abs(margin_step) < 1e-7 * (1 + np.abs(margin))):
            return w + step, covariance
        # Halve a step that overshoots. One that moves no margin by over 1 never does.
        while np.abs(margin_step).max() > 1:
            if cost(w + step, margin + margin_step) <= cost(w, margin):
                break
            step, margin_step = step / 2, margin_step / 2
        w, margin = w + step, margin + margin_step
    return w, None


def _weighted_squares(Z: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Z' diag(weights) Z, by blocks of rows that fit in the processor's cache."""
    total, size = np.zeros((Z.shape[1], Z.shape[1])), 4096
    for start in range(0, len(Z), size):
        rows = slice(start, start + size)
        block = Z[rows] * np.sqrt(weights[rows, None])
        total += block.T @ block
    return total


def _is_singular(matrix: np.ndarray) -> bool:
    """Whether, in any units, inverting it would lose 13 of a float's 16 digits."""
    size = np.sqrt(matrix.diagonal())
    return not size.all() or np.linalg.cond(matrix / np.outer(size, size)) > 1e13


def _explain_collinearity(cross_products: np.ndarray, columns: pd.Index) -> str:
    size = 2  # the intercept and the first column; add columns until one adds nothing
    while not _is_singular(cross_products[:size, :size]):
        size += 1
    return (
        f"collinearity: X column {columns.tolist()[size - 2]!r} is constant, or follows"
        " from the columns before it. Drop it, or set prior_sd."
    )


def _separating_columns(X: pd.DataFrame, y: np.ndarray, slopes: np.ndarray) -> list:
    ones, zeros = X[y == 1], X[y == 0]
    at_fault = (ones.min() >= zeros.max()) | (ones.max() <= zeros.min())
    if not at_fault.any():  # no column does it alone, so name those that weigh most
        effects = np.abs(slopes) * X.std()
        at_fault = effects >= effects.max() / 4  # at least a quarter of the largest
    return X.columns[at_fault].tolist()


# The rest checks the input.


def _outcomes(y: Any) -> np.ndarray:
    if np.ndim(y) != 1 or np.ma.is_masked(y) or np.any(pd.isna(y)):
        raise ValueError("y must be a list or a Series, with no missing values")
    if set(pd.unique(np.asarray(y))) != {0, 1}:
        raise ValueError('y must hold 0 and 1, both; for words, pass y == "yes"')
    return np.asarray(y, dtype=float)


def _features(X: Any, fitted: pd.Index | None = None) -> pd.DataFrame:
    """X as a table of floats; for a prediction, with the columns that were fitted."""
    has_words = fitted is not None and fitted.inferred_type == "string"
    if has_words and isinstance(X, pd.Series) and X.index.isin(fitted).any():
        X = [X]  # one row, such as X.iloc[0]
    try:
        table = pd.DataFrame(X)
    except ValueError as error:
        raise ValueError(f"X must be a column or a table: {error}") from None
    if table.empty:
        raise ValueError("X must not be empty")
    if fitted is not None and not table.columns.equals(fitted):
        is_unnamed = table.columns.equals(pd.RangeIndex(table.shape[1]))
        has_names = isinstance(X, pd.DataFrame) or not is_unnamed
        if has_names and fitted.isin(table.columns).all():
            table = table[fitted]
        elif has_names and not fitted.equals(pd.RangeIndex(len(fitted))):
            raise ValueError(f"X lacks {[*fitted.difference(table.columns)]}")
        if table.shape[1] != len(fitted):
            raise ValueError(f"X must have the {len(fitted)} columns that were fitted")
    columns = []
    for name, column in table.items():
        if column.dtype == "category" and column.nunique() > 2:
            raise ValueError(f"X column {name!r} holds categories: use pd.get_dummies")
        columns.append(_numbers(f"X column {name!r}", column))
    return pd.DataFrame(np.array(columns).T, table.index, table.columns, copy=False)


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
