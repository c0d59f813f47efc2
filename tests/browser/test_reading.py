import io
import json
import re

import numpy as np
import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

from browsing import launch, serving, top_of
from support import EDITIONS, ROOT, markdown

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")


@pytest.mark.parametrize("width", [360, 1300])
@pytest.mark.parametrize("chapter", ["erm", "choosing-a-prior"])
def test_a_link_to_a_heading_lands_on_it(visit, base, chapter, width):
    for anchor in re.findall(r"\{#([\w-]+)\}", markdown(chapter))[1:-2]:
        page = visit(f"{base}zh/{chapter}/#{anchor}", width)
        assert 40 < top_of(page, anchor) < 110, anchor


@pytest.mark.parametrize("width", [360, 1300])
def test_reload_and_back_keep_the_line(visit, base, width):
    page = visit(f"{base}zh/choosing-a-prior/", width)
    page.locator("#summary").scroll_into_view_if_needed()
    line = page.evaluate("scrollY")
    page.mouse.wheel(0, -123)
    page.wait_for_function("(line) => scrollY < line", arg=line)
    before = top_of(page, "summary")
    page.reload()
    assert top_of(page, "summary") == pytest.approx(before, abs=1)
    page.goto(f"{base}zh/glossary/")
    page.go_back()
    assert top_of(page, "summary") == pytest.approx(before, abs=1)


def test_the_contents_are_in_place_before_the_article_arrives(visit, base):
    page = visit(f"{base}srm/", 1280)
    contents = page.locator(".md-sidebar--secondary")
    place = contents.bounding_box()["x"]
    page.locator(".md-content").evaluate("(article) => article.remove()")
    assert contents.bounding_box()["x"] == place


@pytest.mark.parametrize("width", [360, 1000, 1280])
def test_the_header_is_in_place_before_the_scripts_arrive(visit, base, width):
    page = visit(f"{base}zh/misconceptions/", width)
    place = page.locator("a.edition").bounding_box()
    page.route("**/bundle*.js", lambda route: route.fulfill(body=""))
    page.reload()
    assert page.locator("html.no-js a.edition").bounding_box() == place


def test_the_contents_land_on_their_headings(visit, base):
    page = visit(f"{base}srm/", 1300)
    for anchor in ("two-senses", "ridge", "polynomial"):
        page.click(f".md-sidebar--secondary a[href='#{anchor}']")
        assert 40 < top_of(page, anchor) < 110, anchor


def bring(page, anchor, y):
    page.locator(f"[id='{anchor}']").evaluate(
        f"(x) => scrollBy(0, x.getBoundingClientRect().y - {y})"
    )


@pytest.mark.parametrize("width", [360, 1300])
@pytest.mark.parametrize(
    "anchor, y", [("noise", 200), ("noise", 60), ("noise", -150), ("try-separation", 120)]
)
def test_switching_language_keeps_what_is_being_read(visit, base, width, anchor, y):
    page = visit(f"{base}erm/#risk", width)
    bring(page, anchor, y)
    for prefix in ("zh/", ""):
        switch = page.locator(".edition").bounding_box()
        page.mouse.click(switch["x"] + 10, switch["y"] + 10)
        expect(page).to_have_url(f"{base}{prefix}erm/#{anchor}")
        assert 40 < top_of(page, anchor) < 110


def test_reload_keeps_the_line_below_an_unfolded_solution(visit, base):
    page = visit(f"{base}mle/")
    page.locator("details.success > summary").first.click()
    bring(page, "exercises", -150)
    before = top_of(page, "summary")
    page.reload()
    assert top_of(page, "summary") == pytest.approx(before, abs=1)


@pytest.mark.parametrize("prefix", EDITIONS.values())
def test_back_from_a_cheat_sheet_link_keeps_the_line(visit, base, prefix):
    page = visit(f"{base}{prefix}cheat-sheet/")
    link = page.locator("#interview ~ * a").nth(3)
    link.scroll_into_view_if_needed()
    before = top_of(page, "interview")
    link.click()
    expect(page).not_to_have_url(re.compile("cheat-sheet"))
    page.go_back()
    assert top_of(page, "interview") == pytest.approx(before, abs=1)


def test_a_missing_chinese_page_is_chinese_and_keeps_its_address(visit, base):
    page = visit(f"{base}zh/missing/", 1300)
    expect(page).to_have_title(re.compile("从似然到先验"))
    expect(page).to_have_url(f"{base}zh/missing/")
    expect(page.locator(".md-nav--primary")).to_contain_text("极大似然估计")
    page.fill(".md-search__input", "先验")
    expect(page.locator(".md-search-result__link").first).to_have_attribute(
        "href", re.compile("/zh/map/")
    )


def test_a_missing_page_leads_home_in_each_language(visit, base):
    for prefix, title in [("", "From Likelihood to Prior"), ("zh/", "从似然到先验")]:
        page = visit(f"{base}missing/")
        page.click(f"article a[href='/course/{prefix}']")
        expect(page).to_have_title(title)


def test_the_dark_theme_reaches_formulas_and_figures(visit, base):
    page = visit(f"{base}mle/", color_scheme="dark")
    for selector, paint in [
        (".arithmatex path", "fill"),
        (".plot [style*=currentColor]", "stroke"),
    ]:
        colour = page.eval_on_selector(selector, f"(node) => getComputedStyle(node).{paint}")
        assert min(map(int, re.findall(r"\d+", colour))) > 200


def test_the_chosen_theme_holds_before_material_starts(visit, base):
    page = visit(f"{base}mle/", color_scheme="dark")
    page.click("[data-md-component=palette] label:visible")
    page.route("**/bundle.*.js", lambda route: route.fulfill(body=""))
    page.goto(f"{base}zh/map/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_formulas_reach_a_screen_reader_even_far_down_the_page(browser, base):
    with launch(browser.browser_type, args=["--force-renderer-accessibility"]) as assisted:
        page = assisted.new_page()
        page.goto(f"{base}mle/")
        nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
        heard = [node for node in nodes if node["role"]["value"] == "MathMLMath"]
        assert len(heard) == page.locator(".arithmatex:not(details *)").count()


def test_copying_code_and_formulas(visit, base):
    page = visit(f"{base}mle/", **CLIPBOARD)
    listing = page.locator(".language-python:has(details)").first
    assert "poisson.pmf(" in listing.inner_text() and "ax." not in listing.inner_text()
    listing.locator(".md-code__button").click()
    source = (ROOT / "snippets/mle/horse_kicks.py").read_text(encoding="utf-8")
    assert clipboard(page).strip() == source.strip()
    listing.locator("summary").click()
    assert "plt.show()" in listing.inner_text()
    page.locator("div.arithmatex").first.focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_selector(".copied")
    assert clipboard(page) == "L(p) = p^7(1-p)^3"
    page.locator("article p", has_text="Call the share").select_text()
    page.keyboard.press("ControlOrMeta+c")
    assert clipboard(page).startswith("Call the share $p$. Every row")


def test_copying_leaves_out_what_is_folded(visit, base):
    page = visit(f"{base}mle/", **CLIPBOARD)
    first = page.locator("details.success").first
    tex = first.locator("div.arithmatex").first.get_attribute("data-tex")
    for is_open in (False, True):
        page.locator("article").select_text()
        page.keyboard.press("ControlOrMeta+c")
        assert (tex in clipboard(page)) == is_open and "¶" not in clipboard(page)
        first.locator("summary").click()


@pytest.mark.parametrize("wrapper, mark", [("span", "$"), ("div", "$$")])
def test_one_formula_can_be_selected_and_copied(visit, base, wrapper, mark):
    page = visit(f"{base}mle/", 1300, **CLIPBOARD)
    formula = page.locator(f"p > {wrapper}.arithmatex, article > {wrapper}.arithmatex").first
    formula.scroll_into_view_if_needed()
    box = formula.locator("svg").bounding_box()
    page.mouse.move(box["x"] + 1, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] - 1, box["y"] + box["height"] / 2, steps=3)
    page.mouse.up()
    expect(formula).to_contain_class("selected")
    page.keyboard.press("ControlOrMeta+c")
    assert clipboard(page) == mark + formula.get_attribute("data-tex") + mark


def test_the_tex_button_is_clear_of_its_formula(visit, base):
    overlaps = """(all) => all.filter((button) => button.getBoundingClientRect().bottom >
        button.parentElement.firstChild.getBoundingClientRect().top + 0.5).length"""
    assert visit(f"{base}mle-and-map/").eval_on_selector_all(".copy-tex", overlaps) == 0


def pixels(png):
    return imread(io.BytesIO(png))[..., :3]


def test_only_a_table_that_scrolls_has_a_shadow_at_its_edge(visit, base):
    for width, is_shaded in [(360, True), (1300, False)]:
        table = visit(f"{base}cheat-sheet/", width).locator("#models ~ .scroll").first
        edge = pixels(table.screenshot())[:, -3]
        assert (np.median(edge) < 0.9) == is_shaded


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [360, 1300])
def test_whatever_the_keyboard_reaches_shows_a_mark(visit, base, scheme, width):
    page = visit(f"{base}map/?heads=1", width, color_scheme=scheme)
    marked = """() => {
        const focused = document.activeElement;
        const shown = focused.matches(".md-option") ? focused.nextElementSibling : focused;
        const {outlineStyle, outlineWidth} = getComputedStyle(shown);
        return outlineStyle === "solid" && parseFloat(outlineWidth) >= 2 || focused.outerHTML;
    }"""
    for _ in range(200):
        page.keyboard.press("Tab")
        assert page.evaluate(marked) is True
        if page.locator(".md-footer__link--next:focus").count():
            return
    raise AssertionError("the keyboard never reached the footer")


def test_the_keyboard_reaches_a_solution_the_theme_and_the_other_language(visit, base):
    page, reached = visit(f"{base}two-schools/", 1300), []
    for _ in range(90):
        page.keyboard.press("Tab")
        reached.append(page.evaluate("document.activeElement.outerHTML.slice(0, 90)"))
        if reached[-1].endswith(">Solution</summary>"):
            break
    page.keyboard.press("Enter")
    expect(page.locator("details.success .arithmatex").first).to_be_visible()
    assert "edition" in "".join(reached) and "md-option" in "".join(reached)


def test_print_unfolds_solutions_and_shows_still_figures(visit, base):
    page = visit(f"{base}map/?heads=1", 700, color_scheme="dark")
    page.wait_for_selector(".ready")
    page.emulate_media(media="print")
    expect(page.locator("details.success div.arithmatex").last).to_be_visible()
    expect(page.locator("[data-widget] .plot")).to_be_visible()
    expect(page.locator(".controls")).to_be_hidden()
    expect(page.locator("article")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator(".md-code__button").first).to_be_hidden()
    expect(page.locator("html")).to_have_css("color-scheme", re.compile("light"))  # the margins


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("prefix", EDITIONS.values())
def test_the_cheat_sheet_prints_on_two_sheets(visit, base, prefix, paper):
    pdf = visit(f"{base}{prefix}cheat-sheet/").pdf(format=paper)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 2


def test_an_arrays_rules_are_drawn(visit, book):
    book.write_page("$$\n" + r"\begin{array}{c|c} 1 & 2 \\ \hline 3 & 4 \end{array}" + "\n$$\n")
    assert book.build().returncode == 0
    with serving(book.folder / "site") as host:
        widths = "(all) => all.map((rule) => parseFloat(getComputedStyle(rule).strokeWidth) > 0)"
        assert visit(host).eval_on_selector_all(".arithmatex line", widths) == [True, True]


def test_long_formulas_scroll_and_headings_may_hold_maths(visit, book):
    long_sum = " + ".join(f"x_{{{i}}}" for i in range(20))
    book.write_page(
        f"# On $\\alpha^2$\n\n## The rate $\\hat p$ {{#rate}}\n\n"
        f"!!! note\n\n    $$\n    {long_sum}\n    $$\n\nInline, ${long_sum}$.\n"
    )
    assert book.build().returncode == 0
    with serving(book.folder / "site") as host:
        page = visit(host)
        scrolled = "(box) => { box.scrollLeft = 200; return box.scrollLeft; }"
        assert page.eval_on_selector("div.arithmatex", scrolled) == 200
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        for formula in page.locator(".arithmatex").all():
            box = formula.bounding_box()
            assert box["x"] + box["width"] <= 360
        assert page.locator(".md-nav a[href='#rate']").first.text_content().strip() == "The rate p̂"
        assert "On α²" in page.text_content(".md-nav--primary")
    assert json.loads(book.built("search/search_index.json"))["docs"][0]["title"] == "On α²"
