"""Typesets formulas with MathJax at build time: SVG to see, MathML to hear, text to search."""

import html
import re
import unicodedata
from dataclasses import dataclass

from lxml import etree

from mlemap import deno
from mlemap.errors import BookError
from mlemap.process import JsonProcess
from mlemap.svg import flatten, markup, parse

Source = tuple[str, bool]  # the TeX, and whether it is a display formula
SECONDS = 60  # for all the formulas of one page
STEP = 4  # thousandths of an em, which is a fifth of a pixel on a phone's screen
WRAPPED = re.compile(r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>', re.DOTALL)
SUPERSCRIPTS = str.maketrans("0123456789−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ")
ACCENTS = {"^": "\u0302", "¯": "\u0304", "~": "\u0303"}


@dataclass
class Formula:
    markup: str
    text: str


def source_of(match: re.Match[str]) -> Source:
    return html.unescape(match[2]).strip(), match[1] == "div"


def check_no_stray_tex(content: str) -> None:
    """Markdown leaves `$ x $`, and `$$` without blank lines around it, as they are."""
    prose = re.sub(r"<code.*?</code>", "", WRAPPED.sub("", content), flags=re.DOTALL)
    if stray := re.search(r".{0,30}(\$|\\[a-zA-Z]).{0,30}", prose):
        raise BookError(
            f"TeX outside a formula: {stray[0]!r}. Write $x$ without inner spaces, "
            "$$ between blank lines, and &dollar; for the currency."
        )


class Typesetter:
    def __init__(self) -> None:
        script = str(deno.HERE / "typeset.js")
        self.mathjax = JsonProcess(deno.command("run", "-RE", script), deno.ENV)
        self.formulas: dict[Source, Formula] = {}

    def typeset(self, sources: list[Source]) -> dict[Source, Formula]:
        if new := [source for source in dict.fromkeys(sources) if source not in self.formulas]:
            deno.download()
            for source, answer in zip(new, self.mathjax.ask(new, SECONDS), strict=True):
                if "error" in answer:
                    raise BookError(f"bad TeX in ${source[0]}$: {answer['error']}")
                self.formulas[source] = slimmed(answer["svg"], answer["mathml"])
        return {source: self.formulas[source] for source in sources}


def slimmed(svg: str, mathml: str) -> Formula:
    """Drop what no browser needs; it is most of what MathJax writes."""
    unused = r' (data-(?!line|frame)[\w-]+|xmlns(:xlink)?|role|focusable)="[^"]*"'
    svg = re.sub(unused, "", svg).replace("xlink:href", "href")
    svg = svg.replace(' stroke="currentColor" fill="currentColor" stroke-width="0"', "")
    drawing, meaning = parse(svg), parse(re.sub(unused, "", mathml))
    flatten(drawing, STEP)
    drawing.set("aria-hidden", "true")
    spoken = f'<span class="spoken">{markup(meaning)}</span>'
    text = unicodedata.normalize("NFC", re.sub("[\u2061-\u2064]", " ", plain_text(meaning)))
    return Formula(markup(drawing) + spoken, text)


def plain_text(node: etree._Element) -> str:
    """MathML as one line of Unicode, for the contents, the tab's title and search."""
    parts = [plain_text(child) for child in node]
    if node.tag == "mfrac":
        return "/".join(part if len(part) == 1 else f"({part})" for part in parts)
    if node.tag in ("msup", "msubsup"):
        parts[-1] = parts[-1].translate(SUPERSCRIPTS)
    if node.tag == "mover":
        parts[-1] = ACCENTS.get(parts[-1], "")
    if node.tag == "msqrt":
        return f"√({''.join(parts)})"
    return (node.text or "") + "".join(parts)
