"""A Beta prior from a range that you are fairly sure of."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import brentq
from scipy.special import betainc, betaincc


class BetaPrior(NamedTuple):
    a: float
    b: float


def beta_from_belief(low: float, high: float, mass: float = 0.9) -> BetaPrior:
    """The (a, b) with `mass` between low and high, and equal tails outside."""
    low, high, mass = _share("low", low), _share("high", high), _share("mass", mass)
    if high - low < 1e-6 * min(high, 1 - low):
        raise ValueError("high must exceed low, by at least one part in a million")
    tail = (1 - mass) / 2

    def b_for(a: float) -> float:
        """The b that puts `tail` below low. betainc is the Beta's cdf."""
        return _positive_root(lambda b: betainc(a, b, low) - tail)

    # With the lower tail fixed, a larger a means a thinner upper tail.
    a = _positive_root(lambda a: tail - betaincc(a, b_for(a), high))
    return BetaPrior(a, b_for(a))


def _positive_root(rising: Callable[[float], float]) -> float:
    """Where an increasing function crosses zero, at whatever scale."""
    x = 1.0
    while rising(x) > 0:
        x /= 16
    while rising(16 * x) < 0:
        x *= 16
    return x * brentq(lambda factor: rising(x * factor), 1, 16, xtol=1e-14)


def _share(name: str, value: Any) -> float:
    try:
        share = float(np.ma.filled(np.ma.asarray(value, dtype=float), np.nan).item())
    except (TypeError, ValueError):
        raise ValueError(f"{name} must be one number, not {value!r}") from None
    if not 1e-12 <= share <= 1 - 1e-12:
        raise ValueError(f"{name} must lie between 1e-12 and 1 - 1e-12: 5% is 0.05")
    return share
