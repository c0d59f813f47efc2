"""No display formula escapes: it has a test, or it is a sum for test_arithmetic.py, or a definition."""

import ast

from arithmetic import is_a_sum
from support import PAGES, ROOT, display_formulas

DEFINITIONS = {
    ("mle", r"\hat\theta_{\mathrm{MLE}} = \operatorname*{arg\,max}_\theta P(D \mid \theta)"),
    ("erm", r"w \leftarrow w - \eta\,\hat R'(w)"),
    ("erm", r"R(f) = \operatorname{E}\bigl[\operatorname{loss}(y, f(x))\bigr]"),
    ("erm", r"\hat R(f) = \frac{1}{n}\sum_{i=1}^n \operatorname{loss}(y_i, f(x_i))"),
    (
        "srm",
        r"\hat w_{\mathrm{SRM}} = \operatorname*{arg\,min}_w \bigl[\hat R(w) + \lambda J(w)\bigr]",
    ),
}


def test_every_display_formula_is_vouched_for_or_is_a_definition():
    quoted = set()
    for path in ROOT.glob("tests/formulas/test_*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "vouches":
                page, *formulas = map(ast.literal_eval, node.args)
                quoted |= {(page, tex) for tex in formulas}
    displayed = {
        (page, tex) for page in PAGES for tex in display_formulas(page) if not is_a_sum(tex)
    }
    assert displayed - quoted == DEFINITIONS, "quote it in @vouches, or add it to DEFINITIONS"
