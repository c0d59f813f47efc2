"""Translates the words on a finished figure.

They stay English in the code, so that a pasted program needs no Chinese font.
"""

import re
import unicodedata

from matplotlib.figure import Figure
from matplotlib.text import Text

from mlemap.errors import BookError
from mlemap.run.passages import WORD
from mlemap.run.translation import quoted

NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?")
MATHTEXT = re.compile(r"\$.*?\$")


class Labels:
    """In the table, {} stands for each number, which the snippet may have computed."""

    def __init__(self, table: dict[str, str]) -> None:
        self.table = table
        self.unused = set(table)

    def translate(self, figure: Figure) -> None:
        for text in figure.findobj(Text):
            text.set_text(self.translated(text.get_text()))
        # An axis writes its ticks afresh at each drawing. Read all first, as panels share them.
        every_axis = [axis for panel in figure.axes for axis in (panel.xaxis, panel.yaxis)]
        written = [[tick.get_text() for tick in axis.get_ticklabels()] for axis in every_axis]
        for axis, english in zip(every_axis, written, strict=True):
            ticks = [self.translated(label) for label in english]
            if ticks != english:
                axis.set_ticks(axis.get_ticklocs(), ticks)

    def translated(self, label: str) -> str:
        if any(unicodedata.east_asian_width(letter) == "W" for letter in label):
            raise BookError(f"draws {quoted(label)}, but labels must stay English in the code")
        key = NUMBER.sub("{}", label)
        if key not in self.table:
            if WORD.search(MATHTEXT.sub("", label)):
                raise BookError(f"its figure table has no translation of {quoted(key)}")
            return label
        if MATHTEXT.search(self.table[key]):
            raise BookError(f"Matplotlib cannot mix $…$ with a translation: {quoted(key)}")
        self.unused.discard(key)
        return self.table[key].format(*NUMBER.findall(label))

    def check_all_used(self) -> None:
        if self.unused:
            raise BookError(f"its figure table has {quoted(min(self.unused))}, which is not drawn")
