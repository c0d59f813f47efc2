"""Prints each edition of a built site as a book and a problem sheet."""

from pathlib import Path
from typing import Any

from pypdf import PdfReader

from mlemap.editions import Edition
from mlemap.pdf import binding
from mlemap.pdf.browser import print_page
from mlemap.pdf.chapters import read_chapters, read_page


def print_edition(site: Path, edition: Edition, nav: list[Any]) -> dict[str, Path]:
    """The two PDFs, by the names that they are to have. `site` is ours to write in."""
    folder = site / edition.prefix
    chapters, home = list(read_chapters(folder, edition.outline(nav))), read_page(folder)
    setting = {
        "edition": edition,
        "words": edition.strings["notebook"] | edition.strings["pdf"],
        "styles": home.xpath("//link[@rel='stylesheet']/@href"),
        "description": home.xpath("string(//meta[@name='description']/@content)"),
    }

    def printed(name: str, html: str) -> Path:
        (folder / name).write_text(html, encoding="utf-8")
        return print_page(folder / name)

    # Only a first printing can tell on which page each thing falls.
    numbers = page_numbers(printed("book.html", binding.book(chapters, {}, **setting)))
    book = printed("book.html", binding.book(chapters, numbers, **setting))
    problems = printed("problems.html", binding.problem_sheet(chapters, numbers, **setting))
    return {edition.pdf_names["book"]: book, edition.pdf_names["problems"]: problems}


def page_numbers(pdf: Path) -> binding.PageNumbers:
    """The page of each id that something links to."""
    reader = PdfReader(pdf)
    return {
        name.removeprefix("/"): (reader.get_destination_page_number(place) or 0) + 1
        for name, place in reader.named_destinations.items()
    }
