"""What a page may write between {{ and }}."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import jinja2

from mlemap.editions import ORIGINAL
from mlemap.errors import BookError
from mlemap.pages.blocks import Answer, Block, Cell, Example, Picture, Recipe
from mlemap.run.snippets import RECIPES, Snippets
from mlemap.run.source import WHOLE

JINJA = jinja2.Environment(undefined=jinja2.StrictUndefined)


@lru_cache(maxsize=4096)
def compiled(expression: str) -> Callable[..., Any]:
    return JINJA.compile_expression(expression, undefined_to_none=False)


def block_name(snippet: str, cell: str) -> str:
    return "-".join(filter(None, [*snippet.split("/"), cell]))


class Macros:
    def __init__(self, snippets: Snippets, language: str) -> None:
        self.snippets = snippets
        self.language = language

    def call(self, expression: str) -> str | Block:
        names = ("value", "given", "example", "recipe", "cell", "figure", "answer")
        try:
            return compiled(expression)({name: getattr(self, name) for name in names})
        except (jinja2.TemplateError, ArithmeticError, TypeError, ValueError) as error:
            raise BookError(f"{expression}: {error}", quote=expression) from None
        except BookError as error:
            raise BookError(str(error), quote=expression) from None

    def value(self, name: str, expression: str, spec: str = "g") -> str:
        """A number that the snippet computed, in one of Python's formats."""
        return format(self.number(name, expression), spec)

    def answer(self, name: str, expression: str, /, label: str = "", **replies: str) -> Answer:
        """A box that checks a number. Each of `replies` is keyed by the variable of a slip."""
        slips = [(self.number(name, slip), reply) for slip, reply in replies.items()]
        return Answer(self.number(name, expression), slips, label)

    def given(self, name: str, /, **inputs: Any) -> str:
        """Stop the build if the snippet's inputs are not those that the prose was written for."""
        for variable, expected in inputs.items():
            if (actual := self.lookup(name, variable)) != expected:
                raise BookError(
                    f"the text is written for {variable} = {expected}, but snippets/{name}.py "
                    f"has {actual}. Revise the text, and then its given() line."
                )
        return ""

    def example(self, name: str) -> Example:
        """The snippet's source and what it prints."""
        run = self.snippets.result(name, self.language)
        image = self.image(name, WHOLE)
        return Example(block_name(name, WHOLE), run.cells[WHOLE], run.outputs[WHOLE], image)

    def recipe(self, name: str) -> Recipe:
        """The file that a recipe page's examples assume has been pasted."""
        return Recipe(self.example(f"{RECIPES}/{name}").code, f"{name}.py")

    def cell(self, name: str, cell: str) -> Cell:
        """One cell of a lab and what it prints."""
        run = self.snippets.result(name, self.language)
        if cell not in run.cells:
            raise BookError(f"snippets/{name}.py has no cell marked '# %% {cell}'")
        return Cell(block_name(name, cell), run, cell, self.image(name, cell))

    def figure(self, name: str, description: str, cell: str = WHOLE, widget: str = "") -> Picture:
        """What the snippet draws."""
        figures = self.snippets.figures(name, self.language)
        if cell not in figures:
            where = f" in cell {cell}" if cell else ""
            raise BookError(f"snippets/{name}.py draws no figure{where}")
        lookup = partial(self.lookup, name)
        return Picture(block_name(name, cell), figures[cell], description, widget, lookup)

    def image(self, name: str, cell: str) -> bytes | None:
        return self.snippets.result(name, ORIGINAL).images.get(cell)

    def number(self, name: str, expression: str) -> float:
        number = self.lookup(name, expression)
        if not math.isfinite(number):
            raise BookError(f"snippets/{name}.py computes {expression} = {number}")
        return number

    def lookup(self, name: str, expression: str) -> Any:
        try:
            found = compiled(expression)(self.snippets.result(name, ORIGINAL).values)
        except jinja2.UndefinedError:
            found = None
        if found is None or isinstance(found, jinja2.Undefined):
            raise BookError(f"unknown value: snippets/{name}.py has no number {expression!r}")
        return found
