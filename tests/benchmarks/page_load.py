"""Times each chapter on a throttled phone, beside the same page with maths done other ways.

Run: uv run mkdocs build && uv run python tests/benchmarks/page_load.py [PATH ...]
"""

import json
import re
import shutil
import sys
import tempfile
from pathlib import Path
from urllib.parse import urljoin

import lxml.html
import numpy as np
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from browsing import deno, launch, phone, serving
from support import CHAPTERS, EDITIONS, PAGES, ROOT, address

HEADER = f"{'page':22} formulas  final  Material   kB  shift  ours/bare  CHTML/ours  browser/ours"
REPEATS = 11  # the slow rivals take every fourth turn
UNTUNED = (
    "<style>article > *, .md-sidebar__scrollwrap { content-visibility: visible !important }</style>"
)
# Final: the article is in and styled, its formulas typeset, their fonts loaded, and a frame drawn.
WATCH = """
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => shift += entry.value))
    .observe({type: "layout-shift"});
window.articleParsed = async () => {
    const frame = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    if (document.querySelector("script[src*=tex-mml]")) {
        while (!window.MathJax?.startup?.promise) await frame();
        await MathJax.startup.promise;
    }
    do await frame();
    while ([...document.fonts].some((font) => font.status === "loading"));
    console.log(performance.now() / 1000);
};
"""


def untuned(page):
    """The page as Material ships it: a blocking script, and everything laid out at once."""
    page = re.sub(
        r'<link rel="expect".*?>|<link rel="alternate".*?>|<script src="[./]*assets/book.js.*',
        "",
        page,
    )
    return page.replace("data-after-paint=", "src=").replace("</head>", f"{UNTUNED}</head>")


def rewritten(page, replace, head="", figures=True):
    tree = lxml.html.fromstring(page)
    for i, formula in enumerate(tree.cssselect(".arithmatex")):
        for child in list(formula):
            formula.remove(child)
        formula.text = f"@formula{i}@"
        formula.set("class", "other")
        formula.attrib.pop("data-tex")
    if not figures:
        for figure in tree.cssselect("figure"):
            figure.drop_tree()
    text = lxml.html.tostring(tree, encoding="unicode", doctype="<!doctype html>")
    for i, markup in enumerate(replace):
        text = text.replace(f"@formula{i}@", markup)
    return text.replace("</head>", head + "</head>")


def write_rivals(site, path):
    page = (site / path / "index.html").read_text(encoding="utf-8")
    page = page.replace("</article>", "</article><script>articleParsed()</script>")
    found = lxml.html.fromstring(page).cssselect(".arithmatex")
    sources = [(formula.get("data-tex"), formula.tag == "div") for formula in found]
    script = Path(__file__).with_name("chtml.js")
    chtml = json.loads(deno("run", "-RE", script, stdin=json.dumps(sources)))
    if not (site / "npm").exists():
        cache = Path(json.loads(deno("info", "--json"))["npmCache"])
        shutil.copytree(next(cache.glob("*/mathjax/3.*/es5")), site / "npm/es5")
        fonts = next(cache.glob("*/@mathjax/mathjax-newcm-font/*/chtml/woff2"))
        shutil.copytree(fonts, site / "npm/chtml")
    raw = [
        (r"\[%s\]" if display else r"\(%s\)") % tex.replace("<", "&lt;") for tex, display in sources
    ]
    pages = {
        "index": page,
        "bare": rewritten(page, [""] * len(sources), figures=False),
        "chtml": rewritten(untuned(page), chtml["formulas"], f"<style>{chtml['css']}</style>"),
        "browser": rewritten(
            untuned(page), raw, '<script async src="/npm/es5/tex-mml-chtml.js"></script>'
        ),
    }
    for name, text in pages.items():
        (site / path / f"{name}.html").write_text(text, encoding="utf-8")
    return len(sources)


def load(browser, url):
    """Seconds until final; for our page also until Material starts, the kB and the shift."""
    with phone(browser, network=True) as page:
        page.add_init_script(WATCH)
        page.goto(urljoin(url, "/blank.html"))  # the browser's own start-up is no page's cost
        # The page reports by itself, because asking it while it loads would slow it down.
        with page.expect_console_message(lambda message: message.type == "log") as report:
            page.goto(url, wait_until="commit")
        seconds = float(report.value.text)
        if not url.endswith("index.html"):
            return [seconds]
        started = page.wait_for_function(
            "window.document$ && performance.now() / 1000"
        ).json_value()
        page.wait_for_timeout(400)
        sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
        return [seconds, started, sum(sizes) / 1000, page.evaluate("shift")]


def compare(browser, url, with_rivals):
    times = {"index": [], "bare": [], "chtml": [], "browser": []}
    for turn in range(REPEATS):
        for name in list(times)[: 4 if with_rivals and turn % 4 == 0 else 2]:
            times[name].append(load(browser, f"{url}{name}.html"))
    ours, started, size, _ = np.median(times["index"], axis=0)
    bare, chtml, mathjax = (np.median(times[name] or np.nan) for name in list(times)[1:])
    shift = max(run[3] for run in times["index"])
    return (
        f"{ours:6.2f} {started:9.2f} {size:4.0f} {shift:6.3f}"
        f" {ours / bare:10.2f} {chtml / ours:11.2f} {mathjax / ours:13.2f}"
    )


def main():
    pages = CHAPTERS + [page for page in PAGES if page.startswith("labs/")]
    paths = sys.argv[1:] or [address(page, language) for page in pages for language in EDITIONS]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = (
            shutil.copytree(ROOT / "site", Path(folder, "site")),
            launch(playwright.chromium),
        )
        print(HEADER)
        (site / "blank.html").write_text("<!doctype html>")
        with serving(site) as host:
            for path in paths:
                count = write_rivals(site, path)
                print(f"{path:22} {count:8} {compare(browser, host + path, 'labs/' not in path)}")


if __name__ == "__main__":
    main()
