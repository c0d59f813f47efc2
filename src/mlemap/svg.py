"""What formulas and figures both do to their SVG before it goes on a page."""

import math
import re
from functools import lru_cache
from itertools import takewhile

from fontTools.misc.transform import Transform
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from lxml import etree

COMMANDS = {"moveTo": "m", "lineTo": "l", "qCurveTo": "q", "curveTo": "c"}


def parse(text: str) -> etree._Element:
    return etree.fromstring(text, etree.XMLParser(remove_blank_text=True, remove_comments=True))


def markup(element: etree._Element) -> str:
    return etree.tostring(element, encoding="unicode")


def flatten(root: etree._Element, step: float) -> None:
    """Draw all the glyphs of one colour as one path, with its points on a grid of this step.

    A browser copies the outline for each <use> and gives it a transform of its own, which slows
    the first frame and every later one. Repeating the outline instead costs little after gzip.
    """
    shapes = {f"#{shape.get('id')}": shape for shape in root.findall(".//defs/path")}
    inks: dict[tuple[etree._Element, str], str] = {}
    for use in root.findall(".//use"):
        shape = shapes[use.get("href", "")]
        if "style" in use.attrib:  # a marker, which keeps its place among the curves
            place = "matrix({:g} {:g} {:g} {:g} {:.1f} {:.1f})".format(*matrix_of([use]))
            marker = {"d": shape.get("d", ""), "transform": place, "style": paint_of([use, shape])}
            use.addnext(etree.Element("path", marker))
        else:
            groups = list(takewhile(lambda node: node.tag != "svg", use.iterancestors()))
            chain = [*reversed(groups), use, shape]
            ink = next(use.iterancestors("svg")), paint_of(chain)  # brackets nest an <svg>
            matrix = Transform().scale(1 / step).transform(matrix_of(chain))
            outline = f"M{matrix.dx:.0f} {matrix.dy:.0f}{relative(shape.get('d', ''), matrix[:4])}"
            inks[ink] = inks.get(ink, "") + outline
    for (viewport, paint), outlines in inks.items():
        glyphs = etree.SubElement(viewport, "path", transform=f"scale({step})", d=outlines)
        if paint:
            glyphs.set("style", paint)
    for defs in root.findall(".//defs"):
        for shape in defs.findall("path"):
            defs.remove(shape)
    etree.strip_elements(root, "use")
    etree.strip_tags(root, "defs")
    remove_idle_groups(root)


def remove_idle_groups(root: etree._Element) -> None:
    for group in root.findall(".//g"):
        group.attrib.pop("id", "")
        if not group.attrib or all(node.tag == "g" for node in group.iter()):
            group.tag = "idle"
    etree.strip_tags(root, "idle")


def paint_of(chain: list[etree._Element]) -> str:
    """The styles of nested elements, the outermost first, as one."""
    styles = [f"fill:{node.get('fill')}" for node in chain if "fill" in node.attrib]
    return ";".join(styles + [node.get("style", "") for node in chain if "style" in node.attrib])


def matrix_of(chain: list[etree._Element]) -> Transform:
    """The transforms of nested elements, the outermost first, as one."""
    matrix = Transform()
    for node in chain:
        for name, arguments in re.findall(r"(\w+)\((.*?)\)", node.get("transform", "")):
            values = [float(value) for value in arguments.replace(",", " ").split()]
            if name == "matrix":
                matrix = matrix.transform(values)
            elif name == "rotate":
                matrix = matrix.rotate(math.radians(*values))
            else:
                matrix = getattr(matrix, name)(*values)
        matrix = matrix.translate(float(node.get("x", 0)), float(node.get("y", 0)))
    return matrix


@lru_cache(maxsize=4096)
def relative(outline: str, linear: tuple[float, ...]) -> str:
    """The outline in whole steps from point to point, so that it reads the same anywhere."""
    pen = RecordingPen()
    parse_path(outline, TransformPen(pen, (*linear, 0, 0)))
    text, last, here, start = "", "", (0, 0), (0, 0)
    for operation, points in pen.value:
        if points:
            grid = [(round(x), round(y)) for x, y in points]
            steps = " ".join(f"{x - here[0]} {y - here[1]}" for x, y in grid)
            text += (" " if operation == last else COMMANDS[operation]) + steps
            here = grid[-1]
            start = here if operation == "moveTo" else start
        elif operation == "closePath":
            text, here = text + "z", start
        last = operation
    return text.replace(" -", "-")
