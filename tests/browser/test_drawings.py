"""The build's SVG looks like what MathJax and Matplotlib drew, pixel by pixel."""

import io

import matplotlib.pyplot as plt
import numpy as np
import pytest
from scipy.ndimage import uniform_filter

from mlemap.inline_xml import to_xml
from mlemap.maths.typesetter import Typesetter
from mlemap.run.figures import to_svg
from support import ROOT

AWKWARD_TEX = [
    r"\frac{\hat\theta_{i^2}}{\sqrt{x + \frac{1}{n}}} \ne \sum_{k=1}^n \not\in",
    r"\underbrace{a + b + c + d + e}_{\text{prior}} + \overline{xyz} \xrightarrow{n \to \infty}",
    r"\left(\begin{array}{c|c} 1 & 2 \\ \hline 3 & 4 \\ 5 & 6 \\ 7 & 8 \end{array}\right)",
    r"\boxed{\color{red}{x} + \cancel{y}} \text{先验}",
]


def assert_alike(browser, original, ours):
    with browser.new_context(device_scale_factor=3) as context:
        page, pictures = context.new_page(), []
        for drawing in (original, ours):
            page.set_content(f'<div class="md-typeset">{drawing}</div>')
            page.add_style_tag(path=ROOT / "docs/assets/book.css")
            page.add_style_tag(content="svg { stroke-linejoin: round }")
            pictures.append(plt.imread(io.BytesIO(page.locator("svg").first.screenshot()))[..., :3])
    assert pictures[0].min() == 0
    # An edge may move by part of a pixel; a stroke that is lost or moved may not.
    assert abs(uniform_filter(pictures[0] - pictures[1], (3, 3, 1))).max() < 0.3


@pytest.mark.parametrize("tex", AWKWARD_TEX)
def test_a_formula(browser, tex):
    typesetter = Typesetter()
    (answer,) = typesetter.mathjax.ask([(tex, True)])
    (formula,) = typesetter.typeset([(tex, True)])
    typesetter.mathjax.close()
    drawings = answer["svg"], to_xml(formula.svg)
    assert_alike(browser, *(f'<p class="arithmatex">{drawing}</p>' for drawing in drawings))


def test_a_figure(browser):
    figure, axes = plt.subplots(figsize=(5, 3), layout="constrained")
    x, y = np.random.default_rng(0).uniform(size=(2, 30))
    axes.plot(x, y, "o", color="red", markerfacecolor="none", label=r"$\sqrt{\hat p}$")
    axes.scatter(y, x, marker="^", color="blue", alpha=0.5)
    axes.scatter(x / 2, y, s=100 * x, color="green")
    axes.scatter(x, y / 2, c=["red", "blue"] * 15, edgecolors="green")
    axes.bar(0.7, 0.8, 0.1, hatch="//", fill=False)
    axes.text(0.4, 0.4, "slanted", rotation=30, color="blue", size=20)
    axes.set(xlim=(0.1, 0.9), ylabel=r"$\frac{a}{b}$")
    axes.legend()
    ours = to_svg(figure, "any")  # first, as it settles the layout for both
    original = io.StringIO()
    figure.savefig(original, format="svg", transparent=True)
    plt.close(figure)
    size = '<svg width="360pt" height="216pt" style="--paper: white"'
    assert_alike(browser, original.getvalue(), ours.replace("<svg", size, 1))
