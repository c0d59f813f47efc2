"""The books and problem sheets that `mlemap pdf` writes."""

import re
import shutil
import sys
import unicodedata

import lxml.html
import matplotlib
import pytest
from mkdocs.config import load_config
from pypdf import PdfReader

from mlemap.editions import read_editions
from mlemap.pdf import print_edition
from support import CHAPTERS, EDITIONS, PAGES, ROOT, address, python, strings

pytestmark = pytest.mark.usefixtures("browser")  # which skips these if there is none

# Viewers follow the text that Chrome states for a glyph. pypdf reads the font's own table instead.
RADICALS = str.maketrans("⻉⻔⻢⻆⻚⻘⻬⻓⺟⻜⻛⻋⻅⻩", "贝门马角页青齐长母飞风车见黄")


def squeezed(text):
    """A PDF's text has its own spacing and ligatures."""
    return re.sub(r"\s|¶", "", unicodedata.normalize("NFKC", text).translate(RADICALS))


def bookmarks(reader, outline, depth=1):
    for entry in outline:
        if isinstance(entry, list):
            yield from bookmarks(reader, entry, depth + 1)
        else:
            yield depth, squeezed(entry.title), reader.get_destination_page_number(entry)


def links(page):
    return [annotation.get_object() for annotation in page.get("/Annots", [])]


@pytest.mark.parametrize("language", EDITIONS)
def test_an_edition_reads_as_a_book(site, language, tmp_path):
    edition, words = read_editions(ROOT / "docs")[language], strings(language)
    copy = shutil.copytree(site, tmp_path / "我的 #1")
    book, problems = print_edition(
        copy, edition, load_config(str(ROOT / "mkdocs.yml")).nav
    ).values()
    reader = PdfReader(book)
    texts = [
        re.sub(f"^{n}|{n}$", "", squeezed(p.extract_text())) for n, p in enumerate(reader.pages, 1)
    ]
    articles = {
        page: lxml.html.parse(site / address(page, language) / "index.html").find(".//article")
        for page in PAGES
    }
    assert book.stat().st_size < 10e6 and texts[0].startswith(squeezed(words["title"]))
    assert all(texts), "a blank page"
    assert not any(page.images for page in reader.pages)

    # Each page of the site has a bookmark, and the contents give its true page.
    marks = list(bookmarks(reader, reader.outline))
    starts = {title: page for depth, title, page in marks if depth == 1}
    for article in articles.values():
        title = squeezed(article.xpath("string(h1)"))
        assert texts[starts[title]].startswith(title) and f"{title}{starts[title] + 1}" in texts[1]
    for _, title, page in marks:
        assert title in texts[page] and not texts[page].endswith(title), "a stranded heading"
    summary = squeezed(articles["mle"].get_element_by_id("summary").text)
    assert not any(text.startswith(summary) for text in texts), "a summary alone on its page"

    # Every link leads somewhere in the book, and each pointer names its solution's page.
    places = reader.named_destinations
    targets = [link.get("/Dest") for page in reader.pages for link in links(page)]
    assert len(targets) > 300 and set(targets) <= set(places)
    solutions = [name for name in targets if name.startswith("/solutions.")]
    folds = [fold for article in articles.values() for fold in article.find_class("success")]
    assert len(solutions) == len(folds)
    back = starts[squeezed(words["notebook"]["solutions"])]
    for text, page in zip(texts, reader.pages, strict=True):
        for name in {link["/Dest"] for link in links(page)} & set(solutions):
            number = reader.get_destination_page_number(places[name])
            pointer = words["pdf"]["see_page"].format(folds[0][0].text, number + 1)
            assert squeezed(pointer) in text and number >= back

    sheet = squeezed("".join(page.extract_text() for page in PdfReader(problems).pages))
    front, answers = "".join(texts[:back]), "".join(texts[back:])
    for fold in folds:  # its longest run of plain words
        phrase = squeezed(max(fold.xpath("p/text()") or [""], key=len))[:30]
        if len(phrase) > 15:
            assert phrase not in sheet and phrase not in front
    assert answers.count("[1]") > 40 and "[1]" not in sheet
    assert all(
        squeezed(articles[page].xpath("string(h1)")) in sheet for page in [*CHAPTERS, "exam"]
    )
    assert sheet.count("★") == sum("".join(a.itertext()).count("★") for a in articles.values()) - 4
    for control in (words["answers"]["label"], words["download"], words["widgets"]["em"]["stage"]):
        assert squeezed(control) not in front + sheet


def mlemap_pdf(book, folder, **env):
    config = str(book.folder / "mkdocs.yml")
    script = f"from mlemap import cli; cli.config_file = lambda: {config!r}; cli.main()"
    return python("-c", script, "pdf", "-d", folder, **env)


def test_the_command_replaces_only_its_own_files_and_the_site_links_to_them(book, tmp_path):
    folder = tmp_path / "讲义"
    folder.mkdir()
    (folder / "notes.txt").write_text("mine")
    assert book.build().returncode == 0 and ".pdf" not in book.built()
    assert "mlemap pdf" in book.build(PDF_DIR=str(folder)).stdout
    for _ in range(2):
        done = mlemap_pdf(book, folder, PDF_DIR=str(folder))
        assert done.returncode == 0, done.stdout
    assert book.build(PDF_DIR=str(folder)).returncode == 0
    for language, prefix in EDITIONS.items():
        names = re.findall(r'href="(.*?\.pdf)"', book.built(f"{prefix}index.html"))
        assert len(names) == 2 and all(name.endswith(f".{language}.pdf") for name in names)
        assert all((book.folder / "site" / prefix / name).is_file() for name in names)
    (folder / names[0]).write_text("annotated")
    assert "would overwrite" in mlemap_pdf(book, folder).stdout
    assert [(folder / name).read_text() for name in ("notes.txt", names[0])] == [
        "mine",
        "annotated",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a test hide fonts and browsers")
def test_the_command_says_what_to_install(book, tmp_path):
    fonts = tmp_path / "fonts.conf"
    latin = matplotlib.get_data_path() + "/fonts/ttf"
    fonts.write_text(f"<fontconfig><dir>{latin}</dir><cachedir>{tmp_path}</cachedir></fontconfig>")
    for env, advice in [
        ({"PATH": ""}, "Install Chrome"),
        ({"FONTCONFIG_FILE": str(fonts)}, "Noto"),
    ]:
        done = mlemap_pdf(book, tmp_path / "pdf", **env)
        (line,) = done.stdout.splitlines()
        assert done.returncode != 0 and advice in line and not (tmp_path / "pdf").exists()
