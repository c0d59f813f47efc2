"""Smooth many rates with a Beta prior that is fitted to all of them."""

from collections import namedtuple
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.optimize import minimize_scalar
from scipy.special import expit, gammaln


class Smoothed(namedtuple("Smoothed", "rates a b")):
    """Each item's posterior mean, and the Beta(a, b) prior behind them."""

    labels: pd.Index | None = None

    @property
    def table(self) -> pd.DataFrame:
        return pd.DataFrame({"rate": self.rates}, index=self.labels)

    def __repr__(self) -> str:
        return f"Beta({self.a:.4g}, {self.b:.4g})\n{self.table!r}"


def smooth_rates(successes: ArrayLike, trials: ArrayLike) -> Smoothed:
    """Each rate, shrunk towards the others as far as the counts suggest."""
    labels = _shared_labels(successes=successes, trials=trials)
    k, n = _counts("successes", successes), _counts("trials", trials)
    if k.ndim != 1 or k.shape != n.shape:
        raise ValueError("successes and trials must be columns of the same length")
    if np.any(k > n):
        raise ValueError("successes must not exceed trials")
    if not 0 < n.sum() <= 1e13:  # past that, rounding blurs the likelihood
        raise ValueError("trials must add up to between 1 and 1e13")

    if 0 < k.sum() < n.sum():
        a, b = _fit_prior(k, n)
        pooled = k.sum() / n.sum()
    else:  # Every trial ended alike. The rule of succession stops short of 0 and 1.
        a, b = np.inf, np.inf
        pooled = (k.sum() + 1) / (n.sum() + 2)
    rates = np.full(len(n), pooled) if a == np.inf else (k + a) / (n + a + b)
    result = Smoothed(rates, a, b)
    result.labels = labels[0] if labels else None
    return result


def _fit_prior(k: np.ndarray, n: np.ndarray) -> tuple[float, float]:
    """The a and b of least cost. They are infinite if one rate for all does as well."""
    log_marginal_likelihood = _beta_binomial(k, n)
    wins, losses = k.sum(), (n - k).sum()

    def shapes(log_odds: float, log_size: float) -> tuple[float, float]:
        """The a and b with these odds a / b, and this size a + b."""
        return np.exp(log_size) * expit(log_odds), np.exp(log_size) * expit(-log_odds)

    def cost(log_odds: float, log_size: float) -> float:
        a, b = shapes(log_odds, log_size)
        # This doubts only a + b near 0. It says of a + b what two more items would,
        # each with one success and one failure.
        weak_prior = 2 * np.log((a + b) / (1 + a + b))
        return -(log_marginal_likelihood(a, b) + weak_prior)

    def best_at_size(log_size: float) -> tuple[float, float]:
        """With a + b fixed there is one dip: its cost, and its log-odds."""
        guess = np.log(wins / losses)
        found = minimize_scalar(cost, (guess, guess + 0.1), args=(log_size,))
        return found.fun, found.x

    # a + b can have several peaks. Scan from a sliver of a trial, to so many that no
    # item's own count matters, multiplying by e each time. Then look at each dip.
    grid = np.arange(np.log(0.01 / len(n)), np.log(1e5 * n.max()))
    scan = np.array([best_at_size(log_size)[0] for log_size in grid])
    is_dip = (scan[1:-1] < scan[:-2]) & (scan[1:-1] <= scan[2:])

    # The cost to beat is that of one rate for all, by more than rounding could explain.
    pooled_cost = wins * np.log1p(losses / wins) + losses * np.log1p(wins / losses)
    rounding = 1e-14 * n.sum() + 1e-11 * len(n)
    best_cost, best = pooled_cost - rounding, (np.inf, np.inf)
    for dip in grid[1:-1][is_dip]:
        found = minimize_scalar(lambda s: best_at_size(s)[0], bounds=(dip - 1, dip + 1))
        dip_cost, log_odds = best_at_size(found.x)
        if dip_cost < best_cost:
            best_cost, best = dip_cost, shapes(log_odds, found.x)
    return best


def _beta_binomial(k: np.ndarray, n: np.ndarray) -> Callable[[float, float], float]:
    """The sum over items of log B(a + k, b + n - k) - log B(a, b)."""
    # Counts repeat, so each distinct value is worked out once: this gives the speed.
    wins, losses, trials = (np.unique_counts(x) for x in (k, n - k, n))

    def log_marginal_likelihood(a: float, b: float) -> float:
        # B(a, b) is Gamma(a) Gamma(b) / Gamma(a + b), so there are three ratios.
        return (
            _log_gamma_ratio(a, wins.values) @ wins.counts
            + _log_gamma_ratio(b, losses.values) @ losses.counts
            - _log_gamma_ratio(a + b, trials.values) @ trials.counts
        )

    return log_marginal_likelihood


def _log_gamma_ratio(x: float, k: np.ndarray) -> np.ndarray:
    """log Gamma(x + k) - log Gamma(x)."""
    if x < 1000:
        return gammaln(x + k) - gammaln(x)
    # Two huge logarithms would cancel, so subtract them on paper. By Stirling's series,
    # log Gamma(x) is (x - 1/2) log x - x + 1 / (12 x) + a constant, to 11 decimals.
    logs = (x - 0.5) * np.log1p(k / x) + k * np.log(x + k)
    return logs - k + (1 / (x + k) - 1 / x) / 12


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
