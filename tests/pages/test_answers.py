"""An answer box's value comes from a snippet. Its solution must reach that value too."""

import json
import re

import lxml.html
import pytest

from arithmetic import evaluate
from support import CHAPTERS, EDITIONS, PAGES, address, markdown

PRACTICE = [*CHAPTERS, "exam", *(page for page in PAGES if page.startswith("labs/"))]


def results(solution):
    """The last side of each formula, and each number in the prose and the output, as written."""
    for element in solution.cssselect(".arithmatex"):
        tex = re.sub(r"\\end\{aligned\}|&", "", element.get("data-tex"))
        yield re.split(r"=|\\approx|\\ge", tex)[-1].strip()
    for element in solution.cssselect(".arithmatex, .highlight, strong"):
        element.drop_tree()
    yield from re.findall(
        r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d{3})", "", solution.text_content())
    )


def states(written, value):
    """Exactly, or rounded to two significant digits or more."""
    if re.fullmatch(r"[\d.]+", written) and len(written.replace(".", "").lstrip("0")) >= 2:
        return abs(float(written) - value) <= 0.50001 * 10 ** -len(written.partition(".")[2])
    return evaluate(written) == pytest.approx(value)


@pytest.mark.parametrize("language", EDITIONS)
@pytest.mark.parametrize("page", PRACTICE)
def test_each_box_agrees_with_its_solution(site, page, language):
    html = (site / address(page, language) / "index.html").read_text(encoding="utf-8")
    count = markdown(page, language).count("{{ answer(")
    assert count
    for place in range(count):
        box = lxml.html.fromstring(html).cssselect("form.answer")[place]
        setup = json.loads(box.get("data-setup"))
        (solution,) = box.xpath("following-sibling::details[@class='success'][1]")
        written = list(results(solution))
        assert any(states(text, setup["right"]) for text in written), (setup["right"], written)
        assert setup["right"] != 0, "the marking counts significant digits"
        assert all(slip != pytest.approx(setup["right"]) for slip, _ in setup["slips"])


@pytest.mark.parametrize("language", EDITIONS)
def test_each_exam_problem_links_to_its_section_and_its_marks_add_up(language):
    problems = markdown("exam", language).split("\n## ")[1:]
    assert len(problems) == 8
    for problem in problems:
        question, solution = problem.split("??? success")
        offered = [int(n) for n in re.findall(r"[(（](\d) (?:marks|分)", question)]
        parts = re.split(r"\*\*\([a-c]\)\*\*", solution)[1:]
        assert offered == [sum(map(int, re.findall(r"\*\*\[(\d)\]", part))) for part in parts]
        assert sum(offered) == 10 and ".md#" in question
