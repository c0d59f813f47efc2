"""Ties a test to the TeX that it vouches for, and holds what those tests share."""

import functools
import re

import numpy as np
import sympy as sp
from scipy.optimize import minimize_scalar

from support import EDITIONS, display_formulas, markdown

a, b, c, k, m, n, p, mu, sigma, tau, theta = sp.symbols(
    "a b c k m n p mu sigma tau theta", positive=True
)
xs = sp.symbols("x1:5", real=True)  # a sample of four stands in for any sample
x_bar = sum(xs) / 4
half = sp.Rational(1, 2)
FEED = np.repeat([-2, -1, 0, 1, 2], 2)  # the chapters' ten plants
GROWTH = np.array([-5, -3, -3, -1, -1, 1, 1, 3, 3, 5])


def vouches(page, *formulas):
    """Fail the test unless both editions of the page still display each formula."""

    def decorate(test):
        @functools.wraps(test)
        def checked(*arguments, **options):
            for language in EDITIONS:
                for tex in formulas:
                    found = tex in display_formulas(page, language)
                    assert found, f"docs/{language}/{page}.md does not display exactly $${tex}$$"
            test(*arguments, **options)

        return checked

    return decorate


def in_a_row(page, *formulas):
    """Whether one line of the page holds exactly these inline formulas, in both editions."""
    pages = (markdown(page, language).splitlines() for language in EDITIONS)
    return all(
        list(formulas) in [re.findall(r"\$(.+?)\$", line) for line in lines] for lines in pages
    )


def same(first, *others):
    return all(sp.simplify(sp.expand_log(first - other, force=True)) == 0 for other in others)


def stationary(function, variable):
    (point,) = sp.solve(sp.simplify(sp.diff(function, variable)), variable, check=False)
    return point


def peak(function, low=0, high=1):
    options = {"xatol": 1e-10}
    return minimize_scalar(lambda x: -function(x), bounds=(low, high), options=options).x


def seeded(count=10):
    return map(np.random.default_rng, range(count))
