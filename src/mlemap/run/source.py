"""The parts of a snippet's source: a lab's cells, and the lines that draw."""

import re

from mlemap.errors import BookError

WHOLE = ""  # the cell before any mark: all of a snippet, or a lab's docstring
CELL_MARK = re.compile(r"^# %% (\S+)\n", re.MULTILINE)
DRAWING_START = re.compile(r"(\w.* = )?plt\.(subplots|figure)\(")
DRAWING_END = "plt.show()"


def split_cells(source: str) -> dict[str, str]:
    """Each cell's code, led by blank lines so that errors give the file's line numbers."""
    cells, name, start = {}, WHOLE, 0
    for mark in [*CELL_MARK.finditer(source), None]:
        end = mark.start() if mark else len(source)
        if name in cells:
            raise BookError(f"has two cells named {name}")
        cells[name] = "\n" * source.count("\n", 0, start) + source[start:end]
        if mark:
            name, start = mark[1], mark.end()
    return cells


def drawing_rows(source: str) -> list[int]:
    """The rows, counted from 0, from each plt.subplots() to its plt.show()."""
    rows: list[int] = []
    start = None
    for row, line in enumerate(source.split("\n")):
        if start is None and DRAWING_START.match(line):
            start = row
        elif start is not None and line.startswith(DRAWING_END):
            rows += range(start, row + 1)
            start = None
    return rows
