"""The notebooks that pages offer for download."""

import re

import lxml.html
import nbformat
import pytest
from nbclient import NotebookClient

from support import CHAPTERS, EDITIONS, PAGES, RECIPES, SITE_URL, address

LABS = [page for page in PAGES if page.startswith("labs/")]


def download(site, page, language):
    folder = site / address(page, language)
    tree = lxml.html.fromstring((folder / "index.html").read_text(encoding="utf-8"))
    (name,) = tree.xpath("//a[@download]/@href")
    notebook = nbformat.read(folder / name, as_version=4)
    nbformat.validate(notebook)
    return tree, notebook


@pytest.mark.parametrize("page", CHAPTERS + LABS + RECIPES)
def test_a_download_runs_and_prints_what_the_page_shows(site, page, tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND")  # a notebook draws inline
    tree, notebook = download(site, page, "zh")
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    printed = "".join(output.get("text", "") for output in outputs)
    assert printed == "".join(shown.text_content() for shown in tree.cssselect(".output"))
    drawn = [output for output in outputs if "image/png" in output.get("data", {})]
    assert len(drawn) == len(tree.cssselect("figure"))


@pytest.mark.parametrize("language", EDITIONS)
@pytest.mark.parametrize("page", CHAPTERS + LABS + RECIPES)
def test_a_download_has_the_pages_code_and_plain_markdown(site, page, language):
    tree, notebook = download(site, page, language)
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    shown = [block.text_content().strip() for block in tree.cssselect(".highlight code")]
    if page in RECIPES:  # the page ends with the recipe, and the notebook must begin with it
        shown = [shown[-1], *shown[:-1]]
        assert notebook.cells[0].source == shown[0]
    assert code == shown
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    assert re.findall(r"\{\{ |\?\?\?|\{ ?#|^    ", prose, re.MULTILINE) == []
    for link in re.findall(r"\]\((.*?)[#)]", prose):
        assert (site / link.removeprefix(SITE_URL) / "index.html").exists(), link
