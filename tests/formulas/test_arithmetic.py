"""Every sum on a page, in a sentence or displayed, is right."""

import re

import pytest

from arithmetic import holds, sums_in
from support import CHAPTERS, EDITIONS, PAGES, display_formulas, markdown


@pytest.mark.parametrize("language", EDITIONS)
@pytest.mark.parametrize("page", PAGES)
def test_a_pages_sums(page, language):
    formulas = re.findall(r"\$([^$\n]+)\$", markdown(page, language))
    sums = [found for tex in formulas + display_formulas(page, language) for found in sums_in(tex)]
    assert [found for found in sums if not holds(*found)] == []
    assert sums or page not in CHAPTERS


@pytest.mark.parametrize(
    "right, wrong",
    [
        (r"11/12 \approx 0.917", r"11/12 \approx 0.916"),
        (r"\hat p = \frac{3 + 2}{4 + 4} = 0.625", r"\hat p = \frac{3}{4 + 4} = 0.625"),
        (r"-2\log\frac{1}{4} \approx 2.77", r"2\log\frac{1}{4} \approx 2.77"),
        (r"\sqrt{e^{2 \times 0}/4} = 0.5", r"\sqrt{e^{2 \times 1}/4} = 0.5"),
        (r"x &= 2^3 \\ &= 8", r"x &= 2^3 \\ &= 6"),
    ],
)
def test_the_checker_tells_right_from_wrong(right, wrong):
    assert [[holds(*found) for found in sums_in(tex)] for tex in (right, wrong)] == [
        [True],
        [False],
    ]
