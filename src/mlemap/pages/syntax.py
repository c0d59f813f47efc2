"""A Python-Markdown extension that finds macros and stray TeX, and leaves a mark for each.

Code is left alone, because Python-Markdown has set it aside by then.
"""

import re
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import InlineProcessor

# A macro's first argument is a quoted name, which tells it from TeX's own double braces.
CALL = r"""\{\{\s*(\w+\(\s*["'].*?\))\s*\}\}"""
BLOCK_MACROS = ("example", "recipe", "cell", "figure", "answer", "given")
# What is left of a formula or a macro that was mistyped. \x02 starts an earlier mark.
STRAY = r"""((?:\$|\\[a-zA-Z]|\{+\s*\w+\(["'])[^\x02\n]{0,30})"""


class BlockMacro(BlockProcessor):
    """A macro that begins a paragraph. The rest of a figure's paragraph is its caption."""

    def test(self, parent: Element, block: str) -> bool:
        call = re.match(CALL, block)
        return bool(call and call[1].startswith(BLOCK_MACROS))

    def run(self, parent: Element, blocks: list[str]) -> None:
        _, call, rest = re.split(CALL, blocks.pop(0), maxsplit=1)
        mark = SubElement(parent, "div", {"data-macro": call})
        if call.startswith("figure"):
            SubElement(mark, "figcaption").text = rest.strip()
        elif rest.strip():
            blocks.insert(0, rest.lstrip())


class InlineMark(InlineProcessor):
    def __init__(self, pattern: str, attribute: str) -> None:
        super().__init__(pattern)
        self.attribute = attribute

    def handleMatch(self, m: re.Match[str], data: str) -> Any:  # type: ignore[override]
        return Element("span", {self.attribute: m[1]}), m.start(), m.end()


class BookSyntax(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # Higher priorities go first: code spans are 190, formulas 189.9, tables 75.
        md.parser.blockprocessors.register(BlockMacro(md.parser), "block-macro", 79)
        md.inlinePatterns.register(InlineMark(CALL, "data-macro"), "inline-macro", 189)
        md.inlinePatterns.register(InlineMark(STRAY, "data-stray"), "stray", 1)
