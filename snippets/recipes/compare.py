"""Is the variant's rate higher than the control's, and by how much?"""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.integrate import cumulative_trapezoid
from scipy.optimize import brentq
from scipy.special import expit, log_expit


class Comparison(NamedTuple):
    p_better: float  # that the variant's rate is the higher
    difference: float  # the variant's rate minus the control's, on average
    low: float
    high: float
    loss: float  # the rate that choosing the variant gives up, on average

    @property
    def table(self) -> pd.Series:
        return pd.Series(self._asdict())

    def __repr__(self) -> str:
        return self.table.to_string()


class _Curve(NamedTuple):
    """A distribution, as its cdf at many points, joined by straight lines."""

    points: np.ndarray
    cdf: np.ndarray


def compare_rates(
    control: ArrayLike,
    variant: ArrayLike,
    a: float = 1,
    b: float = 1,
    level: float = 0.95,
) -> Comparison:
    """Each arm is a pair (successes, trials), and its rate has a Beta(a, b) prior."""
    a, b = _setting("a", a, 1e-3, 1e12), _setting("b", b, 1e-3, 1e12)
    tail = (1 - _setting("level", level, 1e-3, 1 - 1e-6)) / 2
    old_mean, old_sd, old_log_odds = _posterior("control", control, a, b)
    new_mean, new_sd, new_log_odds = _posterior("variant", variant, a, b)
    # Log-odds keep the order of two rates, even of rates that round to 0 or 1.
    p_better = _chance_below(old_log_odds, new_log_odds)

    old = _Curve(expit(old_log_odds.points), old_log_odds.cdf)
    new = _Curve(expit(new_log_odds.points), new_log_odds.cdf)
    difference, sd = new_mean - old_mean, np.hypot(old_sd, new_sd)

    def quantile(chance: float) -> float:
        def miss(gap: float) -> float:
            return _chance_below(new, _Curve(old.points + gap, old.cdf)) - chance

        reach = sd / np.sqrt(tail)  # by Chebyshev's inequality, the answer is nearer
        return brentq(miss, difference - reach, difference + reach, xtol=1e-5 * sd)

    # The shortfall is the length of the stretch where new < x < old.
    x = np.union1d(old.points, new.points)
    loss = np.trapezoid(np.interp(x, *new) * (1 - np.interp(x, *old)), x)
    low, high = max(quantile(tail), -1.0), min(quantile(1 - tail), 1.0)
    return Comparison(p_better, difference, low, high, float(loss))


def _posterior(name: str, arm: Any, a: float, b: float) -> tuple[float, float, _Curve]:
    """The rate's mean and standard deviation, and the distribution of its log-odds."""
    counts = _counts(name, arm)
    if counts.shape != (2,) or counts[0] > counts[1]:
        raise ValueError(f"{name} must be (successes, trials), the smaller first")
    A, B = float(counts[0] + a), float(counts[1] - counts[0] + b)
    mean, variance = A / (A + B), A * B / ((A + B) ** 2 * (A + B + 1))

    # sinh crowds the points near the peak, and lets a few cover the long tails.
    peak, width = np.log(A / B), np.sqrt(1 / A + 1 / B)
    reach = 10 * width + 25 / min(A, B)  # the density there is under 1e-10 of its peak
    unit = min(width, 1)
    steps = np.linspace(-1, 1, 8001) * np.arcsinh(reach / unit)
    log_odds = peak + unit * np.sinh(steps)
    log_density = A * log_expit(log_odds) + B * log_expit(-log_odds)
    density = np.exp(log_density - log_density.max())
    area = cumulative_trapezoid(density, log_odds, initial=0)
    return mean, variance**0.5, _Curve(log_odds, area / area[-1])


def _chance_below(first: _Curve, second: _Curve) -> float:
    """P(first < second): the first's cdf, averaged over the second's distribution."""
    # Rounding can pile many points on the lowest, so the cdf needs one just before it.
    before = np.nextafter([first.points[0], second.points[0]], -np.inf)
    x = np.unique(np.concatenate([before, first.points, second.points]))
    return float(np.trapezoid(np.interp(x, *first), np.interp(x, *second)).clip(0, 1))


# The rest checks the input.


def _setting(name: str, value: Any, least: float, most: float) -> float:
    number = _numbers(name, value)
    if number.ndim or not least <= number <= most:
        raise ValueError(f"{name} must be one number from {least:g} to {most:g}")
    return float(number)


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
