"""Binds chapters into the HTML of the whole book, or of the problem sheet."""

from copy import deepcopy
from typing import Any

from lxml.html import HtmlElement, tostring
from lxml.html.builder import E

from mlemap.pages.exercises import numbered_help
from mlemap.pages.templating import TEMPLATES
from mlemap.pdf.chapters import Chapter, section

PageNumbers = dict[str, int]  # by id; empty until the book has been printed once


def book(chapters: list[Chapter], numbers: PageNumbers, **setting: Any) -> str:
    chapters, words = deepcopy(chapters), setting["words"]
    hints, solutions = (back_matter(name, words[name]) for name in ("hints", "solutions"))
    for chapter in chapters:
        for back, folds in zip((hints, solutions), numbered_help(chapter.body), strict=True):
            if folds:
                back.body.append(E.h2(chapter.title))
            for number, fold in folds.items():
                fold_id = f"{back.id}.{chapter.id}.{number}"
                pointer = words["see_page"].format(fold[0].text, numbers.get(fold_id, 0))
                point_from(fold, E.a(pointer, href=f"#{fold_id}"))
                fold[0].text = words["exercise"].format(number)
                fold[0].set("id", fold_id)
                back.body.append(fold)
    return render("book.html", [*chapters, hints, solutions], numbers, setting)


def back_matter(name: str, title: str) -> Chapter:
    return Chapter(name, title, "", E.article(E.h1(title), id=name))


def point_from(fold: HtmlElement, link: HtmlElement) -> None:
    """An exercise's hint and solution share one line of pointers."""
    previous = fold.getprevious()
    if previous is not None and "pointers" in previous.classes:
        previous.append(link)
    else:
        fold.addprevious(E.p({"class": "pointers"}, link))


def problem_sheet(chapters: list[Chapter], numbers: PageNumbers, **setting: Any) -> str:
    """`numbers` are the book's, since an exercise may lean on its chapter."""
    sheets = []
    for chapter in deepcopy(chapters):
        hints, solutions = numbered_help(chapter.body)
        if not solutions:
            continue
        for fold in [*hints.values(), *solutions.values()]:
            fold.drop_tree()
        if exercises := section(chapter.body, f"{chapter.id}.exercises"):  # the exam has no other
            where = setting["words"]["in_book"].format(numbers[chapter.id])
            chapter.body[1:] = [E.p({"class": "pointers"}, where), *exercises[1:]]
        for link in chapter.body.findall(".//a"):
            link.drop_tag()
        sheets.append(chapter)
    return render("problems.html", sheets, numbers, setting)


def render(template: str, chapters: list[Chapter], numbers: PageNumbers, setting: Any) -> str:
    bodies = [tostring(chapter.body, encoding="unicode", with_tail=False) for chapter in chapters]
    return TEMPLATES.get_template(f"paper/{template}").render(
        setting, chapters=chapters, bodies=bodies, numbers=numbers
    )
