"""A page as a Jupyter notebook: its prose in Markdown cells, its snippets in code cells."""

import json
import re
import textwrap
from typing import Any
from urllib.parse import urljoin

from mlemap.macros import Macros
from mlemap.snippets import Run, Snippets

CODE = "\0"  # stands where a code cell goes
BOX = re.compile(r'^(?:!!!|\?\?\?) \w+ "(.*)"\n((?:\n| {4}.*\n)*)', re.MULTILINE)
PAGE_LINK = re.compile(r"\[([^\[\]]+)\]\(([\w./-]*?)(?:(?:index)?\.md)?(#[\w-]+)?\)")
ATTRIBUTES = re.compile(r"\s?\{ ?[#.][a-z][\w =-]*\}")
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def code_cell(code: str, output: str = "") -> dict[str, Any]:
    outputs = [{"output_type": "stream", "name": "stdout", "text": output}] if output else []
    return {"cell_type": "code", "source": code, "outputs": outputs, "execution_count": None}


def to_json(cells: list[dict[str, Any]]) -> str:
    cells = [cell | {"id": f"cell-{i}", "metadata": {}} for i, cell in enumerate(cells)]
    notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": KERNEL}}
    return json.dumps(notebook | {"cells": cells}, ensure_ascii=False, indent=1)


class Notebook(Macros):
    def __init__(self, snippets: Snippets, language: str) -> None:
        super().__init__(snippets, language)
        self.code: list[str] = []
        self.recipes: list[str] = []

    def show_example(self, code: str, output: str) -> str:
        self.code.append(code)
        return CODE

    def show_recipe(self, code: str, file_name: str) -> str:
        self.recipes.append(code)
        return ""  # it goes first, as the examples need it

    def show_cell(self, run: Run, cell: str) -> str:
        return self.show_example(run.cells[cell], "")

    def show_figure(self, name: str, cell: str, description: str, widget: str) -> str:
        return ""  # the code cell above draws it

    def write(self, markdown: str, address: str | None) -> str:
        """`address` is the page's own; without one, links to other pages become plain text."""

        def link(match: re.Match[str]) -> str:
            if not address:
                return match[1]
            page = f"../{match[2]}/".replace("//", "/") if match[2] else ""
            return f"[{match[1]}]({urljoin(address, page)}{match[3] or ''})"

        text = self.expand(markdown + "\n")
        text = BOX.sub(lambda box: f"**{box[1]}**\n{textwrap.dedent(box[2])}", text)
        text = ATTRIBUTES.sub("", PAGE_LINK.sub(link, text))
        cells = [code_cell(code) for code in self.recipes]
        for prose, code in zip(text.split(CODE), [*self.code, ""], strict=True):
            if prose.strip():
                cells.append({"cell_type": "markdown", "source": prose.strip()})
            if code:
                cells.append(code_cell(code))
        return to_json(cells)
