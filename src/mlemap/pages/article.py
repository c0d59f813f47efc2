"""A page's text as a tree, with its macros carried out. web.py and notebook.py then alter it."""

import re
from dataclasses import dataclass

import lxml.html
from lxml.html import HtmlElement

from mlemap.errors import BookError
from mlemap.pages.blocks import Block
from mlemap.pages.macros import Macros
from mlemap.pages.syntax import CALL


@dataclass
class Article:
    root: HtmlElement
    blocks: list[tuple[HtmlElement, Block]]  # each with the mark that stands in its place
    formulas: list[HtmlElement]  # empty, with their source in data-tex


def read_article(html: str, macros: Macros) -> Article:
    """`html` is what Python-Markdown made, with the extension in syntax.py."""
    root = lxml.html.fragment_fromstring(html, create_parent="article")
    if strays := root.xpath(".//@data-stray"):
        raise stray_error(strays[0])
    formulas = root.find_class("arithmatex")
    for formula in formulas:
        formula.set("data-tex", tex_of(formula, macros))
        formula.text = None
    blocks = []
    for mark in root.findall(".//*[@data-macro]"):
        call = mark.attrib.pop("data-macro")
        result = macros.call(call)
        if isinstance(result, str):
            mark.text = result
            mark.drop_tag()
        elif mark.tag == "span":
            raise BookError(f"{call} must begin a paragraph", quote=call)
        elif mark.find("figcaption") is not None and is_blank(mark[0]):
            raise BookError("figure() needs its caption on the very next line", quote=call)
        else:
            blocks.append((mark, result))
    return Article(root, blocks, formulas)


def tex_of(formula: HtmlElement, macros: Macros) -> str:
    tex = formula.text_content()[2:-2].strip()  # arithmatex wraps it in \( \) or \[ \]
    if formula.tag == "span" and (digit := re.match(r"[0-9]", formula.tail or "")):
        raise stray_error(f"${tex}${digit[0]}")  # two prices, as in $5-$10

    def number(call: re.Match[str]) -> str:
        text = re.sub(r"e\+?(-?)0*(\d+)", r"\\times 10^{\1\2}", str(macros.call(call[1])))
        is_argument = re.search(r"[\^_}a-z]$", tex[: call.start()])  # as in x^{{ value(…) }}
        return f"{{{text}}}" if is_argument else text

    return re.sub(CALL, number, tex)


def is_blank(element: HtmlElement) -> bool:
    return not element.text and len(element) == 0


def stray_error(text: str) -> BookError:
    if text.startswith("{"):
        return BookError(f"a macro needs two braces on each side, on one line: {text}", text)
    advice = r"Write $x$ without inner spaces, $$ between blank lines, and \$ for the currency."
    return BookError(f"TeX outside a formula: {text!r}. {advice}", text)
