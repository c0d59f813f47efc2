"""Each formula in three forms: SVG to see, MathML to hear, and a line of text to search."""

from dataclasses import dataclass

from lxml.html import HtmlElement

from mlemap.errors import BookError
from mlemap.inline_xml import parse_xml
from mlemap.maths.glyphs import merge_glyphs
from mlemap.maths.mathjax import MathJax, Tex
from mlemap.maths.text import as_text

STYLED_DATA = {"data-line", "data-frame"}  # an array's rules, in book.css


@dataclass
class Formula:
    svg: HtmlElement
    mathml: HtmlElement
    text: str


class Typesetter:
    """Remembers its formulas, so a live reload asks MathJax only for new ones."""

    def __init__(self) -> None:
        self.mathjax = MathJax()
        self.formulas: dict[Tex, Formula] = {}

    def typeset(self, sources: list[Tex]) -> list[Formula]:
        if new := [source for source in dict.fromkeys(sources) if source not in self.formulas]:
            for source, answer in zip(new, self.mathjax.ask(new), strict=True):
                if "error" in answer:
                    tex = source[0]
                    raise BookError(f"bad TeX in ${tex}$: {answer['error']}", tex.split("\n")[0])
                svg, mathml = parse_xml(answer["svg"]), parse_xml(answer["mathml"])
                merge_glyphs(svg)
                self.formulas[source] = Formula(cleaned(svg), cleaned(mathml), as_text(mathml))
        return [self.formulas[source] for source in sources]


def cleaned(root: HtmlElement) -> HtmlElement:
    """Without the notes that MathJax keeps for its own script, which the page does not load."""
    for element in root.iter():
        for name in list(element.attrib):
            if name == "id" or (name.startswith("data-") and name not in STYLED_DATA):
                del element.attrib[name]
    return root
