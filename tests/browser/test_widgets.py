"""The interactive figures, as a reader works them."""

import re

import pytest
from playwright.sync_api import expect
from pytest import approx

from browsing import settle
from support import EDITIONS, snippet

WIDGETS = [
    "",
    "map/",
    "erm/",
    "srm/",
    "choosing-a-prior/",
    "hidden-variables/",
    "recipes/smoothing/",
]


@pytest.fixture
def open_widget(visit, base):
    def open_at(path, **options):
        page = visit(base + path, **options)
        page.locator("[data-widget]").scroll_into_view_if_needed()
        page.wait_for_selector("[data-widget].ready")
        settle(page)
        return page

    return open_at


def outputs(page):
    read = "(nodes) => Object.fromEntries(nodes.map((node) => [node.name, node.value]))"
    return page.eval_on_selector_all("[data-widget] output", read)


def picture(page):
    return page.inner_html(".live")


def presets(page):
    results = []
    for button in page.locator(".presets button").all():
        button.click()
        results.append(outputs(page))
    return results


@pytest.mark.parametrize("prefix", EDITIONS.values())
@pytest.mark.parametrize("path", WIDGETS)
def test_every_slider_works_by_pointer_and_by_keyboard(open_widget, path, prefix):
    page = open_widget(prefix + path)
    for slider in page.locator("[type=range]").all():
        for actions in (["Home", "End", "ArrowLeft"], [0.1, 0.8]):
            seen = set()
            for action in actions:
                if isinstance(action, str):
                    slider.press(action)
                else:
                    slider.click(position={"x": slider.bounding_box()["width"] * action, "y": 9})
                seen.add(slider.get_attribute("aria-valuetext") + picture(page))
                assert not re.search("NaN|Infinity|undefined", picture(page) + str(outputs(page)))
            assert len(seen) == len(actions)
            assert len({state[state.index("<") :] for state in seen}) > 1
    assert not page.locator(".message:not(:empty)").count()
    for name in page.locator(".presets button").all_text_contents():
        assert name in page.text_content("[data-widget] figcaption")


def test_coin_opens_on_the_chapter_and_its_presets_hold(open_widget):
    page = open_widget("map/")
    assert float(outputs(page)["map"]) == approx(snippet("map/coin").p_map, abs=5e-4)
    heads, uniform, fading = presets(page)
    assert float(heads["map"]) < float(heads["mle"]) == 1 and uniform["map"] == uniform["mle"]
    assert float(fading["map"]) == approx(float(fading["mle"]), abs=0.002)


def test_em_steps_climbs_collapses_and_is_saved_by_the_prior(open_widget):
    page = open_widget("hidden-variables/")
    start, seen = outputs(page), []
    for _ in range(2):
        page.get_by_role("button", name="Next step").click()
        seen.append(outputs(page))
    assert seen[0] == start | {"stage": "E, round 1"} and seen[1]["stage"] == "M, round 1"
    assert float(seen[1]["height"]) > float(start["height"])
    expect(page).to_have_url(re.compile("steps=2"))
    for preset, prior, a in [
        ("Broad start", False, "4.66, 0.82"),
        ("Narrow start", False, "6.22, 0.00"),
        ("Narrow start", True, "4.66, 0.71"),
    ]:
        page.get_by_label("Use a prior").set_checked(prior)
        for name in (preset, "To the end", "Next step"):
            page.get_by_role("button", name=name).click()
        assert outputs(page)["a"] == a and "NaN" not in picture(page)
        assert ("log posterior" in picture(page)) == prior


def test_separation_presets_and_prior(open_widget):
    page = open_widget("erm/")
    assert outputs(page) == {"mle": "no finite slope", "map": "0.958"}
    mixed, nearly, apart = presets(page)
    assert float(nearly["mle"]) > 4 * float(mixed["mle"]) and apart["mle"] == "no finite slope"
    assert all(0.4 < float(result["map"]) < 1 for result in (mixed, nearly, apart))
    assert {"x₁", "x₂", "x₃", "x₄"} <= set(page.locator(".live text").all_text_contents())
    page.press("[name=prior]", "Space")
    assert outputs(page)["map"] == "prior off"


@pytest.mark.parametrize("touch", [False, True])
def test_a_point_can_be_dragged(open_widget, touch):
    page = open_widget("erm/", has_touch=touch)
    page.locator(".live").scroll_into_view_if_needed()
    box = page.locator(".handle").nth(1).evaluate("(dot) => dot.getBoundingClientRect().toJSON()")
    path = [{"x": box["x"] + dx, "y": box["y"]} for dx in range(0, 91, 15)]
    if touch:
        send = page.context.new_cdp_session(page).send
        for i, point in enumerate(path):
            kind = "touchMove" if i else "touchStart"
            send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    else:
        page.mouse.move(**path[0])
        page.mouse.down()
        page.mouse.move(**path[-1], steps=5)
    expect(page.locator("[name=x2]")).to_have_value(re.compile(r"3\.[5-7]"))
    assert 0 < float(outputs(page)["mle"]) < 2


def test_penalty_opens_on_the_chapter_and_its_presets_hold(open_widget):
    page, risk = open_widget("srm/"), snippet("srm/polynomial").risk
    assert float(outputs(page)["test"]) == approx(risk[1], abs=1e-3)
    assert float(outputs(page)["lambda"]) == approx(0.3**2 / (10 * 30**2))
    loose, moderate, more = (float(result["test"]) for result in presets(page))
    assert loose == approx(risk[0], abs=1e-3) and more < moderate < loose / 10


def test_risk_opens_on_the_chapter_and_its_presets_hold(open_widget):
    page, run = open_widget("choosing-a-prior/"), snippet("choosing-a-prior/risk")
    ends = [
        (float(result["low"]), float(result["high"])) for result in [outputs(page), *presets(page)]
    ]
    assert ends[0] == ends[1] == approx((run.low, run.high), abs=1e-4)
    assert ends[1][0] < ends[2][0] < ends[2][1] < ends[1][1] and ends[3][1] < 0.5


def test_ranking_presets_hold(open_widget):
    page = open_widget("recipes/smoothing/")
    faint, moderate, strong = presets(page)
    assert (faint["leader"], moderate["place"], strong["leader"]) == ("1/1", "4", "900/1000")
    page.fill("[name=strength]", "1")
    assert outputs(page)["place"] == "3"
    assert f"{(1 + 0.7) / (1 + 1):.3f}" in page.locator(".live text").all_text_contents()


def test_numbers_as_people_type_them(open_widget):
    page = open_widget("zh/map/")
    page.fill("[name=tails]", "3")
    for typed, heads in [("７", 7), ("1,000", 1000), (" 12 ", 12), ("1e9", 1e9), ("1 000", 1000)]:
        page.fill("[name=heads]", typed)
        assert float(outputs(page)["mle"]) == approx(heads / (heads + 3), abs=5e-5)
    for typed in ("0,5", "0。5", "０．５"):
        page.fill("[name=a]", "9")
        page.fill("[name=a]", typed)
        assert float(outputs(page)["mean"]) == approx(1000.5 / 1008.5, abs=5e-5)
    good = picture(page), outputs(page)
    for typed in ("", "−1", "0,5", "1.000", "2e9", "NaN", "0x10", "<b>1</b>"):
        page.fill("[name=heads]", typed)
        page.keyboard.press("Enter")
        expect(page.locator("#try-coin-heads-message")).to_contain_text("请")
        assert (picture(page), outputs(page)) == good


def retype(page, name, keys):
    """Key by key, over what was there. Gives the field's message after each."""
    page.locator(f"[name={name}]").select_text()
    message, said = page.locator(f"[id$='-{name}-message']"), []
    for key in keys:
        page.keyboard.type(key, delay=250)  # long enough for the address to change
        said.append(message.text_content())
    return said


@pytest.mark.parametrize("prefix", EDITIONS.values())
@pytest.mark.parametrize("path, name, keys", [("srm/", "degree", "12"), ("map/", "a", "1/2")])
def test_a_bad_number_with_a_good_start_keeps_the_figure(open_widget, prefix, path, name, keys):
    page = open_widget(prefix + path)
    before, value = picture(page), page.input_value(f"[name={name}]")
    assert retype(page, name, keys)[-1]
    assert picture(page) == before
    expect(page).to_have_url(re.compile(f"[?&]{name}={value}&"))


def test_a_good_number_with_a_bad_start_gets_no_message(open_widget):
    page = open_widget("srm/")
    assert retype(page, "n", "25") == ["", ""]
    assert retype(page, "tau", "0.05") == [""] * 4
    expect(page).to_have_url(re.compile("n=25&tau=0.05"))
    assert retype(page, "n", "2") == [""]
    expect(page.locator("#try-penalty-n-message")).to_contain_text("from 10")  # after a pause


def test_the_figure_follows_the_address_back_and_forward(open_widget):
    page = open_widget("map/?heads=20&tails=0", width=1300)
    first = outputs(page)
    page.click(".md-sidebar--secondary a[href$='#beta-prior']")
    page.click(".presets [value=uniform]")
    second = outputs(page)
    page.go_back()
    expect(page).to_have_url(re.compile(r"\?heads=20&tails=0$"))
    expect(page.locator("[name=heads]")).to_have_value("20")
    assert outputs(page) == first != second
    page.go_forward()
    expect(page.locator("[name=heads]")).to_have_value("7")


@pytest.mark.parametrize(
    "dx, dy, scrolls, slides", [(0, -20, True, False), (-6, 0, False, True), (0, 0, False, True)]
)
def test_a_finger_on_a_slider_scrolls_or_slides_but_not_both(open_widget, dx, dy, scrolls, slides):
    page = open_widget("map/", has_touch=True, is_mobile=True)
    slider = page.locator("#try-coin-heads-slider")
    slider.evaluate("(slider) => slider.scrollIntoView({block: 'center'})")
    box, before, thumb = slider.bounding_box(), page.evaluate("scrollY"), slider.input_value()
    send = page.context.new_cdp_session(page).send
    for step in range(8):
        finger = {"x": box["x"] + 0.9 * box["width"] + dx * step, "y": box["y"] + 12 + dy * step}
        kind = "touchMove" if step else "touchStart"
        send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    settle(page)
    assert (page.evaluate("scrollY") != before) == scrolls
    assert (page.input_value("[name=heads]") != "10") == (slider.input_value() != thumb) == slides


def test_a_figure_that_could_not_load_says_so_and_starts_when_back_online(browser, base):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{base}map/")
        context.set_offline(True)
        page.locator("[data-widget]").scroll_into_view_if_needed()
        expect(page.locator(".controls .failure")).to_be_visible()
        expect(page.locator("[name=heads]")).to_be_disabled()
        context.set_offline(False)
        page.wait_for_selector(".ready")
        page.fill("[name=tails]", "10")
        assert outputs(page)["mle"] == "0.5000"
        expect(page.locator(".controls .failure")).to_be_hidden()


@pytest.mark.parametrize("prefix", EDITIONS.values())
@pytest.mark.parametrize("size", [125, 187.5, 250])  # Material's own is 125%
def test_sliders_and_long_values_fit_at_any_size_of_text(open_widget, prefix, size):
    page = open_widget(f"{prefix}map/?heads=1000000000&a=1e9&b=0.01")
    page.add_style_tag(content=f"html {{ font-size: {size}% }}")
    clipped = """(all) => all.filter((box) => box.scrollWidth > box.clientWidth + 1
        || box.matches("div") && box.scrollHeight > box.clientHeight + 1).map((x) => x.outerHTML)"""
    assert page.eval_on_selector_all(".controls :is(div, label, [type=text])", clipped) == []
    assert all(slider.bounding_box()["width"] > 90 for slider in page.locator("[type=range]").all())


def test_the_address_shares_the_state(open_widget, visit):
    page = open_widget("map/")
    page.fill("[name=heads]", "1000000000")
    page.fill("[name=tails]", "2")
    expect(page).to_have_url(re.compile(r"heads=1000000000&tails=2&a=5&b=5#try-coin$"))
    shared = visit(page.url)
    shared.wait_for_selector(".ready")
    expect(shared.locator(".live")).to_be_in_viewport()
    result = outputs(shared)
    assert result == outputs(page)
    assert float(result["low"]) < float(result["mean"]) < float(result["high"]) < 1


def test_the_narrowest_interval_has_two_ends_and_fits_a_phone(open_widget):
    page = open_widget("map/?heads=1e9&tails=0&a=1e9&b=0.01")
    assert float(outputs(page)["low"]) < float(outputs(page)["high"])
    spill = "(boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length"
    assert page.eval_on_selector_all(".results label", spill) == 0
    # system-ui is narrow on some machines, so try the widest of the common fonts too.
    page.add_style_tag(content='.results { font-family: "DejaVu Sans", Verdana, monospace; }')
    assert page.eval_on_selector_all(".results label", spill) == 0


def test_where_there_is_no_value_there_are_words(open_widget):
    result = outputs(open_widget("map/?heads=0&tails=0&a=1&b=1"))
    assert list(result.values()) == ["no data", "no single mode", "0.5000", "0.02500", "0.9750"]


@pytest.mark.parametrize("path", WIDGETS[1:])
def test_code_loads_late_and_moves_nothing(visit, base, path):
    page, held = visit(base + path), []
    loaded = "performance.getEntriesByType('resource').filter((r) => r.name.includes('/widgets/'))"
    settle(page)
    assert page.evaluate(loaded) == []
    page.route("**/widgets/*.js", lambda route: held.append(route))
    figure = page.locator("[data-widget]")
    with page.expect_request("**/widgets/*.js"):
        figure.scroll_into_view_if_needed()
    settle(page)
    before = figure.bounding_box()
    held[0].continue_()
    page.wait_for_selector(".ready")
    assert figure.bounding_box() == before


def test_without_javascript_the_still_figure_shows(visit, base):
    page = visit(f"{base}map/#try-coin", java_script_enabled=False)
    expect(page.locator("[data-widget] .plot")).to_be_visible()
    expect(page.locator(".controls")).to_be_hidden()
