"""Finds a page's hints and solutions, for the forms of it that cannot fold them."""

from lxml.html import HtmlElement

Folds = dict[int, HtmlElement]


def numbered_help(root: HtmlElement) -> tuple[Folds, Folds]:
    """The hints and the solutions, by exercise. A hint stands just before its solution."""
    solutions = dict(enumerate(root.find_class("success"), start=1))
    before = {number: solution.getprevious() for number, solution in solutions.items()}
    hints = {n: fold for n, fold in before.items() if fold is not None and "tip" in fold.classes}
    return hints, solutions
