"""Typing an answer, as a reader does."""

import json

import pytest
from playwright.sync_api import expect

from support import EDITIONS, strings

REPLIES = strings("en")["answers"]["replies"] | {
    "ambiguous": strings("en")["messages"]["ambiguous"]
}


def reply(box, typed):
    box.locator("input").fill(typed)
    box.locator("input").press("Enter")
    return box.locator("output").text_content()


@pytest.mark.parametrize(
    "path, place, verdicts",
    [
        (
            "map/",  # 5/8
            0,
            {
                "right": "0.625|5/8|10 / 16|62.5%|63%|0,625| .62 |0.63|⅝",
                "wrong": "0.64|0.620|0.6251|62.5|-0.625|8/5|0",
                "not_a_number": "|five|5/0|1/2/3|0.6 0.7|1e999|5²|1½|<img src=x onerror=alert(1)>",
            },
        ),
        ("probability/", 0, {"right": "1/6|0.17|0.1667|16.7%|1.7e-1", "wrong": "0.16|0.166|0.170"}),
        ("probability/", 0, {"too_short": "0.2|20%"}),
        ("map/", 0, {"right": "０．６２５|５／８|６２．５％|0。625"}),
        ("probability/", 2, {"right": "5|5.0|500%|10/2", "wrong": "5.1|4.9|50"}),
        ("without-a-belief/", 3, {"right": "84057|84 057|84000", "ambiguous": "84,057"}),
    ],
)
def test_what_counts_as_right(visit, base, path, place, verdicts):
    box = visit(base + path).locator("form.answer").nth(place)
    wanted = {typed: REPLIES[name] for name, all in verdicts.items() for typed in all.split("|")}
    assert {typed: reply(box, typed) for typed in wanted} == wanted


def test_the_posterior_mean_given_for_the_mode_gets_its_own_reply(visit, base):
    box = visit(f"{base}map/").locator("form.answer").first
    assert all("posterior mean" in reply(box, typed) for typed in ("0.6", "6/10", "60%"))


@pytest.mark.parametrize("language", EDITIONS)
def test_every_exam_box_knows_its_answer_and_its_slips(visit, base, language):
    page = visit(f"{base}{EDITIONS[language]}exam/")
    for box in page.locator("form.answer").all():
        setup = json.loads(box.get_attribute("data-setup"))
        for value, words in [(setup["right"], setup["replies"]["right"]), *setup["slips"]]:
            assert [reply(box, f"{value:.{digits}g}") for digits in (3, 17)] == [words] * 2


def test_a_tap_checks_and_nothing_is_stored_or_sent(visit, base):
    page, requests = visit(f"{base}mle/", has_touch=True), []
    box = page.locator("form.answer").nth(1)
    stored = "JSON.stringify([localStorage, sessionStorage, document.cookie, location.href])"
    page.wait_for_load_state("networkidle")
    before = page.evaluate(stored)
    page.on("request", lambda request: requests.append(request.url))
    box.get_by_label("Your answer").fill("13")
    box.get_by_role("button", name="Check").tap()
    expect(box.get_by_role("status")).to_contain_text("n − 1")
    box.get_by_label("Your answer").press("5")
    expect(box.locator("output")).to_be_empty()
    assert page.evaluate(stored) == before and requests == []
    page.reload()
    expect(box.get_by_label("Your answer")).to_have_value("")


def test_without_scripts_there_is_no_box_and_the_solution_unfolds(visit, base):
    page = visit(f"{base}mle/", java_script_enabled=False)
    expect(page.locator("form.answer").first).to_be_hidden()
    solution = page.locator("details.success").first
    solution.locator("summary").click()
    expect(solution.locator("div.arithmatex")).to_be_visible()


def test_a_figure_downloads_under_its_editions_name(visit, base):
    page = visit(f"{base}zh/map/")
    with page.expect_download() as started:
        page.locator(".save-figure").first.click()
    assert started.value.suggested_filename == "diagrams-three_coins.zh.svg"
    assert "先验" in started.value.path().read_text(encoding="utf-8")
