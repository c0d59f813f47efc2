"""Translates the words on a finished figure.

They stay English in the code, so that a pasted program needs no Chinese font. Nor does the build:
the reader's browser sets the text, about the anchor that Matplotlib gave it.
"""

import re
from functools import lru_cache

from mlemap.errors import BookError
from mlemap.inline_xml import parse_xml, to_xml
from mlemap.run.passages import WORD
from mlemap.run.translation import fill_fields, quoted

NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?")  # {} in the table, since it may be computed


def translate_figures(figures: dict[str, str], table: dict[str, str]) -> dict[str, str]:
    """`table` must translate every label that has a word, and nothing that is not drawn."""
    drawn = {label for svg in figures.values() for label in labels_of(svg)}
    if missing := {label for label in drawn if WORD.search(label)} - table.keys():
        raise BookError(f"has no translation of {quoted(min(missing))}")
    if unused := table.keys() - drawn:
        raise BookError(f"translates {quoted(min(unused))}, which is not drawn")
    return {cell: translate_svg(svg, table) for cell, svg in figures.items()}


@lru_cache(maxsize=256)
def labels_of(svg: str) -> list[str]:
    labels = []
    for text in parse_xml(svg).iter("text"):
        if len(text) and WORD.search(text.text_content()):  # mathtext is set letter by letter
            raise BookError(f"cannot translate {quoted(text.text_content())}: write it without $")
        labels.append(NUMBER.sub("{}", text.text or ""))
    return labels


def translate_svg(svg: str, table: dict[str, str]) -> str:
    root = parse_xml(svg)
    for text in root.iter("text"):
        label = text.text or ""
        if words := table.get(NUMBER.sub("{}", label)):
            text.text = fill_fields(words, NUMBER.findall(label))
    return to_xml(root)
