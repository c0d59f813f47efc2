import ast
import json
import re
from urllib.parse import urljoin, urlsplit

import lxml.html
import pytest

from support import ADDRESSES, EDITIONS, PAGES, SITE_URL, address, markdown, source


def parsed(site, path):
    return lxml.html.fromstring((site / path / "index.html").read_text(encoding="utf-8"))


def program(code):
    """The code's structure, without comments and docstrings."""
    return re.sub(r"Expr\(value=Constant\(value=(['\"]).*?\1\)\)", "", ast.dump(ast.parse(code)))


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
    sitemap, descriptions = (site / "sitemap.xml").read_text(encoding="utf-8"), set()
    for page in PAGES:
        addresses = {language: SITE_URL + address(page, language) for language in EDITIONS}
        for language, url in addresses.items():
            tree = parsed(site, address(page, language))
            links = tree.cssselect("link[rel=alternate]")
            assert {link.get("hreflang"): link.get("href") for link in links} == addresses
            assert tree.get("lang") == language and f"<loc>{url}</loc>" in sitemap
            descriptions |= set(tree.xpath("//meta[@name='description']/@content"))
    assert len(descriptions) == len(ADDRESSES)


@pytest.mark.parametrize("prefix", EDITIONS.values())
def test_the_search_index_has_no_tex(site, prefix):
    docs = json.loads((site / prefix / "search/search_index.json").read_bytes())["docs"]
    assert len({doc["location"].split("#")[0] for doc in docs}) == len(PAGES)
    assert [doc for doc in docs if re.search(r"[\\${}]", doc["title"] + doc["text"])] == []
