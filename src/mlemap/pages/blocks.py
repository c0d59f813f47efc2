"""What a macro gives when it is more than a number. Each form of a page shows them its own way.

A block's `name` is that of its snippet and cell, such as "map-coin", and names its figure's file.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mlemap.run.program import Run


@dataclass
class Example:
    name: str
    code: str
    output: str
    image: bytes | None  # what it draws


@dataclass
class Recipe:
    code: str
    file_name: str


@dataclass
class Cell:
    name: str
    lab: Run
    cell: str
    image: bytes | None

    @property
    def code(self) -> str:
        return self.lab.cells[self.cell]

    @property
    def output(self) -> str:
        return self.lab.outputs[self.cell]


@dataclass
class Picture:
    name: str
    svg: str
    description: str
    widget: str  # the interactive figure that takes its place on a screen, if any
    lookup: Callable[[str], Any]  # reads the snippet's variables


@dataclass
class Answer:
    right: float
    slips: list[tuple[float, str]]  # each well-known wrong value, and the reply to it
    label: str


Block = Example | Recipe | Cell | Picture | Answer
