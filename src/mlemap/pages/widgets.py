"""The HTML of an interactive figure, from its entry in docs/assets/widgets/widgets.toml."""

import json

from lxml.html import HtmlElement, fragment_fromstring

from mlemap.editions import Edition
from mlemap.errors import BookError
from mlemap.files import read_toml
from mlemap.pages.blocks import Picture
from mlemap.pages.templating import TEMPLATES


def widget(
    picture: Picture, still: HtmlElement, caption: HtmlElement, edition: Edition
) -> HtmlElement:
    """It opens on the snippet's own values, and so on the page's example."""
    name, strings = picture.widget, edition.strings
    specs = read_toml(edition.folder.parent / "assets/widgets/widgets.toml")
    if name not in specs or name not in strings["widgets"]:
        raise BookError(f"unknown widget {name!r}: describe it in widgets.toml and strings.toml")
    spec, words = specs[name], strings["messages"] | strings["widgets"][name]
    start = {key: picture.lookup(field["start"]) for key, field in spec["fields"].items()}
    data = {key: picture.lookup(key) for key in spec.get("data", [])}
    setup = json.dumps(spec | {"start": start, "data": data, "words": words}, ensure_ascii=False)
    template = TEMPLATES.get_template("widget.html")
    figure = fragment_fromstring(
        template.render(spec, name=name, start=start, words=words, setup=setup)
    )
    figure.find_class("stage")[0].insert(0, still)
    caption.append(figure.find_class("hint")[0])
    figure.append(caption)
    return figure
