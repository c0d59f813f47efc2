"""Code and its output as HTML, with the lines that draw folded away."""

from copy import deepcopy
from functools import lru_cache

import pygments
from lxml.html import HtmlElement, fragment_fromstring
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from mlemap.pages.templating import TEMPLATES
from mlemap.run.source import drawing_rows

# Names, operators, punctuation and spaces need no colour. They would be half of a page's tags,
# and the search plugin parses every tag at every live reload.
UNCOLOURED = {"n", "nn", "o", "p", "w"}


@lru_cache(maxsize=1024)
def highlight(code: str) -> str:
    return pygments.highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))


def listing(code: str, highlighted: str, output: str, fold_label: str) -> list[HtmlElement]:
    return list(deepcopy(parsed_listing(code, highlighted, output, fold_label)))


@lru_cache(maxsize=1024)
def parsed_listing(code: str, highlighted: str, output: str, fold_label: str) -> HtmlElement:
    lines = highlighted.removesuffix("\n").split("\n")  # no tag spans two lines
    html = TEMPLATES.get_template("listing.html").render(
        code=code, lines=lines, folded=drawing_rows(code), fold_label=fold_label, output=output
    )
    parent = fragment_fromstring(html, create_parent=True)
    for token in parent.findall(".//span"):
        if token.get("class") in UNCOLOURED:
            token.drop_tag()
    return parent
