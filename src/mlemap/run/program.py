"""What a worker is asked to run, and what it answers."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Program:
    """A snippet in one language. While it stays equal, its run is kept."""

    path: str  # for messages
    source: str
    recipe: str = ""  # runs first, as a reader would have pasted it
    is_translation: bool = False  # then its figures are not saved: labels.py remakes the English
    is_diagram: bool = False  # then no notebook runs it, so it needs no PNG


@dataclass
class Run:
    """What a program did. The first four fields are keyed by cell."""

    cells: dict[str, str]
    outputs: dict[str, str]
    figures: dict[str, str]  # as SVG
    images: dict[str, bytes]  # as PNG: Jupyter shows no SVG in a notebook that it has not run
    values: dict[str, Any]  # the variables that a page may quote
