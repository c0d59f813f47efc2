"""A page as HTML. Markdown and search see a light version; code and drawings go in last."""

import html
import re
from functools import partial
from typing import Any

from mlemap.errors import BookError
from mlemap.listings import lab_listings, snippet_listing
from mlemap.macros import Macros
from mlemap.maths import WRAPPED, Formula, Source, Typesetter, check_no_stray_tex, source_of
from mlemap.notebook import code_cell, to_json
from mlemap.snippets import WHOLE, Run, Snippets
from mlemap.widgets import CAPTION, widget_markup

SLOT = re.compile(r'<p><span data-slot="(\d+)"></span>\s*(.*?)</p>', re.DOTALL)
PUNCTUATED = re.compile(r'([(（“]*)<span class="arithmatex">[^<]*</span>([.,;:?)，。；：？、）”]*)')


def unbroken(match: re.Match[str]) -> str:
    """A browser would break the line between an inline drawing and its punctuation."""
    return f'<span class="unbroken">{match[0]}</span>' if any(match.groups()) else match[0]


class WebPage(Macros):
    def __init__(self, snippets: Snippets, language: str, strings: dict[str, Any]) -> None:
        super().__init__(snippets, language)
        self.strings = strings
        self.slots: list[str] = []
        self.formulas: dict[Source, Formula] = {}
        self.has_code = False

    def slot(self, markup: str) -> str:
        self.slots.append(markup)
        return f'<span data-slot="{len(self.slots) - 1}"></span>'

    def show_example(self, code: str, output: str) -> str:
        self.has_code = True
        return self.slot(snippet_listing(code, output))

    def show_recipe(self, code: str, file_name: str) -> str:
        summary = f"<summary>{html.escape(file_name)}</summary>"
        return self.slot(f'<details class="example">{summary}{snippet_listing(code, "")}</details>')

    def show_cell(self, run: Run, cell: str) -> str:
        self.has_code = True
        names = [name for name in run.cells if name != WHOLE]
        executed = to_json([code_cell(run.cells[name], run.outputs[name]) for name in names])
        return self.slot(lab_listings(executed)[names.index(cell)])

    def show_figure(self, name: str, cell: str, description: str, widget: str) -> str:
        drawing = self.snippets[name].figures[cell]
        picture = (
            f'<svg class="plot" viewBox="{drawing["box"]}" role="img" '
            f'aria-label="{html.escape(description)}">{drawing["body"]}</svg>'
        )
        if widget:
            lookup, book = partial(self.lookup, name), self.snippets.folder.parent
            return self.slot(widget_markup(widget, picture, lookup, self.strings, book))
        return self.slot(f"<figure>{picture}<figcaption>{CAPTION}</figcaption></figure>")

    def finish(self, content: str, typesetter: Typesetter) -> str:
        """The rendered Markdown with its listings, figures and formulas in place."""
        check_no_stray_tex(content)
        self.formulas = typesetter.typeset([source_of(m) for m in WRAPPED.finditer(content)])
        content, filled = SLOT.subn(self.fill, content)
        if filled != len(self.slots):
            raise BookError("example(), cell() and figure() must each begin a paragraph")
        content = WRAPPED.sub(self.formula, PUNCTUATED.sub(unbroken, content))
        # With a class, a table is left alone by Material's script, which would move it.
        content = content.replace(
            "<table>", '<div class="scroll" tabindex="0"><table class="ruled">'
        )
        return content.replace("</table>", "</table></div>")

    def fill(self, match: re.Match[str]) -> str:
        markup, caption = self.slots[int(match[1])], match[2]
        if CAPTION in markup and not caption:
            raise BookError("figure() needs its caption on the very next line")
        if caption and CAPTION not in markup:
            raise BookError("example() and cell() need a blank line after them")
        return markup.replace(CAPTION, caption)

    def formula(self, match: re.Match[str]) -> str:
        tex, display = source = source_of(match)
        formula = self.formulas[source]
        attributes = f'class="arithmatex" data-tex="{html.escape(tex)}"'
        if not display:
            return f"<span {attributes}>{formula.markup}</span>"
        button = f'<button class="copy-tex" aria-label="{self.strings["copy_tex"]}"></button>'
        return f'<div {attributes} tabindex="0">{formula.markup}{button}</div>'

    def searchable(self, content: str) -> str:
        """The rendered Markdown with inline formulas as plain text, and no display formulas."""
        return WRAPPED.sub(lambda m: self.plain(m[2]) if m[1] == "span" else "", content)

    def title(self, title: str) -> str:
        return re.sub(r"\\\((.*?)\\\)", lambda m: self.plain(m[1]), title)

    def plain(self, tex: str) -> str:
        return html.escape(self.formulas[html.unescape(tex).strip(), False].text)
