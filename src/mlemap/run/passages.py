"""Finds the words in a snippet's source: its comments, and what it prints or raises."""

import ast
import io
import re
import tokenize
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Any

from mlemap.run.source import CELL_MARK, drawing_rows

WORD = re.compile(r"\b[A-Za-z][a-z]+\b")  # "MLE" and "w0" read the same in any language
DOCUMENTED = (ast.Module, ast.FunctionDef, ast.ClassDef)


@dataclass(frozen=True)
class Passage:
    """Words at one place in the source. In an f-string's text, {} stands for each field."""

    start: int
    end: int
    text: str
    is_required: bool = True
    is_string: bool = False  # rather than a comment or a line of a docstring
    fields: tuple[str, ...] = ()


@lru_cache(maxsize=1024)
def find_passages(source: str) -> list[Passage]:
    lines = source.split("\n")
    line_starts = [0, *accumulate(len(line) + 1 for line in lines)]

    def in_line(row: int, column: int, text: str) -> Passage:
        start = line_starts[row] + lines[row].index(text, column)
        return Passage(start, start + len(text), text)

    def offset(row: int, utf8_column: int) -> int:  # ast counts bytes
        return line_starts[row] + len(lines[row].encode()[:utf8_column].decode())

    tree, drawing = ast.parse(source), drawing_rows(source)
    passages = [in_line(*found) for found in [*comments(source), *docstring_lines(tree, lines)]]
    for string, is_shown in strings(tree):
        if string.lineno - 1 in drawing:
            continue  # a label, which labels.py translates on the finished figure
        start = offset(string.lineno - 1, string.col_offset)
        end = offset(string.end_lineno - 1, string.end_col_offset)
        text, fields = template(string)
        is_message = is_shown or " " in text or bool(fields)
        is_required = is_message and bool(WORD.search(text))
        passages.append(Passage(start, end, text, is_required, is_string=True, fields=fields))
    return sorted(passages, key=lambda passage: passage.start)


def comments(source: str) -> Iterator[tuple[int, int, str]]:
    """The row, column and text of each comment."""
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        text = token.string.lstrip("# ").rstrip()
        if token.type == tokenize.COMMENT and text and not CELL_MARK.match(token.line):
            yield token.start[0] - 1, token.start[1], text


def docstring_lines(tree: ast.AST, lines: list[str]) -> Iterator[tuple[int, int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, DOCUMENTED) and ast.get_docstring(node):
            for row in range(node.body[0].lineno - 1, node.body[0].end_lineno or 0):
                if text := lines[row].strip(' "'):
                    yield row, 0, text


def strings(node: ast.AST) -> Iterator[tuple[Any, bool]]:
    """Each string that is no key, field name or docstring, and whether it is printed or raised."""
    called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
    if called == "namedtuple":
        return
    skipped: list[Any] = []
    if isinstance(node, ast.Dict):
        skipped = node.keys
    elif isinstance(node, ast.Subscript):
        skipped = [node.slice]
    elif isinstance(node, DOCUMENTED) and ast.get_docstring(node):
        skipped = [node.body[0]]
    for child in ast.iter_child_nodes(node):
        if child in skipped:
            continue
        is_plain_string = isinstance(child, ast.Constant) and isinstance(child.value, str)
        if is_plain_string or isinstance(child, ast.JoinedStr):
            yield child, called == "print" or called.endswith("Error")
        else:
            yield from strings(child)


def template(string: Any) -> tuple[str, tuple[str, ...]]:
    """f"mean {x:.2f}" gives ("mean {}", ("{x:.2f}",))."""
    text, fields = "", []
    parts: list[Any] = string.values if isinstance(string, ast.JoinedStr) else [string]
    for part in parts:
        if isinstance(part, ast.FormattedValue):
            text += "{}"
            fields.append(ast.unparse(part))
        else:
            text += part.value
    return text, tuple(fields)
