"""An article as a Jupyter notebook: its prose in Markdown cells, its snippets in code cells."""

from functools import lru_cache
from typing import Any
from urllib.parse import urljoin, urlsplit

from lxml.html import HtmlElement, tostring
from markdownify import ATX, MarkdownConverter

from mlemap.pages.article import Article
from mlemap.pages.blocks import Cell, Example, Recipe
from mlemap.pages.ipynb import code_cell, markdown_cell, to_json

CODE = "\ufffc"  # Unicode's stand-in for an object; here, for a code cell


def notebook(article: Article, address: str | None) -> str | None:
    """None for a page with no code. `address` is the page's own, which its links need."""
    recipes, programs = [], []
    for mark, block in article.blocks:  # of a figure, only the caption stays
        if isinstance(block, Recipe):
            recipes.append(block.code)
        elif isinstance(block, Example | Cell):
            mark.text = CODE
            programs.append(
                block.code if isinstance(block, Example) else block.lab.cells[block.name]
            )
    if not programs:
        return None
    mend_links(article.root, address)
    escape_dollars(article.root)
    passages = as_markdown(tostring(article.root, encoding="unicode")).split(CODE)
    cells = [code_cell(code) for code in recipes]  # first, as the examples need them
    for prose, code in zip(passages, [*programs, ""], strict=True):
        if prose.strip():
            cells.append(markdown_cell(prose.strip()))
        if code:
            cells.append(code_cell(code))
    return to_json(cells)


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
