"""Times each chapter on a throttled phone, beside the same page with its maths done other ways.

Run: uv run mkdocs build && uv run python tests/benchmarks/page_load.py [PATH ...]
"""

import json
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
from support import CHAPTERS, EDITIONS, ROOT, address

REPEATS = 3
HEADER = """\
| Page | Readable (s) | CHTML ÷ ours | Browser ÷ ours | Usable (s) | Ours ÷ bare | CHTML ÷ ours \
| Browser ÷ ours | Next ÷ first |"""
# The page reports by itself, because asking it while it loads would slow it down.
PROBE = """
let busyUntil = 0;
new PerformanceObserver((list) => {
    for (const task of list.getEntries()) busyUntil = task.startTime + task.duration;
}).observe({type: "longtask"});
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const drawn = () => new Promise((done) =>
    requestAnimationFrame(() => scheduler.postTask(done, {priority: "user-blocking"})));
const started = new Promise((done) => addEventListener("DOMContentLoaded", done));
const firstScreenIsIn = () =>
    document.querySelector("article")?.getBoundingClientRect().bottom > innerHeight;

async function watch() {
    let readable = 0;
    // CHTML's fonts arrive in turns, each asked for when the one before lacks a glyph.
    document.fonts.onloadingdone = () => drawn().then(() => readable = performance.now());
    do await new Promise(requestAnimationFrame);
    while (!firstScreenIsIn());
    await scheduler.postTask(() => {}, {priority: "user-blocking"});  // that frame is drawn
    if (document.querySelector("script[src*=tex-mml]")) {
        while (!window.MathJax?.startup?.promise) await pause(10);
        await MathJax.startup.promise;
        await drawn();
    }
    readable = Math.max(readable, performance.now());
    await started;  // Material's listener is on the document, so it has run
    await drawn();
    const idle = performance.now();
    const usable = () => Math.max(readable, idle, busyUntil);
    while (document.fonts.status === "loading" || performance.now() < usable() + 700) {
        await pause(100);
    }
    console.log(JSON.stringify([readable / 1000, usable() / 1000]));
}
if (!location.pathname.endsWith("blank.html")) watch();
"""


def rewritten(page, formulas, head="", figures=True):
    """The same page, with other markup for each formula."""
    tree = lxml.html.fromstring(page)
    for i, wrapper in enumerate(tree.cssselect(".arithmatex")):
        wrapper.clear(keep_tail=True)
        wrapper.text = f"@formula{i}@"
    if not figures:
        for figure in tree.cssselect("figure"):
            figure.drop_tree()
    text = lxml.html.tostring(tree, encoding="unicode", doctype="<!doctype html>")
    for i, markup in enumerate(formulas):
        text = text.replace(f"@formula{i}@", markup)
    return text.replace("</head>", head + "</head>")


def copy_mathjax(site):
    cache = Path(json.loads(deno("info", "--json"))["npmCache"])
    shutil.copytree(next(cache.glob("*/mathjax/3.*/es5")), site / "npm/es5")
    fonts = next(cache.glob("*/@mathjax/mathjax-newcm-font/*/chtml/woff2"))
    shutil.copytree(fonts, site / "npm/chtml")


def write_rivals(folder):
    page = (folder / "index.html").read_text(encoding="utf-8")
    found = lxml.html.fromstring(page).cssselect(".arithmatex")
    sources = [(formula.get("data-tex"), formula.tag == "div") for formula in found]
    script = Path(__file__).with_name("chtml.js")
    chtml = json.loads(deno("run", "-RE", script, stdin=json.dumps(sources)))
    raw = [
        (r"\[%s\]" if display else r"\(%s\)") % tex.replace("<", "&lt;") for tex, display in sources
    ]
    pages = {
        "bare": rewritten(page, [""] * len(sources), figures=False),
        "chtml": rewritten(page, chtml["formulas"], f"<style>{chtml['css']}</style>"),
        "browser": rewritten(page, raw, '<script async src="/npm/es5/tex-mml-chtml.js"></script>'),
    }
    for name, text in pages.items():
        (folder / f"{name}.html").write_text(text, encoding="utf-8")


def load(browser, *urls):
    """Seconds until each page is readable and usable. Only the first finds a cold cache."""
    with phone(browser, network=True) as page:
        page.add_init_script(PROBE)
        page.goto(urljoin(urls[0], "/blank.html"))  # the browser's own start-up is no page's cost
        times = []
        for url in urls:
            with page.expect_console_message(lambda message: message.type == "log") as report:
                page.goto(url, wait_until="commit")
            times.append(json.loads(report.value.text))
            if url != urls[-1]:
                page.wait_for_timeout(1000)  # of reading
        return times


def one_round(browser, host, path, previous):
    """Ratios are taken within a round, as the machine's speed drifts between them."""
    names = ["chtml.html", "", "bare.html", "browser.html"]
    chtml, ours, bare, mathjax = (load(browser, host + path + name)[0] for name in names)
    fetched_ahead = load(browser, host + previous, host + path)[1]
    readable = [ours[0], chtml[0] / ours[0], mathjax[0] / ours[0]]
    usable = [ours[1], ours[1] / bare[1], chtml[1] / ours[1], mathjax[1] / ours[1]]
    return [*readable, *usable, fetched_ahead[1] / ours[1]]


def compare(browser, host, path, previous):
    """A row of the table. `previous` is the page that leads to this one."""
    numbers = np.median([one_round(browser, host, path, previous) for _ in range(REPEATS)], axis=0)
    return f"| `{path}` | " + " | ".join(f"{number:.2f}" for number in numbers) + " |"


def prepare(site):
    (site / "blank.html").write_text("<!doctype html>")
    copy_mathjax(site)


def main():
    previous = {
        address(page, language): address(before, language)
        for before, page in zip(["index", *CHAPTERS], CHAPTERS, strict=False)
        for language in EDITIONS
    }
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = shutil.copytree(ROOT / "site", Path(folder, "site"))
        prepare(site)
        browser = launch(playwright.chromium)
        print(HEADER)
        with serving(site) as host:
            for path in sys.argv[1:] or previous:
                write_rivals(site / path)
                print(compare(browser, host, path, previous[path]), flush=True)


if __name__ == "__main__":
    main()
