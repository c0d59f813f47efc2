"""SVG and MathML as trees without namespaces, which is how an HTML page holds them."""

from lxml import etree
from lxml.html import HtmlElement, XHTMLParser

# The colours that snippets draw in. docs/assets/book.css defines each variable for both themes.
PALETTE = {
    "#ffffff": "--paper",
    "#808080": "--guide",
    "#0072b2": "--likelihood",
    "#d55e00": "--prior",
    "#009e73": "--posterior",
}


def parse_xml(text: str | bytes) -> HtmlElement:
    root = etree.fromstring(text, XHTMLParser(remove_blank_text=True, remove_comments=True))
    for element in root.iter():
        element.tag = etree.QName(element).localname
        for name in element.keys():  # noqa: SIM118 (an element iterates over its children)
            if name.startswith("{"):  # xlink:href
                element.set(etree.QName(name).localname, element.attrib.pop(name))
    etree.cleanup_namespaces(root)
    return root


def to_xml(element: HtmlElement) -> str:
    return etree.tostring(element, encoding="unicode")


def standalone_svg(svg: str) -> str:
    """A figure as a file of its own, with what the page's styles would have given it."""
    root = parse_xml(svg)
    _, _, width, height = root.attrib["viewBox"].split()
    colours = "".join(f"{variable}:{colour};" for colour, variable in PALETTE.items())
    style = "background:#fff;font-family:sans-serif;stroke-linejoin:round;white-space:pre"
    root.attrib.update({"width": f"{width}pt", "height": f"{height}pt", "style": colours + style})
    root.set("xmlns", "http://www.w3.org/2000/svg")
    return to_xml(root)
