"""Times a finger's drag on each interactive figure, and a search, with the CPU slowed 4×.

Run: uv run mkdocs build && uv run python tests/benchmarks/interaction.py
"""

import sys
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from browsing import launch, phone, serving
from support import ROOT

# The floor: an empty page, one curve, one field and one result.
MINIMAL = """<svg class="live" viewBox="0 0 360 250"><path id="curve" /></svg>
<input type="range" id="a-x-slider" oninput="field.value = result.firstChild.data = this.value;
    curve.setAttribute('d', `M0 0Q${this.value} 200 360 0`)">
<input id="field"><output id="result">0</output>"""
DRAGS = [
    ("", "x"),
    ("map/?heads=10", "heads"),
    ("map/?heads=1e9&tails=7e8&a=1e9&b=1e9", "heads"),
    ("map/?heads=1e9", "tails"),
    ("erm/?x1=1", "x2"),
    ("srm/?n=10", "tau"),
    ("srm/?n=300&degree=9", "tau"),
    ("srm/?degree=9", "n"),
    ("choosing-a-prior/?n=1e6&b=1000", "a"),
    ("hidden-variables/?steps=100", "mean_a"),
    ("recipes/smoothing/?cautious=1", "strength"),
]
TURNS, MOVES = 3, 120  # the figures take turns, so that a slow spell falls on all alike
# Two times for each move: from its input event until the figure is recomputed and laid out, and
# from its touch until the browser has also painted the frame and handed it over.
WATCH = """() => {
    window.times = [];
    let touched, started;
    addEventListener("pointermove", () => touched = performance.now(), true);
    addEventListener("input", () => started = performance.now(), true);
    addEventListener("input", () => {
        document.querySelector(".live").getBBox();
        const redraw = performance.now() - started, from = touched;
        const record = () => from && times.push([redraw, performance.now() - from]);
        requestAnimationFrame(() => scheduler.postTask(record, {priority: "user-blocking"}));
    });
}"""
SEARCH = """([box, query]) => new Promise((done) => {
    const start = performance.now();
    new MutationObserver(() => done(performance.now() - start))
        .observe(document.querySelector(".md-search-result__list"), {childList: true});
    box.value = query;
    box.dispatchEvent(new InputEvent("input"));
})"""


def drag(browser, host, path, field):
    with phone(browser, network=False, has_touch=True) as page:
        if path:
            page.goto(host + path)
            page.wait_for_selector(".ready").evaluate("(x) => x.scrollIntoView({block: 'center'})")
            page.wait_for_function("window.document$")
        else:
            page.set_content(MINIMAL)
        page.wait_for_timeout(1000)
        page.evaluate(WATCH)
        box = page.locator(f"[id$='-{field}-slider']").bounding_box()
        send = page.context.new_cdp_session(page).send
        for move in range(MOVES):
            across = 8 + (box["width"] - 16) * abs(2 * move / MOVES - 1)
            finger = {"x": box["x"] + across, "y": box["y"] + box["height"] / 2}
            kind = "touchMove" if move else "touchStart"
            send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        return page.evaluate("times")


def search(browser, url, query):
    with phone(browser, network=False) as page:
        page.goto(url)
        page.click("label.md-header__button[for=__search]")
        page.wait_for_timeout(1000)
        return page.evaluate(SEARCH, [page.query_selector(".md-search__input"), query])


if __name__ == "__main__":
    with sync_playwright() as playwright, serving(ROOT / "site") as host:
        browser = launch(playwright.chromium)
        times = {case: [] for case in DRAGS}
        for case in DRAGS * TURNS:
            times[case] += drag(browser, host, *case)
        for (path, field), moves in times.items():
            redraw, frame = np.percentile(moves, [50, 95], axis=0).T.round(1)
            label = f"{path or 'a minimal figure':38} {field:9}"
            print(f"{label} median and 95th, ms: redraw {redraw}, frame {frame}")
        for prefix, query in [
            ("", "prior"),
            ("", "why is the MLE biased"),
            ("zh/", "先验何时有害"),
        ]:
            print(f"search {query!r}: {search(browser, host + prefix, query):.0f} ms")
