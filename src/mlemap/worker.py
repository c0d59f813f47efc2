"""Runs snippets one after another in a warm interpreter, leaving nothing behind between them."""

import contextlib
import io
import json
import os
import signal
import sys
import tempfile
import traceback
import warnings
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from mlemap.figures import STYLE, to_svg

LARGEST_VALUE = 200  # items in an array or list that a page may quote from


def plain(value: Any) -> Any:
    """The value as JSON data, or None for what no page could quote."""
    if isinstance(value, np.ndarray | np.generic):
        return plain(value.tolist()) if value.size <= LARGEST_VALUE else None
    if isinstance(value, pd.Series | pd.DataFrame):
        return plain(value.to_dict()) if value.size <= LARGEST_VALUE else None
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return plain(value._asdict())
    if isinstance(value, list | tuple) and len(value) <= LARGEST_VALUE:
        return [plain(item) for item in value]
    if isinstance(value, dict) and len(value) <= LARGEST_VALUE:
        return {str(key): plain(item) for key, item in value.items()}
    return value if isinstance(value, int | float | str) else None


def run(path: str, recipe: str, cells: dict[str, str]) -> dict[str, Any]:
    namespace: dict[str, Any] = {"__name__": "__main__"}
    exec(recipe, namespace)
    outputs, figures = {}, {}
    for name, code in cells.items():
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(compile(code, path, "exec"), namespace)
        outputs[name] = printed.getvalue()
        if len(plt.get_fignums()) > 1:
            raise ValueError("draws several figures; use one figure with several panels")
        if plt.get_fignums():
            figures[name] = to_svg(plt.gcf(), path + name)
            plt.close()
    values = {name: plain(value) for name, value in namespace.items() if name[0] != "_"}
    return {"outputs": outputs, "figures": figures, "values": values}


def run_isolated(path: str, recipe: str, cells: dict[str, str]) -> dict[str, Any]:
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
        plt.style.context(["default", STYLE]),
        np.errstate(),
        np.printoptions(),
        warnings.catch_warnings(action="error"),
    ):
        warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
        try:
            return run(path, recipe, cells)
        except BaseException as error:  # SystemExit too: sys.exit(0) must not pass for success
            stack = traceback.extract_tb(error.__traceback__)
            lines = [f"line {frame.lineno}: " for frame in stack if frame.filename == path]
            return {"error": f"{lines[-1] if lines else ''}{type(error).__name__}: {error}"}
        finally:
            plt.close("all")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which stops us
    questions, sys.stdin = sys.stdin, io.StringIO()
    with os.fdopen(os.dup(1), "w", encoding="ascii") as answers:
        os.dup2(2, 1)  # what compiled code prints must not mix with the answers
        for question in questions:
            print(json.dumps(run_isolated(**json.loads(question))), file=answers, flush=True)


if __name__ == "__main__":
    main()
