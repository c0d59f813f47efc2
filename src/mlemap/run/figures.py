"""Turns a Matplotlib figure into inline SVG, with real text, that follows the page's theme."""

import io
import unicodedata
from typing import Any

from lxml import etree
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.text import Text

from mlemap.errors import BookError
from mlemap.inline_xml import PALETTE, parse_xml, to_xml

STYLE: Any = {
    "font.size": 12,  # a five-inch figure stays legible on a phone
    "axes.titlesize": "medium",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "lines.linewidth": 2,
    "svg.fonttype": "none",  # text stays text
}
COLOURS = {"#000000": "currentColor"} | {rgb: f"var({name})" for rgb, name in PALETTE.items()}


def to_svg(figure: Figure, salt: str) -> str:
    """The salt keeps the drawing's ids apart from those of a page's other figures."""
    if layout := figure.get_layout_engine():  # each savefig would work it out again
        layout.execute(figure)
        figure.set_layout_engine(None)
    file = io.BytesIO()
    with rc_context({"svg.hashsalt": salt}):
        figure.savefig(file, format="svg", transparent=True, metadata={"Date": None})
    svg = parse_xml(file.getvalue())
    etree.strip_elements(svg, "metadata", "style")
    for attribute in ("width", "height", "version"):
        del svg.attrib[attribute]
    for group in svg.iter("g"):
        group.attrib.pop("id", "")  # every figure has a "figure_1"
    for group in svg.xpath(".//g[not(@*)]"):
        group.drop_tag()
    for element in svg.iterfind(".//*[@style]"):
        element.set("style", themed(element.get("style", "")))
    return to_xml(svg)


def to_png(figure: Figure) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format="png", metadata={"Software": None})
    return file.getvalue()


def check_english_labels(figure: Figure) -> None:
    """A translated string that reaches a figure would draw as boxes on many machines."""
    for text in figure.findobj(Text):
        if any(unicodedata.east_asian_width(letter) == "W" for letter in text.get_text()):
            raise BookError(f"draws {text.get_text()!r}, but labels must stay English in the code")


def themed(style: str) -> str:
    """The style with the page's colours, and without a font, so that it takes the page's."""
    kept = []
    for declaration in style.split(";"):
        name, _, value = (part.strip() for part in declaration.partition(":"))
        if name != "font-family":
            kept.append(f"{name}:{COLOURS.get(value, value)}")
    return ";".join(kept)
