"""Let the data choose a penalty's strength, and read it back as a prior."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.optimize import minimize_scalar
from sklearn.linear_model import LogisticRegression, Ridge, RidgeCV
from sklearn.metrics import log_loss, make_scorer
from sklearn.model_selection import GridSearchCV, StratifiedKFold, check_cv
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler


class Choice(NamedTuple):
    setting: float  # alpha or C
    prior_sd: float  # NaN if the setting is at an edge of the search
    model: Pipeline  # fitted; it takes rows of unscaled features

    @property
    def table(self) -> pd.DataFrame:
        """The effect of one standard deviation of each feature."""
        effects = np.atleast_2d(self.model[-1].coef_)
        names = ["effect"] if len(effects) == 1 else self.model.classes_
        return pd.DataFrame(effects.T, self.model[0].kw_args["fitted"], names)

    def __repr__(self) -> str:
        choice = f"setting {self.setting:.3g}, prior_sd {self.prior_sd:.3g}"
        return f"{choice}\n{self.table!r}"


def ridge_by_leave_one_out(X: ArrayLike, y: ArrayLike) -> Choice:
    """The alpha that best predicts each row from the others."""
    table, target = _checked(X, y)
    target = _numbers("y", target)
    Z = StandardScaler().fit_transform(table.to_numpy())
    alphas = _ridge_grid(len(target))
    search = RidgeCV(alphas).fit(Z, target)
    # The error levels off at both ends, so an edge that ties, but for rounding, counts
    # as chosen. Rounding is far worse where the features can fit every row exactly.
    rounding = 1e-6 if Z.shape[1] >= len(Z) - 1 else 1e-14
    edges = RidgeCV(alphas[[0, -1]]).fit(Z, target)
    at_edge = np.isclose(edges.best_score_, search.best_score_, rtol=rounding, atol=0)
    alpha = edges.alpha_ if at_edge else search.alpha_
    _, prior_sd = _evidence(Z, target)(alpha)
    model = _pipeline(table, Ridge(alpha, solver="svd")).fit(table, target)
    return Choice(alpha, np.nan if at_edge else prior_sd, model)


def ridge_by_evidence(X: ArrayLike, y: ArrayLike) -> Choice:
    """The alpha of greatest marginal likelihood."""
    table, target = _checked(X, y)
    target = _numbers("y", target)
    evidence = _evidence(StandardScaler().fit_transform(table.to_numpy()), target)

    def cost(log_alpha: float) -> float:
        return -evidence(np.exp(log_alpha))[0]

    # There can be several peaks, so scan the whole grid before looking closely.
    grid = np.log(_ridge_grid(len(target)))
    scan = np.array([cost(log_alpha) for log_alpha in grid])
    best = scan.argmin()
    at_edge = best in (0, len(grid) - 1)
    log_alpha = grid[best]
    if not at_edge:
        log_alpha = minimize_scalar(cost, bounds=(grid[best - 1], grid[best + 1])).x
    alpha = np.exp(log_alpha)
    model = _pipeline(table, Ridge(alpha, solver="svd")).fit(table, target)
    return Choice(alpha, np.nan if at_edge else evidence(alpha)[1], model)


def logistic_by_cross_validation(X: ArrayLike, y: ArrayLike, cv: Any = 5) -> Choice:
    """cv is a number of shuffled folds, a splitter or a list of splits."""
    table, labels = _checked(X, y)
    is_words = pd.api.types.infer_dtype(labels) == "string"
    if not is_words and np.any(_numbers("y", labels) % 1):
        raise ValueError("y must hold classes, such as 0 and 1, or words")
    logistic = LogisticRegression(tol=1e-8, max_iter=10_000)
    choices = np.geomspace(1e-4, 1e4, 17)
    search = GridSearchCV(
        make_pipeline(StandardScaler(), logistic),
        {"logisticregression__alpha": 1 / choices},
        scoring=make_scorer(
            log_loss,
            greater_is_better=False,
            response_method="predict_proba",
            labels=np.unique(labels),  # so that a test fold may lack a class
        ),
        cv=_folds(table.to_numpy(), labels, cv),
        refit=False,
        error_score="raise",
    ).fit(table.to_numpy(), labels)
    C = choices[search.best_index_]
    at_edge = C in choices[[0, -1]]
    model = _pipeline(table, logistic.set_params(alpha=1 / C)).fit(table, labels)
    return Choice(C, np.nan if at_edge else np.sqrt(C), model)


def _ridge_grid(rows: int) -> np.ndarray:
    """From next to no penalty, to one that leaves next to no weights."""
    return np.geomspace(1e-6, 1e4 * rows, 100)


def _evidence(Z: np.ndarray, y: np.ndarray) -> Callable[[float], tuple[float, float]]:
    """For any alpha: the log evidence, less a constant, and the tau that suits it."""
    y, rows = y - y.mean(), len(y) - 1  # the intercept uses up one row
    # Along each column of U, y has variance tau^2 (s^2 + alpha); elsewhere tau^2 alpha.
    U, s, _ = np.linalg.svd(Z, full_matrices=False)
    U, s = U[:, :rows], s[:rows]
    along = U.T @ y
    elsewhere = np.sum((y - U @ along) ** 2)

    def evidence(alpha: float) -> tuple[float, float]:
        variance = (np.sum(along**2 / (s**2 + alpha)) + elsewhere / alpha) / rows
        log_spread = np.sum(np.log(s**2 + alpha)) + (rows - len(s)) * np.log(alpha)
        return -(rows * np.log(variance) + log_spread) / 2, np.sqrt(variance)

    return evidence


def _folds(X: np.ndarray, labels: np.ndarray, cv: Any) -> list[Any]:
    classes, codes, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    if isinstance(cv, int | np.integer):
        if sizes.min() < 2:
            rare = classes.tolist()[sizes.argmin()]
            raise ValueError(f"y must have two rows or more of the class {rare!r}")
        # Sorting before the shuffle makes the folds the same for rows in any order.
        order = np.lexsort([*X.T, codes])
        dealer = StratifiedKFold(min(cv, sizes.min()), shuffle=True, random_state=0)
        return [(order[i], order[j]) for i, j in dealer.split(order, codes[order])]
    folds = list(check_cv(cv).split(X, labels))
    for number, (train, _) in enumerate(folds, start=1):
        if absent := np.setdiff1d(classes, labels[train]).tolist():
            raise ValueError(
                f"cv: fold {number} has no training row with y in {absent}"
            )
    return folds


def _pipeline(table: pd.DataFrame, model: Any) -> Pipeline:
    """New rows are checked, matched by column name, and scaled as the old rows were."""
    check = FunctionTransformer(_rows, kw_args={"fitted": table.columns})
    return make_pipeline(check, StandardScaler(), model)


def _rows(X: Any, fitted: pd.Index) -> np.ndarray:
    return _features(X, fitted).to_numpy()


# The rest checks the input.


def _checked(X: Any, y: Any) -> tuple[pd.DataFrame, np.ndarray]:
    table = _features(X)
    if np.ndim(y) != 1 or np.ma.is_masked(y) or np.any(pd.isna(y)):
        raise ValueError("y must be one column, with no missing values")
    target = pd.Series(y).infer_objects().to_numpy()
    if len(table) != len(target) or len(target) < 3:
        raise ValueError("X and y must have the same number of rows, three or more")
    _shared_labels(X=X, y=y)
    for name, values in [("X", table.to_numpy()), ("y", target)]:
        if np.all(values == values[0]):
            raise ValueError(f"{name} must not be constant")
    return table, target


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
