"""The HTML templates in templates/."""

import jinja2

TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("mlemap.pages"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
