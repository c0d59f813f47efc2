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
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
FONTS = "'DejaVu Sans', Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"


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
    """A figure as a file of its own, in the plain SVG that slide programs can read too."""
    svg = svg.replace("currentColor", "#000000").replace(' href="', ' xlink:href="')
    for colour, variable in PALETTE.items():
        svg = svg.replace(f"var({variable})", colour)
    root = etree.fromstring(svg.replace("<svg ", f"<svg {NAMESPACES} ", 1))
    _, _, width, height = root.attrib["viewBox"].split()
    root.attrib.update({"width": f"{width}pt", "height": f"{height}pt"})
    root.attrib.update({"font-family": FONTS, "stroke-linejoin": "round"})
    root.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
    root.insert(0, etree.Element("rect", width=width, height=height, fill="#ffffff"))
    return etree.tostring(root, encoding="unicode")
