"""SVG and MathML as trees without namespaces, which is how an HTML page holds them."""

from lxml import etree
from lxml.html import HtmlElement, XHTMLParser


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
