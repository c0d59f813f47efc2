"""What the search worker needs besides Material's index of the pages' text."""

import re
from functools import cache
from typing import Any

from opencc import OpenCC

from mlemap.editions import Edition
from mlemap.errors import BookError
from mlemap.pages.web import WebPage

# Names that a reader might look up: those imported, those with an underscore, and classes.
CODE_NAME = re.compile(r"(?<= import )[\w, ]+|\b[a-z]+_\w+(?=\()|\b(?:[A-Z][a-z]+){2,}\w*")
HAN = [chr(code) for code in range(0x4E00, 0xA000)]


def section_words(url: str, page: WebPage, keywords: Any) -> dict[str, dict[str, str]]:
    """By each section's address, the words that should find it though its prose lacks them."""
    if not isinstance(keywords, dict):
        raise BookError("keywords must be lines of `heading-id: words`", quote="keywords")
    if unknown := keywords.keys() - page.headings.keys():
        raise BookError(f"has keywords for #{min(map(str, unknown))}, which is no heading")
    found = {}
    for place, anchor in enumerate(page.headings):
        names = sorted(set(CODE_NAME.findall(page.code.get(anchor, ""))))
        address = f"{url}#{anchor}" if place else url  # the title's section is the page itself
        found[address] = {"keywords": str(keywords.get(anchor, "")), "code": " ".join(names)}
    return found


def settings(edition: Edition, sections: dict[str, Any], text: str) -> dict[str, Any]:
    """`text` is all that the edition says."""
    search = edition.strings["search"]
    used = set(text + str(search))
    simplified = {old: new for old, new in simplifications().items() if new in used}
    return search | {"sections": sections, "simplified": simplified}


@cache
def simplifications() -> dict[str, str]:
    converted = OpenCC("t2s").convert(" ".join(HAN)).split()
    return {old: new for old, new in zip(HAN, converted, strict=True) if old != new}
