"""A lab's cells, rendered by mkdocs-jupyter. Its whole page would bring 600 kB of styles."""

import html
import tempfile
from functools import lru_cache
from pathlib import Path

import lxml.html

from mlemap.pages.ipynb import code_cell, to_json
from mlemap.run.program import Run
from mlemap.run.source import WHOLE


def lab_cell(lab: Run, cell: str) -> tuple[str, str]:
    """The cell's highlighted code, and its output."""
    names = [name for name in lab.cells if name != WHOLE]
    notebook = to_json([code_cell(lab.cells[name], lab.outputs[name]) for name in names])
    return rendered_cells(notebook)[names.index(cell)]


@lru_cache(maxsize=32)
def rendered_cells(notebook: str) -> list[tuple[str, str]]:
    from mkdocs_jupyter.nbconvert2 import nb2html  # slow to import, and only labs need it

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "lab.ipynb")
        path.write_text(notebook, encoding="utf-8")
        page = lxml.html.fromstring(nb2html(str(path), no_prompt=True))
    cells = []
    for block in page.find_class("highlight-ipynb"):
        (code,) = block.iter("pre")
        tokens = "".join(lxml.html.tostring(token, encoding="unicode") for token in code)
        outputs = block.xpath("ancestor::*[contains(@class, 'jp-CodeCell')][1]//pre")[1:]
        printed = "".join(output.text_content() for output in outputs)
        cells.append((html.escape(code.text or "") + tokens, printed))
    return cells
