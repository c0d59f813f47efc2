"""The HTML of a box that checks a typed answer. docs/assets/page/answers.js does the checking."""

import json

from lxml.html import HtmlElement, fragment_fromstring

from mlemap.editions import Edition
from mlemap.pages.blocks import Answer
from mlemap.pages.templating import TEMPLATES


def answer_box(answer: Answer, edition: Edition) -> HtmlElement:
    words = edition.strings["answers"]
    replies = words["replies"] | {"ambiguous": edition.strings["messages"]["ambiguous"]}
    setup = {"right": answer.right, "slips": answer.slips, "replies": replies}
    html = TEMPLATES.get_template("answer.html").render(
        label=answer.label or words["label"],
        check=words["check"],
        setup=json.dumps(setup, ensure_ascii=False),
    )
    return fragment_fromstring(html)
