"""An article as it goes on the site, with its listings, figures and formulas in place."""

import re
from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass

from lxml.html import HtmlElement, tostring
from lxml.html.builder import E

from mlemap.editions import Edition
from mlemap.inline_xml import parse_xml, standalone_svg
from mlemap.maths.typesetter import Formula, Typesetter
from mlemap.pages.answers import answer_box
from mlemap.pages.article import Article
from mlemap.pages.blocks import Answer, Block, Cell, Example, Picture, Recipe
from mlemap.pages.labs import lab_cell
from mlemap.pages.listings import highlight, listing
from mlemap.pages.widgets import widget

UNSEARCHED = {"data-search-exclude": "true"}
OPENING = re.compile(r"[(（“]*\Z")
CLOSING = re.compile(r"[.,;:?)，。；：？、）”]*")


@dataclass
class WebPage:
    html: str
    headings: dict[str, str]  # as plain text, by id
    code: dict[str, str]  # the listings under each heading
    figures: dict[str, str]  # each as an SVG file, by the name that the page links to


def web_page(article: Article, edition: Edition, typesetter: Typesetter) -> WebPage:
    sources = [(wrapper.attrib["data-tex"], wrapper.tag == "div") for wrapper in article.formulas]
    for wrapper, formula in zip(article.formulas, typesetter.typeset(sources), strict=True):
        fill_formula(wrapper, formula, edition)
    for mark, block in article.blocks:
        mark[:] = elements_of(block, mark, edition)
        mark.drop_tag()
    for table in article.root.findall(".//table"):
        table.set("class", "ruled")
        wrap(table, E.div({"class": "scroll", "tabindex": "0"}))
    headings = article.root.xpath(".//h1 | .//h2 | .//h3")
    return WebPage(
        html="".join(tostring(child, encoding="unicode") for child in article.root),
        headings={heading.get("id"): words_of(heading) for heading in headings},
        code=code_by_heading(article.root),
        figures={
            f"{block.name}.svg": standalone_svg(block.svg)
            for _, block in article.blocks
            if isinstance(block, Picture)
        },
    )


def code_by_heading(root: HtmlElement) -> dict[str, str]:
    code, anchor = defaultdict[str, str](str), ""
    for element in root.iter("h1", "h2", "h3", "pre"):
        if element.tag != "pre":
            anchor = element.get("id", "")
        elif "output" not in element.classes:
            code[anchor] += element.text_content()
    return code


def elements_of(block: Block, mark: HtmlElement, edition: Edition) -> list[HtmlElement]:
    fold = edition.strings["drawing"]
    match block:
        case Example(_, code, output):
            return listing(code, highlight(code), output, fold)
        case Cell(_, lab, cell):
            return listing(block.code, *lab_cell(lab, cell), fold)
        case Recipe(code, file_name):
            box = E.details({"class": "example"}, UNSEARCHED, E.summary(file_name))
            box.extend(listing(code, highlight(code), "", fold))
            return [box]
        case Answer():
            return [answer_box(block, edition)]
        case Picture():
            svg, caption = parse_xml(block.svg), mark[0]
            svg.attrib.update({"class": "plot", "role": "img", "aria-label": block.description})
            svg.attrib.update(UNSEARCHED)
            caption.append(download_link(block, edition))
            return [
                widget(block, svg, caption, edition) if block.widget else E.figure(svg, caption)
            ]


def download_link(picture: Picture, edition: Edition) -> HtmlElement:
    saved_as, tip = f"{picture.name}.{edition.language}.svg", edition.strings["download_figure"]
    link = E.a("SVG", UNSEARCHED, href=f"{picture.name}.svg", download=saved_as, title=tip)
    link.classes.add("save-figure")
    return link


def fill_formula(wrapper: HtmlElement, formula: Formula, edition: Edition) -> None:
    svg, mathml = deepcopy(formula.svg), deepcopy(formula.mathml)
    svg.set("aria-hidden", "true")
    mathml.attrib.update(UNSEARCHED)
    wrapper.extend([svg, E.span({"class": "spoken"}, mathml)])
    if wrapper.tag == "div":
        wrapper.attrib.update(UNSEARCHED | {"tabindex": "0"})
        wrapper.append(E.button({"class": "copy-tex", "aria-label": edition.strings["copy_tex"]}))
    else:
        svg.insert(0, E.desc(formula.text))  # what search and the contents read
        keep_punctuation(wrapper)


def keep_punctuation(formula: HtmlElement) -> None:
    """A browser would break the line between an inline drawing and its punctuation."""
    previous = formula.getprevious()
    holder, field = (formula.getparent(), "text") if previous is None else (previous, "tail")
    before, after = getattr(holder, field) or "", formula.tail or ""
    opening, closing = OPENING.findall(before)[0], CLOSING.findall(after)[0]
    if opening or closing:
        unbroken = E.span({"class": "unbroken"}, opening)
        setattr(holder, field, before.removesuffix(opening))
        wrap(formula, unbroken)
        formula.tail, unbroken.tail = closing, after.removeprefix(closing)


def wrap(element: HtmlElement, wrapper: HtmlElement) -> None:
    wrapper.tail, element.tail = element.tail, None
    element.addprevious(wrapper)
    wrapper.append(element)


def words_of(heading: HtmlElement) -> str:
    return "".join(
        heading.xpath(".//text()[not(ancestor::math or parent::*[@class='headerlink'])]")
    )
