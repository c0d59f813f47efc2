"""Reads the built site's pages as chapters that can share one document."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

import lxml.html
from lxml.html import HtmlElement

from mlemap.files import read_text

SCREEN_ONLY = "answer controls copy-tex download headerlink hint live md-button save-figure spoken"


@dataclass
class Chapter:
    id: str
    title: str
    part: str  # its section of the menu, if any
    body: HtmlElement


def read_chapters(site: Path, nav: list[Any], part: str = "") -> Iterator[Chapter]:
    """`site` is one edition's folder, and `nav` is its outline."""
    for entry in nav:
        title, item = next(iter(entry.items())) if isinstance(entry, dict) else ("", entry)
        if isinstance(item, list):
            yield from read_chapters(site, item, part=title)
        else:
            address = "/" + item.removesuffix(".md").removesuffix("index") + "/"
            body = read_body(site, address.replace("//", "/"))
            yield Chapter(body.attrib["id"], body.xpath("string(h1)"), part, body)


def read_page(site: Path, address: str = "/") -> HtmlElement:
    return lxml.html.fromstring(read_text(site / address.strip("/") / "index.html"))


def read_body(site: Path, address: str) -> HtmlElement:
    (body,) = read_page(site, address).iter("article")
    for element in [found for name in SCREEN_ONLY.split() for found in body.find_class(name)]:
        element.drop_tree()
    body.get_element_by_id("end-of-article").drop_tree()
    if address == "/":  # this section is an interactive figure, which a later chapter prints
        for element in section(body, "try"):
            element.drop_tree()
    unfold(body)
    for element in body.xpath(".//*[@id][not(ancestor::svg)]"):
        element.set("id", shared_id(address, element.get("id")))
    for link in body.iterfind(".//a[@href]"):
        target = urlsplit(urljoin(address, link.get("href")))
        if not target.scheme:
            link.set("href", "#" + shared_id(target.path, target.fragment))
    body.attrib.clear()
    body.set("id", shared_id(address))
    return body


def shared_id(address: str, anchor: str = "") -> str:
    """Pages repeat ids such as "exercises", so each is led by its page's name."""
    page = address.strip("/").replace("/", "-") or "home"
    return f"{page}.{anchor}" if anchor else page


def section(body: HtmlElement, heading_id: str) -> list[HtmlElement]:
    """A second-level heading, and all that stands under it."""
    elements = body.xpath("h2[@id=$id]", id=heading_id)
    while elements and (following := elements[-1].getnext()) is not None and following.tag != "h2":
        elements.append(following)
    return elements


def unfold(body: HtmlElement) -> None:
    for fold in body.findall(".//details"):
        if "drawing" in fold.classes:
            fold[0].drop_tree()
            fold.drop_tag()
        else:
            fold.tag, fold[0].tag = "div", "p"
            fold[0].set("class", "fold-title")
