"""A formula as one line of Unicode, for the contents, the tab's title and search."""

import re
import unicodedata

from lxml.html import HtmlElement

SUPERSCRIPTS = str.maketrans("0123456789−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ")
ACCENTS = {"^": "\u0302", "¯": "\u0304", "~": "\u0303"}
INVISIBLE_OPERATORS = re.compile("[\u2061-\u2064]")


def as_text(mathml: HtmlElement) -> str:
    return unicodedata.normalize("NFC", INVISIBLE_OPERATORS.sub(" ", run_together(mathml)))


def run_together(node: HtmlElement) -> str:
    parts = [run_together(child) for child in node]
    if node.tag == "mfrac":
        return "/".join(part if len(part) == 1 else f"({part})" for part in parts)
    if node.tag in ("msup", "msubsup"):
        can_raise = all(ord(letter) in SUPERSCRIPTS for letter in parts[-1])
        parts[-1] = parts[-1].translate(SUPERSCRIPTS) if can_raise else f"^({parts[-1]})"
    if node.tag == "mover":
        parts[-1] = ACCENTS.get(parts[-1], "")
    if node.tag == "msqrt":
        return f"√({''.join(parts)})"
    return (node.text or "") + "".join(parts)
