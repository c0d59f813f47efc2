"""What a page may write between {{ and }}, and how those calls are carried out."""

import math
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import jinja2

from mlemap.errors import BookError
from mlemap.snippets import RECIPES, WHOLE, Run, Snippets
from mlemap.translation import translated

# Only a call counts, because TeX has double braces of its own.
CALL = re.compile(r"\{\{\s*([a-z_]{3,}\(.*?)\s*\}\}")
JINJA = jinja2.Environment(undefined=jinja2.StrictUndefined)


@lru_cache(maxsize=4096)
def compiled(expression: str) -> Callable[..., Any]:
    return JINJA.compile_expression(expression, undefined_to_none=False)


class Macros:
    """Numbers read the same everywhere; a subclass decides how code and figures appear."""

    def __init__(self, snippets: Snippets, language: str) -> None:
        self.snippets = snippets
        self.language = language

    def expand(self, markdown: str) -> str:
        names = ("value", "given", "example", "recipe", "cell", "figure")
        macros = {name: getattr(self, name) for name in names}

        def call(match: re.Match[str]) -> str:
            try:
                return str(compiled(match[1])(macros))
            except (jinja2.TemplateError, ArithmeticError, TypeError, ValueError) as error:
                raise BookError(f"{match[0]}: {error}") from None

        expanded = CALL.sub(call, markdown)
        if unclosed := re.search(rf"\{{\s*({'|'.join(names)})\(.*", expanded):
            raise BookError(f"a macro needs two braces on each side, on one line: {unclosed[0]}")
        return expanded

    def lookup(self, name: str, expression: str) -> Any:
        found = compiled(expression)(self.snippets[name].values)
        if found is None or isinstance(found, jinja2.Undefined):
            raise BookError(f"unknown value: snippets/{name}.py has no number {expression!r}")
        return found

    def value(self, name: str, expression: str, spec: str = "g") -> str:
        """A number that the snippet computed, in one of Python's formats."""
        number = self.lookup(name, expression)
        if not math.isfinite(number):
            raise BookError(f"snippets/{name}.py computes {expression} = {number}")
        return format(number, spec)

    def given(self, name: str, /, **inputs: Any) -> str:
        """Stop the build if the snippet's inputs are not those that the prose was written for."""
        for variable, expected in inputs.items():
            if (actual := self.lookup(name, variable)) != expected:
                raise BookError(
                    f"the text is written for {variable} = {expected}, but snippets/{name}.py "
                    f"has {actual}. Revise the text, and then its given() line."
                )
        return ""

    def source(self, name: str) -> str:
        code = self.snippets[name].cells[WHOLE]
        return translated(code, name, self.language, self.snippets.folder)

    def example(self, name: str) -> str:
        """The snippet's source and what it prints."""
        return self.show_example(self.source(name), self.snippets[name].outputs[WHOLE])

    def recipe(self, name: str) -> str:
        """The file that a recipe page's examples assume has been pasted."""
        return self.show_recipe(self.source(f"{RECIPES}/{name}"), f"{name}.py")

    def cell(self, name: str, cell: str) -> str:
        """One cell of a lab and what it prints."""
        if cell not in self.snippets[name].cells:
            raise BookError(f"snippets/{name}.py has no cell marked '# %% {cell}'")
        return self.show_cell(self.snippets[name], cell)

    def figure(self, name: str, description: str, cell: str = WHOLE, widget: str = "") -> str:
        """What the snippet draws; the rest of the paragraph is the caption."""
        if cell not in self.snippets[name].figures:
            raise BookError(f"snippets/{name}.py draws no figure" + (cell and f" in cell {cell}"))
        return self.show_figure(name, cell, description, widget)

    def show_example(self, code: str, output: str) -> str:
        raise NotImplementedError

    def show_recipe(self, code: str, file_name: str) -> str:
        raise NotImplementedError

    def show_cell(self, run: Run, cell: str) -> str:
        raise NotImplementedError

    def show_figure(self, name: str, cell: str, description: str, widget: str) -> str:
        raise NotImplementedError
