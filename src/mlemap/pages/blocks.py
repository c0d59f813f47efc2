"""What a macro gives when it is more than a number. Each form of a page shows them its own way."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mlemap.run.program import Run


@dataclass
class Example:
    code: str
    output: str
    image: bytes | None  # what it draws


@dataclass
class Recipe:
    code: str
    file_name: str


@dataclass
class Cell:
    lab: Run
    name: str
    image: bytes | None

    @property
    def code(self) -> str:
        return self.lab.cells[self.name]

    @property
    def output(self) -> str:
        return self.lab.outputs[self.name]


@dataclass
class Picture:
    svg: str
    image: bytes
    description: str
    widget: str  # the interactive figure that takes its place on a screen, if any
    lookup: Callable[[str], Any]  # reads the snippet's variables


Block = Example | Recipe | Cell | Picture
