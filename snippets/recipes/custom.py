"""The MLE or MAP of any smooth model, checked to be a maximum.

The cost is minus the log posterior, so a peak of one is a bowl of the other.
_search gets near the bottom, and _climb finishes by fitting parabolas, whose bend gives
the standard errors. fit repeats both with other step sizes, until two answers agree.
"""

from collections import namedtuple
from collections.abc import Callable
from functools import partialmethod
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np
import pandas as pd
from scipy.optimize import Bounds, minimize

_Function = Callable[[np.ndarray], Any]

# A parameter's units are unknown, so a step is sized by how much it changes the cost.
# Each round tries one of these sizes; 1e-3 is about a twentieth of a standard error.
_CHANGES = [1e-3, 3e-3, 3e-4, 1e-2, 1e-4, 1e-5]
_ARRIVED = 1e-3  # standard errors from the peak, at which Newton's method stops
_AGREEMENT = 0.01  # two measurements of a peak must agree to within this share


class Fit(namedtuple("Fit", "estimate se")):
    """The peak and its standard errors, with the names that start had."""

    log_likelihood: float  # at the estimate, without the prior
    covariance: np.ndarray
    names: pd.Index

    @property
    def table(self) -> pd.DataFrame:
        return pd.DataFrame(self._asdict(), index=self.names)

    def __repr__(self) -> str:
        return f"{self.table!r}\nlog-likelihood {self.log_likelihood:.3f}"


class _Problem(NamedTuple):
    cost: Callable[[np.ndarray], float]  # to minimise; infinite at impossible points
    low: np.ndarray
    high: np.ndarray

    def on_bound(self, x: np.ndarray) -> np.ndarray:
        return (x == self.low) | (x == self.high)


class _Parabola(NamedTuple):
    se_axes: np.ndarray  # each row is one standard error along one main direction
    distance: np.ndarray  # to the peak, counted in those rows
    is_bowl: bool  # whether the cost really is a bowl of this shape


# A pandas sum skips NaN, so it would drop the very rows that rule a point out.
# pandas has no setting for that, so its default is replaced until fit returns.
@patch.object(pd.Series, "sum", partialmethod(pd.Series.sum, skipna=False))
@patch.object(pd.DataFrame, "sum", partialmethod(pd.DataFrame.sum, skipna=False))
@np.errstate(all="ignore")
def fit(
    log_likelihood: _Function,
    start: Any,
    log_prior: _Function | None = None,
    bounds: Any = None,
) -> Fit:
    """A local maximum reached from start, and standard errors from its curvature."""
    x, names = _read_start(start)
    low, high = _read_bounds(bounds, names)
    if np.any((x < low) | (x > high)):
        raise ValueError("start must be within bounds")
    likelihood = _guarded("log_likelihood", log_likelihood, x, low, high)
    prior = _guarded("log_prior", log_prior or (lambda x: 0), x, low, high)
    problem = _Problem(lambda x: -(likelihood(x) + prior(x)), low, high)

    # A smooth peak looks the same with steps of any size. A kink, a ridge or rounding
    # noise does not, so go on until two rounds agree.
    earlier = None
    for change in 2 * _CHANGES:  # twice over, as a long search may use up the first few
        x = _search(problem, x, change)
        x, covariance = _climb(problem, x, change)
        if covariance is None:
            continue
        result = Fit(x, np.sqrt(covariance.diagonal()))
        if earlier and _agree(result, earlier):
            result.log_likelihood, result.covariance = likelihood(x), covariance
            result.names = names
            return result
        earlier = result
    raise RuntimeError(_explain_failure(problem, x, names))


def _agree(one: Fit, other: Fit) -> bool:
    gaps = np.abs(np.nan_to_num(one) - np.nan_to_num(other))  # in estimate and in se
    return bool(np.all(gaps <= _AGREEMENT * np.nan_to_num(one.se)))


def _search(problem: _Problem, x: np.ndarray, change: float) -> np.ndarray:
    """Get near a peak. Nelder-Mead needs no slope, so impossible points do no harm."""
    # Start with bold steps, and stop by the cost alone, since x has no known scale.
    simplex = np.vstack([x, x + 10 * _steps(problem, x, change)])
    options = {"initial_simplex": simplex, "xatol": np.inf, "fatol": change / 10}
    return minimize(problem.cost, x, method="Nelder-Mead", options=options).x


def _climb(problem: _Problem, x: np.ndarray, change: float) -> tuple[np.ndarray, Any]:
    """Newton's method. It gives the covariance too, or None if there is no peak."""
    x, free = _settle_on_bounds(problem, x, change)
    axes = _steps(problem, x, change)[free]  # slopes are measured along these rows
    for _ in range(20):  # near a peak, three or four are usual
        if not free.any():
            return x, np.full((len(x), len(x)), np.nan)
        if not np.isfinite(axes).all():  # a flat direction has stretched without limit
            break
        parabola = _fit_parabola(problem, x, axes, change)
        if parabola is None:  # a step reached an impossible point
            axes, change = axes / 4, change / 4**2  # cost goes as the step squared
            continue
        step = parabola.distance @ parabola.se_axes
        covariance = parabola.se_axes.T @ parabola.se_axes

        # A parameter stays on its bound, unless the peak is noticeably inside.
        inward = np.where(x == problem.low, step, -step)
        noticeable = _ARRIVED / 10 * np.sqrt(covariance.diagonal())
        blocked = free & problem.on_bound(x) & (inward < noticeable)
        if blocked.any():
            free = free & ~blocked
            axes = _steps(problem, x, change)[free]
            continue

        x = _move_downhill(problem, x, step, change)
        if parabola.is_bowl and np.abs(parabola.distance).max() < _ARRIVED:
            return x, np.where(np.outer(free, free), covariance, np.nan)
        # Turn and stretch the axes to suit the peak, which may be a long thin ridge.
        axes = parabola.se_axes * np.sqrt(_above_rounding(change, problem.cost(x)))
    return x, None


def _fit_parabola(
    problem: _Problem, x: np.ndarray, axes: np.ndarray, change: float
) -> _Parabola | None:
    """Measure the cost's slope and bend with long steps, and again with short ones."""
    long_slope, long_bend = _slope_and_bend(problem, x, axes)
    short_slope, short_bend = _slope_and_bend(problem, x, axes / 3)
    short_slope, short_bend = 3 * short_slope, 3**2 * short_bend  # per long step
    # A third of the step has a ninth of the error, so the gap is eight of those ninths.
    slope = short_slope - (long_slope - short_slope) / 8
    bend = short_bend - (long_bend - short_bend) / 8
    if not np.isfinite(bend).all():
        return None

    # Along the eigenvectors, the bowl splits into separate parabolas of one variable.
    bends, directions = np.linalg.eigh(bend)
    # abs() heads away from a saddle, and the floor keeps a flat direction finite.
    upward_bends = np.maximum(np.abs(bends), change / 1e6)
    units = (directions / np.sqrt(upward_bends)).T  # standard errors, in long steps
    bends_every_way = bends.min() > change / 10  # a step was sized to bend by `change`
    disagreement = np.abs(units @ (long_bend - short_bend) @ units.T).max()
    is_bowl = bends_every_way and disagreement < _AGREEMENT
    return _Parabola(units @ axes, -units @ slope, is_bowl)


def _slope_and_bend(problem: _Problem, x: np.ndarray, axes: np.ndarray) -> Any:
    """The cost's gradient and Hessian, in units of the rows of axes."""
    reach = np.abs(axes).max(axis=0)
    near_low, near_high = x - problem.low < 2 * reach, problem.high - x < 2 * reach
    near = near_low | near_high
    if not near.any():
        return _differences(problem.cost, x, axes)
    # There is no room on one side. Measure at two points further in, and extrapolate.
    inward = 2 * np.where(near_low, reach, -reach)
    # shift is the mix of axes that moves each such parameter inward by that much.
    progress = axes[:, near] / inward[near]
    shift = np.linalg.lstsq(progress.T, np.ones(near.sum()))[0]
    slope, bend = _differences(problem.cost, x + shift @ axes, axes)
    _, further_bend = _differences(problem.cost, x + 2 * shift @ axes, axes)
    bend_here = 2 * bend - further_bend  # continuing the straight line through the two
    slope_gained = (bend + bend_here) / 2 @ shift  # the mean bend, times the distance
    return slope - slope_gained, bend_here


def _differences(cost: _Function, x: np.ndarray, axes: np.ndarray) -> Any:
    """The gradient and Hessian by central differences."""
    here = cost(x)
    ahead = np.array([cost(x + u) for u in axes])
    behind = np.array([cost(x - u) for u in axes])
    bend = np.diag(ahead - 2 * here + behind)
    for i, j in zip(*np.triu_indices(len(axes), k=1), strict=True):
        both = axes[i] + axes[j]
        bend_of_both = cost(x + both) - 2 * here + cost(x - both)
        bend[i, j] = bend[j, i] = (bend_of_both - bend[i, i] - bend[j, j]) / 2
    return (ahead - behind) / 2, bend


def _move_downhill(
    problem: _Problem, x: np.ndarray, step: np.ndarray, change: float
) -> np.ndarray:
    """Take the step, or stop at the first bound; halve it until it does no harm."""
    bound = np.where(step > 0, problem.high, problem.low)
    room = np.where(step == 0, np.inf, (bound - x) / step)
    fraction = min(1, room.min())
    limit = problem.cost(x) + change / 1000  # the extra allows for rounding
    while fraction > np.finfo(float).eps:
        moved = np.where(room <= fraction, bound, x + fraction * step)
        # A value on a bound is trusted only if the values beside it lead up to it.
        landed = np.flatnonzero(room <= fraction)
        is_continuous = all(_step(problem, moved, i, change).any() for i in landed)
        if is_continuous and problem.cost(moved) <= limit:
            return moved
        fraction /= 2
    return x


def _settle_on_bounds(problem: _Problem, x: np.ndarray, change: float) -> Any:
    """Put on its bound each parameter within a step of one, and say which are free."""
    free = problem.low < problem.high
    nearest = np.where(x - problem.low < problem.high - x, problem.low, problem.high)
    for i in np.flatnonzero(free & np.isfinite(nearest)):
        moved = x.copy()
        moved[i] = nearest[i]
        step = _step(problem, moved, i, change)
        if step.any() and abs(x[i] - moved[i]) <= abs(step[i]):
            x = moved
            half = problem.cost(x + step / 2) - problem.cost(x)
            whole = problem.cost(x + step) - problem.cost(x)
            # From the bottom of a parabola, half a step rises a quarter as far. A rise
            # well above that means that the bound is holding the parameter back.
            free[i] = not (whole > 0 and half > whole / 3)
    return x, free


def _steps(problem: _Problem, x: np.ndarray, change: float) -> np.ndarray:
    return np.array([_step(problem, x, i, change) for i in range(len(x))])


def _step(problem: _Problem, x: np.ndarray, i: Any, change: float) -> np.ndarray:
    """A move of parameter i that changes the cost a little; 0 if the cost jumps."""
    here = problem.cost(x)
    little = _above_rounding(change, here)

    def is_short(step: np.ndarray) -> bool:
        return abs(problem.cost(x + step) - here) < little

    def resized(step: np.ndarray) -> np.ndarray:
        while is_short(step) and abs(step[i]) < 1e60:  # no units are that large
            step = 4 * step
        while not is_short(step) and abs(step[i]) > 1e-60:  # or that small
            step = step / 2
        return (x + step) - x if is_short(step) else 0 * step  # as rounding takes it

    first_try = np.eye(len(x))[i] * (x[i] or 1) / 1000  # any size would do
    up, down = resized(first_try), resized(-first_try)
    return up if abs(up[i]) >= abs(down[i]) else down  # away from any bound or edge


def _above_rounding(change: float, cost: float) -> float:
    """A cost of a million or more has fewer decimals, so it needs larger changes."""
    return change * max(1, abs(cost) / 1e6)


def _explain_failure(problem: _Problem, x: np.ndarray, names: pd.Index) -> str:
    if runaways := names[np.abs(x) > 1e50].tolist():
        return (
            f"no maximum found: {runaways} ran off to infinity. Return the "
            "log-likelihood itself, not its negative; if you do, add a log_prior."
        )
    at_edge = []
    for i, step in enumerate(_steps(problem, x, max(_CHANGES))):
        behind = x - step
        is_allowed = problem.low[i] < behind[i] < problem.high[i]
        if is_allowed and problem.cost(behind) == np.inf:
            at_edge.append(names.tolist()[i])
    if at_edge:
        return (
            f"the maximum is on an edge that bounds does not state, in {at_edge}, near "
            f"{x}: state it, or choose parameters whose limits are constants"
        )
    return (
        f"no maximum found; the search ended near {x}. There may be none, or only a "
        "kink or a ridge: a log_prior often helps. If there is one, compute in float64 "
        "precision, put the data on a scale near 1, or try another start."
    )


# The rest checks the input.


def _guarded(
    name: str, function: _Function, start: np.ndarray, low: np.ndarray, high: np.ndarray
) -> Callable[[np.ndarray], float]:
    """The function's sum, which is minus infinity wherever it has no value."""

    def total(x: np.ndarray, on_nan: Any) -> float:
        try:
            with np.errstate(invalid=on_nan):
                terms = function(x.copy())
        except (ArithmeticError, ValueError):
            return np.nan
        return np.nan if np.ma.is_masked(terms) else np.asarray(terms, float).sum()

    function(start.copy())  # a mistake in it should raise here, in its own words
    # Other sums skip NaN too, which makes an impossible point look good. So have NumPy
    # raise whenever it makes a NaN, unless this function makes harmless ones, as in the
    # unused branch of np.where, and can be seen not to hide those that matter.
    makes_nan_at_start = np.isnan(total(start, "raise"))
    shows_its_nan = makes_nan_at_start and np.isnan(total(start * np.nan, "ignore"))
    on_nan = "ignore" if shows_its_nan else "raise"

    def guarded(x: np.ndarray) -> float:
        if not np.all((low <= x) & (x <= high) & np.isfinite(x)):
            return -np.inf
        on_bound = np.any((x == low) | (x == high))
        value = total(x, "ignore" if on_bound else on_nan)
        # 0 log 0 is NaN, and a sum that skipped every term is 0. Take the limit.
        if value == 0 or (on_bound and np.isnan(value)):
            value = total(np.nextafter(x, start), on_nan)
        return float(value) if np.isfinite(value) else -np.inf

    if guarded(start) == -np.inf:
        raise ValueError(
            f"start must give a finite {name}, with no NaN in its terms. Check that it "
            "returns its result, and that the data have no missing values."
        )
    return guarded


def _read_start(start: Any) -> tuple[np.ndarray, pd.Index]:
    try:
        named = pd.Series(start, dtype=float)
    except (TypeError, ValueError):
        raise ValueError("start must be a list or a dict of numbers") from None
    if named.empty or not np.isfinite(named).all():
        raise ValueError("start must be finite, and not empty")
    return named.to_numpy(copy=True), named.index


def _read_bounds(bounds: Any, names: pd.Index) -> tuple[np.ndarray, np.ndarray]:
    if bounds is None:
        bounds = {}
    if isinstance(bounds, Bounds):
        bounds = np.column_stack([bounds.lb, bounds.ub])
    if isinstance(bounds, pd.DataFrame):
        bounds = bounds.T.to_dict("list")
    if isinstance(bounds, dict | pd.Series):
        if unknown := [name for name in dict(bounds) if name not in names]:
            raise ValueError(f"bounds names {unknown}, which start does not")
        bounds = [bounds.get(name, (None, None)) for name in names]
    try:
        pairs = np.array(bounds, dtype=float)  # None becomes NaN
        if pairs.shape not in [(1, 2), (len(names), 2)]:
            raise ValueError
    except (TypeError, ValueError):
        raise ValueError("bounds must hold a (low, high) for each parameter") from None
    pairs = np.where(np.isnan(pairs), [-np.inf, np.inf], pairs)
    low, high = np.broadcast_to(pairs, (len(names), 2)).T
    return low, high
