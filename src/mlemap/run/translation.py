"""A snippet's source in another language."""

import json
import re
from collections.abc import Sequence
from typing import Any

from mlemap.errors import BookError
from mlemap.run.passages import find_passages

FIELD = re.compile(r"\{(\d*)\}")  # {} or {1}
OTHER_BRACE = re.compile(r"\{(?!\d*\})[^{}]*\}")


def translate_source(source: str, table: dict[str, Any]) -> str:
    """`table` must translate every required passage, and nothing that the source lacks."""
    passages = find_passages(source)
    for passage in passages:
        if passage.is_required and passage.text not in table:
            raise BookError(f"has no translation of {quoted(passage.text)}")
    if unused := table.keys() - {passage.text for passage in passages}:
        raise BookError(f"translates {quoted(min(unused))}, which the snippet does not say")
    for passage in reversed(passages):  # from the end, so that earlier places stay put
        if passage.text in table:
            words = table[passage.text]
            if passage.is_string:
                column = passage.start - source.rfind("\n", 0, passage.start) - 1
                words = literal(words, passage.fields, column)
            source = source[: passage.start] + words + source[passage.end :]
    return source


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # which is also how Python and TOML write it


def literal(words: str | list[str], fields: tuple[str, ...], column: int) -> str:
    """The source of a translated string. A list of pieces puts each on a line of its own."""
    pieces = [words] if isinstance(words, str) else words
    code = ("\n" + " " * column).join(("f" if fields else "") + quoted(piece) for piece in pieces)
    if not fields:
        return code
    return fill_fields(OTHER_BRACE.sub(r"{\g<0>}", code), fields)  # an f-string doubles those


def fill_fields(words: str, fields: Sequence[str]) -> str:
    """As str.format would, but each field must be used exactly once."""
    order = [int(number or place) for place, number in enumerate(FIELD.findall(words))]
    if sorted(order) != list(range(len(fields))):
        raise BookError(f"must have {len(fields)} of {{}}, each used once, in {words}")
    return FIELD.sub(lambda _: fields[order.pop(0)], words)
