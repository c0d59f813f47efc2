"""Turns a Matplotlib figure into small inline SVG that follows the page's theme."""

import io
import re
from typing import Any

from lxml import etree
from matplotlib import rc_context
from matplotlib.figure import Figure

from mlemap.svg import flatten, markup, parse

STYLE: Any = {
    "font.size": 12,  # a five-inch figure stays legible on a phone
    "axes.titlesize": "medium",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "lines.linewidth": 2,
    "path.simplify_threshold": 0.15,
}
STEP = 0.04  # points, for the outlines of letters
# docs/assets/book.css defines each variable for both themes.
COLOURS = {
    "#000000": "currentColor",
    "#ffffff": "var(--paper)",
    "#808080": "var(--guide)",
    "#0072b2": "var(--likelihood)",
    "#d55e00": "var(--prior)",
    "#009e73": "var(--posterior)",
}


def to_svg(figure: Figure, name: str) -> dict[str, str]:
    """The name keeps the drawing's ids apart from those of a page's other figures."""
    text = io.StringIO()
    with rc_context({"svg.hashsalt": name}):
        figure.savefig(text, format="svg", transparent=True, metadata={"Date": None})
    svg = text.getvalue()
    svg = svg[svg.index("<svg") :].replace('xmlns="http://www.w3.org/2000/svg"', "")
    svg = re.sub(r"#[0-9a-f]{6}\b", lambda m: COLOURS.get(m[0], m[0]), svg)
    svg = re.sub(r"\s+", " ", svg.replace("xlink:href", "href"))
    root = parse(svg)
    etree.strip_elements(root, "metadata", "style")
    for element in root.findall(".//path[@style]") + root.findall(".//rect"):
        for name in {"d", "x", "y", "width", "height"}.intersection(map(str, element.keys())):
            element.set(name, rounded(element.get(name, "")))
    etree.cleanup_namespaces(root)
    flatten(root, STEP)
    return {"box": root.get("viewBox", ""), "body": "".join(map(markup, root))}


def rounded(text: str) -> str:
    """Coordinates to a tenth of a point, which is finer than a screen shows."""
    text = re.sub(r"-?\d+\.\d+", lambda m: f"{round(float(m[0]), 1):g}", text)
    return re.sub(r" ?([MLQCz]) ?", r"\1", text)
