"""Does the sums that a page writes in TeX, such as 11/12 \\approx 0.917."""

import math
import re

from sympy import E
from sympy.parsing import sympy_parser

GROUP = r"\{([^{}]*)\}"
NOTATION = (*sympy_parser.standard_transformations, sympy_parser.implicit_multiplication)
RELATION = re.compile(r"(=|\\approx)")
STATEMENT_END = re.compile(r"\\iff|\\q?quad|\\\\ (?!&=)|[,<>]|\\[lg]e\b")


def evaluate(tex):
    """None unless it is all numbers."""
    text = re.sub(r"\\log (\d+(?:\.\d+)?|\\frac\{\d+\}\{\d+\})", r"\\log(\1)", tex)
    text = re.sub(r"\\log(\\frac\{\d+\}\{\d+\})", r"\\log(\1)", text)
    while "{" in text:
        simpler = re.sub(rf"\\frac{GROUP}{GROUP}", r"((\1)/(\2))", text)
        simpler = re.sub(rf"(\\sqrt|\^){GROUP}", r"\1(\2)", simpler)
        if simpler == text:
            return None
        text = simpler
    text = text.replace(r"\times", "*").replace("^", "**")
    text = re.sub(r"\\(log|sqrt)", r" \1", text).strip()
    if not re.fullmatch(r"([\d.+\-*/() ]|log|sqrt|e(?=\*))+", text):
        return None
    return float(sympy_parser.parse_expr(text, {"e": E}, NOTATION))


def sums_in(tex):
    """Each pair of neighbouring sides that are both numbers, with the sign between them."""
    tex = re.sub(r"\\(begin|end)\{aligned\}", "", tex)
    for statement in STATEMENT_END.split(tex):
        parts = RELATION.split(re.sub(r"\\\\|&", "", statement))
        for left, sign, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            if evaluate(left) is not None and evaluate(right) is not None:
                yield left.strip(), sign, right.strip()


def holds(left, sign, right):
    """≈ means that the left side rounds to the digits shown on the right."""
    if sign == "=":
        return math.isclose(evaluate(left), evaluate(right), abs_tol=1e-12)
    decimals = len(right.partition(".")[2])
    return abs(evaluate(left) - evaluate(right)) <= 0.5 * 10**-decimals


def is_a_sum(tex):
    """Whether a formula is just a sum, perhaps led by the name of its result."""
    tex = re.sub(r"\\(begin|end)\{aligned\}|\\\\|&", "", tex)
    numbers = [evaluate(side) is not None for side in RELATION.split(tex)[::2]]
    return all(numbers[1:]) and sum(numbers) >= 2
