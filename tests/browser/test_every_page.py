"""Every page on a phone, in both themes."""

import pytest

from browsing import deno
from support import ADDRESSES

SHIFT = """() => new Promise((done) => {
    let total = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((entry) => total += entry.value))
        .observe({type: "layout-shift", buffered: true});
    setTimeout(() => done(total), 200);
})"""
UNFOLD = """() => document.querySelectorAll("details").forEach((details) => details.open = true)"""
BLANK = """() => [...document.querySelectorAll(".arithmatex > svg, figure svg")]
    .filter((svg) => !svg.matches(".ready .plot"))
    .filter((svg) => !(svg.getBBox().width && svg.getBoundingClientRect().height > 2)).length"""
CUT_OFF = """() => [...document.querySelectorAll("article :is(p, li, figcaption) .arithmatex")]
    .filter((formula) => formula.getBoundingClientRect().right > innerWidth - 12)
    .filter((formula) => !formula.closest("table")).map((formula) => formula.dataset.tex)"""
LONG_LINES = """() => [...document.querySelectorAll(".language-python code")]
    .filter((code) => code.scrollWidth > code.clientWidth).map((code) => code.textContent)"""
# The browser sets a figure's text, in a font that Matplotlib did not measure.
BAD_LABELS = """() => [...document.querySelectorAll(".plot")].flatMap((svg) => {
    const frame = svg.getBoundingClientRect();
    const labels = [...svg.querySelectorAll("text")].map((x) => [x, x.getBoundingClientRect()]);
    const sticksOut = (a) => Math.max(frame.left - a.left, a.right - frame.right,
        frame.top - a.top, a.bottom - frame.bottom) > 3;
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > a.height / 2;
    return labels.filter(([, a]) => sticksOut(a) || labels.some(([, b]) => a != b && overlap(a, b)))
        .map(([text]) => text.textContent);
})"""
VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .map(({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`)"""


@pytest.fixture(scope="session")
def axe():
    return deno("eval", "import axe from 'axe-core'; console.log(axe.source)")


@pytest.mark.parametrize("scheme, width", [("dark", 360), ("light", 1280)])
@pytest.mark.parametrize("path", ADDRESSES)
def test_a_page_is_steady_legible_and_accessible(visit, base, axe, path, scheme, width):
    page = visit(base + path, width, color_scheme=scheme)
    assert page.evaluate(SHIFT) < 0.01
    page.evaluate(UNFOLD)
    assert page.evaluate(BAD_LABELS) == []
    assert width < 1280 or page.evaluate(LONG_LINES) == []
    for figure in page.locator("[data-widget]").all():
        figure.scroll_into_view_if_needed()
        page.wait_for_selector("[data-widget].ready")
        page.evaluate("scrollTo(0, 0)")
    assert page.evaluate(BLANK) == 0
    assert page.evaluate(CUT_OFF) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.evaluate(axe)
    assert page.evaluate(VIOLATIONS) == []
