"""A snippet's variables as plain data, for the value() macro."""

from numbers import Integral
from typing import Any

import numpy as np

MOST_ITEMS = 200  # in an array, list or table that a page may quote from
DEEPEST = 5  # also ends a list that holds itself


def quotable(value: Any, depth: int = 0) -> Any:
    """Numbers and strings, in lists and dicts; None for what no page could quote."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Integral | np.bool_):
        return int(value)
    if isinstance(value, float | np.floating):
        return float(value)
    if depth > DEEPEST or isinstance(value, type):
        return None
    if isinstance(value, np.ndarray):
        return quotable(value.tolist(), depth + 1) if value.size <= MOST_ITEMS else None
    if hasattr(value, "_asdict"):  # a named tuple
        return quotable(value._asdict(), depth + 1)
    is_pandas = hasattr(value, "iloc")
    if (is_pandas or isinstance(value, dict)) and len(value) <= MOST_ITEMS:
        return {str(key): quotable(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple) and len(value) <= MOST_ITEMS:
        return [quotable(item, depth + 1) for item in value]
    return None
