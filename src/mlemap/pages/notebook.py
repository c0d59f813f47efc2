"""An article as a Jupyter notebook: its prose in Markdown cells, its snippets in code cells."""

import re
from base64 import b64encode
from functools import lru_cache
from typing import Any
from urllib.parse import urljoin, urlsplit

from lxml.html import HtmlElement, tostring
from lxml.html.builder import E
from markdownify import ATX, MarkdownConverter

from mlemap.inline_xml import standalone_svg
from mlemap.pages.article import Article
from mlemap.pages.blocks import Cell, Example, Picture, Recipe
from mlemap.pages.exercises import numbered_help
from mlemap.pages.ipynb import code_cell, markdown_cell, to_json

# Unicode's stand-in for an object marks each place for a code cell, around that cell's number.
PLACE = "\ufffc{}\ufffc"


def notebook(article: Article, address: str | None, words: dict[str, str]) -> str | None:
    """None for a page with no code. `address` is the page's own, which its links need."""
    programs = [
        (mark, block) for mark, block in article.blocks if isinstance(block, Example | Cell)
    ]
    if not programs:
        return None
    code = [code_cell(words["your_turn"])]
    for mark, block in programs:
        mark.text = PLACE.format(len(code))
        code.append(code_cell(block.code, block.output, block.image))
    drawn = [block.name for _, block in programs]
    for mark, picture in article.blocks:
        if isinstance(picture, Picture) and picture.name not in drawn:
            mark.insert(0, E.p(E.img(src=data_address(picture.svg), alt=picture.description)))
    set_solutions_apart(article.root, words, place_to_work=PLACE.format(0))
    if words["needs"] not in article.root.text_content():
        article.root.insert(1, E.p(words["needs"]))  # under the title
    mend_links(article.root, address)
    escape_dollars(article.root)

    # A recipe comes first, as its examples need it.
    cells = [code_cell(block.code) for _, block in article.blocks if isinstance(block, Recipe)]
    text = as_markdown(tostring(article.root, encoding="unicode"))
    for place, part in enumerate(re.split(PLACE.format(r"(\d+)"), text)):
        if place % 2:
            cells.append(code[int(part)])
        elif part.strip():
            cells.append(markdown_cell(part.strip()))
    return to_json(cells)


def data_address(svg: str) -> str:
    return "data:image/svg+xml;base64," + b64encode(standalone_svg(svg).encode()).decode()


def set_solutions_apart(root: HtmlElement, words: dict[str, str], place_to_work: str) -> None:
    """A notebook cannot fold a solution that holds code, so they move to its end, as hints do."""
    hints, solutions = numbered_help(root)
    for solution in solutions.values():
        solution.addprevious(E.p(place_to_work))
    for title, folds in [(words["hints"], hints), (words["solutions"], solutions)]:
        if folds:
            root.append(E.h2(title))
        for number, fold in folds.items():
            fold[0].text = f"{fold[0].text} {number}"
            root.append(fold)


def mend_links(root: HtmlElement, address: str | None) -> None:
    """Make links absolute. If the site's address is unknown, links within it become text."""
    for link in root.findall(".//a[@href]"):
        link.set("href", urljoin(address or "", link.get("href")))
        if "headerlink" in link.classes:
            link.drop_tree()
        elif not urlsplit(link.get("href")).scheme:
            link.drop_tag()


def escape_dollars(root: HtmlElement) -> None:
    """Formulas are in attributes, so a dollar sign in the prose is a currency."""
    for text in root.xpath(".//text()[contains(., '$')][not(ancestor::code)]"):
        setattr(text.getparent(), "tail" if text.is_tail else "text", text.replace("$", r"\$"))


@lru_cache(maxsize=256)
def as_markdown(html: str) -> str:
    return JupyterMarkdown(heading_style=ATX, bullets="-").convert(html)


class JupyterMarkdown(MarkdownConverter):
    def convert_span(self, el: Any, text: str, parent_tags: Any) -> str:
        return f"${el['data-tex']}$" if el.has_attr("data-tex") else text

    def convert_div(self, el: Any, text: str, parent_tags: Any) -> str:
        body = f"$$\n{el['data-tex']}\n$$" if el.has_attr("data-tex") else text.strip()
        return f"\n\n{body}\n\n"

    def convert_strong(self, el: Any, text: str, parent_tags: Any) -> str:
        return f"<b>{text}</b>"  # Jupyter shows ** as it is beside Chinese punctuation

    def convert_summary(self, el: Any, text: str, parent_tags: Any) -> str:
        return f"\n\n<b>{text}</b>\n\n"
