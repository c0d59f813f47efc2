import ast
import json
import re
import tomllib
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import lxml.etree
import lxml.html
import pytest
from sklearn.datasets import load_diabetes

from support import ADDRESSES, CHAPTERS, EDITIONS, PAGES, SITE_URL, address, markdown, source

HAN = "[\u4e00-\u9fff]"


def parsed(site, path):
    return lxml.html.fromstring((site / path / "index.html").read_text(encoding="utf-8"))


class Wordless(ast.NodeTransformer):
    """Keeps a program's keys and its f-strings' fields, and drops its other words."""

    def visit_Constant(self, node):
        return ast.Constant("") if isinstance(node.value, str) else node

    def visit_JoinedStr(self, node):
        fields = [part for part in node.values if isinstance(part, ast.FormattedValue)]
        return ast.JoinedStr(sorted(fields, key=ast.dump)) if fields else ast.Constant("")

    def visit_Subscript(self, node):
        return node

    def visit_Dict(self, node):
        return ast.Dict(node.keys, list(map(self.visit, node.values)))


def program(code):
    return ast.dump(Wordless().visit(ast.parse(code)))


@pytest.mark.parametrize("page", PAGES)
def test_both_editions_show_the_programs_that_were_tested(site, page):
    names = re.findall(r'example\("(.*?)"\)', markdown(page))
    names += [f"recipes/{name}" for name in re.findall(r'recipe\("(.*?)"\)', markdown(page))]
    english, chinese = (
        [code.text_content() for code in tree.cssselect(".language-python code")]
        for tree in (parsed(site, address(page, language)) for language in EDITIONS)
    )
    assert set(map(source, names)) <= set(english)
    assert list(map(program, english)) == list(map(program, chinese))


@pytest.mark.parametrize("path", ADDRESSES)
def test_a_page_is_whole(site, path):
    tree = parsed(site, path)
    ids = tree.xpath("//@id")
    assert len(ids) == len(set(ids))
    for link in tree.xpath("//@href[not(ancestor::*[@class='md-copyright'])] | //@src"):
        target = urlsplit(urljoin(SITE_URL + path, link))
        assert target.geturl().startswith(SITE_URL), f"{link} leaves the site"
        assert (site / target.path.removeprefix("/course/")).exists(), link
        assert not link.startswith("#") or link[1:] in ids, link
    for formula in tree.cssselect(".arithmatex"):
        assert formula.get("data-tex") and formula.cssselect("svg") and formula.cssselect("math")
    for figure in tree.cssselect("figure"):
        assert figure.cssselect("svg[role=img][aria-label]") and figure.cssselect("figcaption")
    for hidden in tree.cssselect("code, samp, script"):
        hidden.drop_tree()
    assert re.findall(r".{0,20}(?:\\[a-z(\[]|\$|\*\*|\{\{|\{ ?#).{0,20}", tree.text_content()) == []


def test_search_engines_find_each_page_in_each_language(site):
    sitemap, descriptions = lxml.etree.parse(site / "sitemap.xml").getroot(), set()
    translations = {
        loc.text: {link.get("hreflang"): link.get("href") for link in links}
        for loc, *links in sitemap
    }
    for page in PAGES:
        addresses = {language: SITE_URL + address(page, language) for language in EDITIONS}
        for language, url in addresses.items():
            tree = parsed(site, address(page, language))
            assert translations[url] == addresses and tree.get("lang") == language
            descriptions |= set(tree.xpath("//meta[@name='description']/@content"))
    assert len(descriptions) == len(translations) == len(ADDRESSES)


@pytest.mark.parametrize("prefix", EDITIONS.values())
def test_every_released_address_and_heading_id_works(site, prefix):
    released = tomllib.loads(Path(__file__).with_name("released.toml").read_text("utf-8"))
    for path, ids in released["pages"].items():
        assert set(ids.split()) - set(parsed(site, prefix + path).xpath("//@id")) == set(), path
    assert [path for path in released["files"] if not (site / prefix / path).is_file()] == []


@pytest.mark.parametrize("page", PAGES)
def test_a_chinese_page_speaks_chinese(site, page):
    tree = parsed(site, address(page, "zh"))
    code = "".join(block.text_content() for block in tree.cssselect(".language-python"))
    names = set(re.findall("[a-z]+", re.sub("#.*", "", code)))  # of columns, fields and variables
    names |= {*load_diabetes().feature_names, "inf"}
    for output in tree.cssselect(".output"):
        assert set(re.findall(r"\b[a-z]{2,}\b", output.text_content())) <= names
    for figure in tree.cssselect(".plot"):
        assert re.search(HAN, figure.text_content())
    tips = tree.xpath("//@title | //@aria-label | //@placeholder")
    footer = tree.cssselect(".md-copyright")[0].text_content()
    assert [text for text in [*tips, footer] if not re.search(HAN + "|^x", text)] == []


@pytest.mark.parametrize("path", ADDRESSES)
def test_the_drawing_is_folded_and_nothing_else_is(site, path):
    for block in parsed(site, path).cssselect(".language-python"):
        whole = block.text_content()
        for fold in block.cssselect("details"):
            assert block.get("data-copy") == whole.strip()
            assert "plt.show()" in fold.text_content() and "print(" not in fold.text_content()
            fold.drop_tree()
        assert not re.search(r"\b(plt|ax|fig)\.", block.text_content())


@pytest.mark.parametrize("prefix", EDITIONS.values())
def test_the_search_index_has_no_tex(site, prefix):
    docs = json.loads((site / prefix / "search/search_index.json").read_bytes())["docs"]
    assert len({doc["location"].split("#")[0] for doc in docs}) == len(PAGES)
    assert [doc for doc in docs if re.search(r"[\\${}]", doc["title"] + doc["text"])] == []


@pytest.mark.parametrize("page", CHAPTERS)
def test_a_chapters_listings_are_short_and_have_prose_on_both_sides(site, page):
    for block in parsed(site, page).cssselect(".language-python"):
        for fold in block.cssselect("details"):
            fold.drop_tree()
        assert len(block.text_content().strip().split("\n")) <= 25, block.text_content()
        output = block.getnext()
        assert [block.getprevious().tag, output.getnext().tag] == ["p", "p"], output.text_content()


@pytest.mark.parametrize("path", ADDRESSES)
def test_each_figure_is_offered_as_a_file_that_needs_no_page(site, path):
    for figure in parsed(site, path).cssselect("figure"):
        (name,) = figure.xpath("figcaption/a[@download]/@href")
        text = (site / path / name).read_text(encoding="utf-8")
        saved, (shown,) = lxml.etree.fromstring(text), figure.cssselect(".plot")
        assert {lxml.etree.QName(x).namespace for x in saved.iter()} == {
            "http://www.w3.org/2000/svg"
        }
        assert "".join(saved.itertext()) == shown.text_content()
        assert not re.search("var\\(|currentColor", text)
