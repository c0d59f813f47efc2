"""The two editions are one book, and each page keeps the book's conventions."""

import re
import sys

import pytest

from support import (
    CHAPTERS,
    EDITIONS,
    PAGES,
    RECIPES,
    ROOT,
    display_formulas,
    markdown,
    source,
    strings,
)


def outline(page, language):
    text = markdown(page, language)
    return {
        "headings": re.findall(r"^(#{2,}) .*?(?:\{#([\w-]+)\})?$", text, re.MULTILINE),
        "display formulas": display_formulas(page, language),
        "snippets": re.findall(r"\{\{ ((?:example|recipe|cell|given)\(.*?) \}\}", text),
        "answers": [re.sub(r'=".*?"', "", call) for call in re.findall(r"\{\{ answer.*", text)],
        "figures": re.findall(r'figure\("(.*?)", ".*?"(, \w+=.*)?\) \}\}', text),
        "values": sorted(re.findall(r"\{\{ (value\(.*?) \}\}", text)),
        "links": sorted(re.findall(r"\]\((.*?)\)", text)),
        "hints": text.count("??? tip"),
        "solutions": text.count("??? success"),
    }


@pytest.mark.parametrize("page", PAGES)
def test_the_editions_agree(page):
    english, chinese = outline(page, "en"), outline(page, "zh")
    for part in english:
        assert english[part] == chinese[part], f"{part}: docs/en/{page}.md and docs/zh/{page}.md"
    assert all(anchor for _, anchor in english["headings"]), "each heading needs an {#id}"


def test_the_interface_strings_agree():
    def keys(table):
        return {key: keys(value) for key, value in table.items()} if type(table) is dict else None

    english, chinese = (keys(strings(language)) for language in EDITIONS)
    assert english | {"sections": None} == chinese | {"sections": None}


@pytest.mark.parametrize("page", CHAPTERS)
def test_a_chapter_has_its_parts(page):
    text = markdown(page)
    body = text.split("{#exercises}")[0]
    assert body.count("example(") >= 2 and "figure(" in body and "$$" in body
    solutions = re.findall(r'\?\?\? success ".*"\n((?:\n| {4}.*\n)*)', text)
    exercises = re.split(r"\n\*\*\d\.\*\* (?=★)", text)[1:]
    assert len(solutions) == len(exercises) >= 5
    assert all("??? tip" in exercise for exercise in exercises if exercise.startswith("★★★"))
    # Other tests check every display formula and every snippet, and so every solution.
    assert all("$$" in solution or "example(" in solution for solution in solutions)


@pytest.mark.parametrize("page", RECIPES)
def test_a_recipe_page_opens_with_the_call_and_ends_with_the_file(page):
    name, text = page.split("/")[1], markdown(page)
    shown = re.findall(r'(?:example|recipe)\("(.*?)"\)', text)
    assert [*shown[:2], shown[-1]] == [f"{name}/call", f"{name}/idea", name]
    code = "".join(source(snippet) for snippet in [page, *shown[:-1]])
    imported = set(re.findall(r"^(?:from|import) (\w+)", code, re.MULTILINE))
    needed = {
        name.replace("sklearn", "scikit-learn") for name in imported - sys.stdlib_module_names
    }
    for language in EDITIONS:
        installed = re.search(r"`pip install (.*?)`", markdown(page, language))[1].split()
        assert needed <= set(installed)


@pytest.mark.parametrize("page", PAGES)
def test_chinese_typography(page):
    text = markdown(page, "zh").split("---\n", 2)[2]
    prose = re.sub(r"\$\$.*?\$\$", "", text, flags=re.DOTALL)
    prose = re.sub(r"\{\{ figure.*", "", prose)
    prose = re.sub(r"\{\{.*?\}\}|\$.*?\$|`.*?`", "x", prose)
    prose = re.sub(r"\]\(.*?\)|[*\[]", "", prose)
    han = "[\u4e00-\u9fff]"
    faults = {
        "no space between the scripts": rf"{han}[A-Za-z0-9]|[A-Za-z0-9%]{han}",
        "half-width punctuation": rf"{han}[,.;:?!()]",
        "a space beside punctuation": r"[，。；：？、（] [^|{]|[^|\s-] [，。；：？、）]",
        "a soft line break": rf"(?:{han}|[，。])\n{han}",
    }
    assert {name: re.findall(fault, prose) for name, fault in faults.items()} == {
        name: [] for name in faults
    }


def test_no_python_block_escapes_the_tests():
    """pytest-markdown-docs runs only plain ```python fences at the margin, and skips __main__."""
    paths = [*ROOT.glob("docs/**/*.md"), *ROOT.glob("README*.md"), *ROOT.glob(".github/*.md")]
    for path in paths:
        text = path.read_text(encoding="utf-8-sig")
        for opening in re.findall(r"^.*(?:```|~~~).*py.*$", text, re.MULTILINE | re.IGNORECASE):
            assert opening == "```python", path
        assert "__main__" not in "".join(re.findall(r"```python.*?```", text, re.DOTALL)), path
