"""Runs one program, in a process that ends with it."""

import contextlib
import io
import tempfile
import traceback
import warnings
from typing import Any

import matplotlib.pyplot as plt

from mlemap.errors import BookError
from mlemap.run.figures import STYLE, to_svg
from mlemap.run.labels import Labels
from mlemap.run.program import Program, Run
from mlemap.run.source import split_cells
from mlemap.run.values import quotable


def execute(program: Program) -> Run:
    cells = split_cells(program.source)
    labels = None if program.labels is None else Labels(dict(program.labels))
    namespace: dict[str, Any] = {"__name__": "__main__"}
    outputs, figures = {}, {}
    plt.style.use(["default", STYLE])
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
        warnings.catch_warnings(action="error"),
    ):
        warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
        try:
            exec(program.recipe, namespace)
            for name, code in cells.items():
                with contextlib.redirect_stdout(io.StringIO()) as printed:
                    exec(compile(code, program.path, "exec"), namespace)
                outputs[name] = printed.getvalue()
                if plt.get_fignums():
                    figures[name] = take_figure(labels, salt=program.path + name)
        except BookError:
            raise
        except BaseException as error:  # SystemExit too: sys.exit(0) must not pass for success
            raise BookError(describe(error, program.path)) from None
    if labels:
        labels.check_all_used()
    code_shown = {name: code.strip() for name, code in cells.items()}
    values = {name: quotable(value) for name, value in namespace.items() if name[0] != "_"}
    return Run(code_shown, outputs, figures, values)


def take_figure(labels: Labels | None, salt: str) -> str:
    if len(plt.get_fignums()) > 1:
        raise BookError("draws several figures; use one figure with several panels")
    figure = plt.gcf()
    plt.close(figure)
    with warnings.catch_warnings():
        if labels:
            labels.translate(figure)
            # The reader's browser draws the text, so the build needs no font for it.
            warnings.filterwarnings("ignore", "Glyph .* missing from")
        return to_svg(figure, salt)


def describe(error: BaseException, path: str) -> str:
    stack = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in stack if frame.filename == path]
    place = f"line {lines[-1]}: " if lines else ""
    return f"{place}{type(error).__name__}: {error}"
