"""Merges a formula's glyphs into one path.

MathJax nests several groups around each glyph, and a phone works out styles for every one.
tests/benchmarks/README.md has the gain.
"""

import re
from functools import lru_cache

from fontTools.misc.transform import Transform
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from lxml import etree
from lxml.html import HtmlElement

GRID = 4  # thousandths of an em, which is a fifth of a pixel on a phone's screen
COMMANDS = {"moveTo": "m", "lineTo": "l", "qCurveTo": "q", "curveTo": "c"}


def merge_glyphs(svg: HtmlElement) -> None:
    merged: dict[tuple[HtmlElement, str], str] = {}  # by viewport and colour
    for glyph in svg.findall(".//path[@data-c]"):
        viewport = next(glyph.iterancestors("svg"))  # a stretched bracket has one of its own
        ancestors = list(glyph.iterancestors())
        chain = [*reversed(ancestors[: ancestors.index(viewport)]), glyph]
        colour = glyph.xpath("string(ancestor::*[@fill][1]/@fill)")
        matrix = Transform().scale(1 / GRID).transform(combined_transform(chain))
        outline = f"M{matrix.dx:.0f} {matrix.dy:.0f}{as_steps(glyph.attrib['d'], matrix[:4])}"
        merged[viewport, colour] = merged.get((viewport, colour), "") + outline
        glyph.drop_tree()
    for group in svg.xpath(".//g[not(.//*[not(self::g)])]"):  # now empty
        group.drop_tree()
    for (viewport, colour), outlines in merged.items():
        etree.SubElement(viewport, "path", fill=colour, transform=f"scale({GRID})", d=outlines)


def combined_transform(chain: list[HtmlElement]) -> Transform:
    """The transforms of nested elements, the outermost first, as one."""
    matrix = Transform()
    for node in chain:
        for name, arguments in re.findall(r"(\w+)\((.*?)\)", node.get("transform", "")):
            values = [float(value) for value in arguments.replace(",", " ").split()]
            matrix = (
                matrix.transform(values) if name == "matrix" else getattr(matrix, name)(*values)
            )
    return matrix


@lru_cache(maxsize=4096)
def as_steps(outline: str, linear: tuple[float, ...]) -> str:
    """The outline in whole steps from point to point, so that its repeats compress well."""
    pen = RecordingPen()
    parse_path(outline, TransformPen(pen, (*linear, 0, 0)))
    text, here, start = "", (0, 0), (0, 0)
    for operation, points in pen.value:
        if points:
            grid = [(round(x), round(y)) for x, y in points]
            text += COMMANDS[operation] + " ".join(f"{x - here[0]} {y - here[1]}" for x, y in grid)
            here = grid[-1]
            start = here if operation == "moveTo" else start
        elif operation == "closePath":
            text, here = text + "z", start
    return text.replace(" -", "-")
