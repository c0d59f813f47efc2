"""The notebooks that pages offer for download."""

import ast
import re
import tomllib

import lxml.html
import nbformat
import pytest
from nbclient import NotebookClient

from support import CHAPTERS, EDITIONS, PAGES, RECIPES, ROOT, SITE_URL, address, markdown, strings

LABS = [page for page in PAGES if page.startswith("labs/")]


def is_program(cell):
    """Rather than prose, or a place for the reader to work in."""
    return cell.cell_type == "code" and bool(ast.parse(cell.source).body)


def results(notebook):
    """All that it printed, and how many figures it drew."""
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    drawn = [output for output in outputs if "image/png" in output.get("data", {})]
    return "".join(output.get("text", "") for output in outputs), len(drawn)


def download(site, page, language):
    folder = site / address(page, language)
    tree = lxml.html.fromstring((folder / "index.html").read_text(encoding="utf-8"))
    (name,) = tree.xpath("//p[@class='download']/a/@href")
    notebook = nbformat.read(folder / name, as_version=4)
    nbformat.validate(notebook)
    return tree, notebook


@pytest.mark.parametrize("page", CHAPTERS + LABS + RECIPES)
def test_a_download_runs_and_prints_what_the_page_shows(site, page, tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND")  # a notebook draws inline
    tree, notebook = download(site, page, "zh")
    printed, drawn = carried = results(notebook)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    assert results(notebook) == carried
    assert printed == "".join(shown.text_content() for shown in tree.cssselect(".output"))
    pasted = sum(cell.source.count("](data:image/svg+xml") for cell in notebook.cells)
    assert drawn + pasted == len(tree.cssselect("figure"))


@pytest.mark.parametrize("language", EDITIONS)
@pytest.mark.parametrize("page", ["index", *CHAPTERS, *LABS, *RECIPES])
def test_a_download_has_the_pages_code_and_plain_markdown(site, page, language):
    tree, notebook = download(site, page, language)
    code = [cell.source for cell in notebook.cells if is_program(cell)]
    shown = [block.text_content().strip() for block in tree.cssselect(".highlight code")]
    if page in RECIPES:  # the page ends with the recipe, and the notebook must begin with it
        shown = [shown[-1], *shown[:-1]]
        assert notebook.cells[0].source == shown[0]
    assert code == shown
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    assert re.findall(r"\{\{ |\?\?\?|\*\*|\{ ?#|^    ", re.sub("`.*?`", "", prose), re.M) == []
    for link in re.findall(r"\]\((?!data:)(.*?)[#)]", prose):
        assert link.startswith(SITE_URL) and (site / link[len(SITE_URL) :] / "index.html").exists()
        assert page == "index" or ("/zh/" in link) == (language == "zh")
    assert prose.count(strings(language)["notebook"]["needs"]) == 1
    saved_as = tree.xpath("//p[@class='download']/a/@download")
    assert saved_as == [f"{page.split('/')[-1]}.{language}.ipynb"]


@pytest.mark.parametrize("language", EDITIONS)
@pytest.mark.parametrize("page", CHAPTERS)
def test_each_exercise_has_a_cell_to_work_in_and_its_solution_at_the_end(site, page, language):
    tree, notebook = download(site, page, language)
    words, sources = strings(language)["notebook"], [cell.source for cell in notebook.cells]
    questions, answers = "\n".join(sources).split(f"## {words['solutions']}\n")
    solutions = tree.cssselect("details.success")
    assert questions.count(words["your_turn"]) == len(solutions)
    questions, _, hints = questions.partition(f"## {words['hints']}\n")
    for hint in tree.cssselect("details.tip"):
        assert f"<b>{hint[0].text}" in hints and f"<b>{hint[0].text}" not in questions
    for solution in solutions:
        assert all(tex in answers for tex in solution.xpath(".//@data-tex"))


@pytest.mark.parametrize("language", EDITIONS)
def test_the_versions_that_readers_are_told_are_the_projects(language):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = strings(language)["notebook"]["needs"]
    told = {
        f"{name.lower()}>={least}"
        for name, least in re.findall(r"([a-zA-Z-]+) (\d[\d.]*\d)", needs)
    }
    assert len(told) == 6 and told <= {
        *project["dependencies"],
        f"python{project['requires-python']}",
    }
    assert needs in markdown("index", language)
