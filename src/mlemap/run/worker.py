"""Runs one program, in a process that ends with it."""

import contextlib
import io
import tempfile
import traceback
import warnings
from typing import Any

import matplotlib.pyplot as plt

from mlemap.errors import BookError
from mlemap.run.figures import STYLE, check_english_labels, to_png, to_svg
from mlemap.run.program import Program, Run
from mlemap.run.source import split_cells
from mlemap.run.values import quotable

plt.style.use(["default", STYLE])


def execute(program: Program) -> Run:
    cells = split_cells(program.source)
    namespace: dict[str, Any] = {"__name__": "__main__"}
    outputs, figures, images = {}, {}, {}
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
                if len(plt.get_fignums()) > 1:
                    raise BookError("draws several figures; use one figure with several panels")
                if plt.get_fignums() and program.is_translation:
                    check_english_labels(plt.gcf())
                elif plt.get_fignums():
                    figures[name] = to_svg(plt.gcf(), salt=program.path + name)
                    if not program.is_diagram:
                        images[name] = to_png(plt.gcf())
                plt.close()
        except BookError:
            raise
        except BaseException as error:  # SystemExit too: sys.exit(0) must not pass for success
            raise BookError(describe(error, program.path)) from None
    code_shown = {name: code.strip() for name, code in cells.items()}
    values = {name: quotable(value) for name, value in namespace.items() if name[0] != "_"}
    return Run(code_shown, outputs, figures, images, values)


def describe(error: BaseException, path: str) -> str:
    stack = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in stack if frame.filename == path]
    place = f"line {lines[-1]}: " if lines else ""
    return f"{place}{type(error).__name__}: {error}"
