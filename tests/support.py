"""Where the book is, and how a test reads a page or runs a snippet."""

import contextlib
import functools
import io
import os
import re
import runpy
import subprocess
import sys
import tomllib
import warnings
from pathlib import Path
from types import SimpleNamespace

os.environ |= {"MPLBACKEND": "Agg", "NO_MKDOCS_2_WARNING": "1"}
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the tests already run in parallel

ROOT = Path(__file__).parents[1]
EDITIONS = {"en": "", "zh": "zh/"}
SNIPPETS = sorted(f"{path.parent.name}/{path.stem}" for path in ROOT.glob("snippets/*/*.py"))
PAGES = sorted(
    {
        path.relative_to(ROOT / "docs" / language).with_suffix("").as_posix()
        for language in EDITIONS
        for path in (ROOT / "docs" / language).rglob("*.md")
    }
)
CHAPTERS = [
    *("probability", "two-schools", "mle", "map", "erm", "srm", "mle-and-map"),
    *("uncertainty", "beyond-the-mode", "choosing-a-prior", "without-a-belief"),
    *("naive-bayes", "hidden-variables", "language-models"),
]
RECIPES = [name for name in SNIPPETS if name.startswith("recipes/")]
SITE_URL = "http://localhost/course/"
AGG_WARNING = "FigureCanvasAgg is non-interactive"


def address(page, language="en"):
    return EDITIONS[language] + re.sub(r"index/$", "", f"{page}/")


ADDRESSES = [address(page, language) for page in PAGES for language in EDITIONS]


def markdown(page, language="en"):
    return (ROOT / "docs" / language / f"{page}.md").read_text(encoding="utf-8-sig")


def strings(language):
    return tomllib.loads((ROOT / "docs" / language / "strings.toml").read_text("utf-8-sig"))


def display_formulas(page, language="en"):
    found = re.findall(r"\$\$(.*?)\$\$", markdown(page, language), re.DOTALL)
    return [" ".join(tex.split()) for tex in found]


def recipe_for(name):
    """The recipe that a snippet assumes has been pasted, if there is one."""
    recipe = f"recipes/{name.split('/')[0]}"
    return recipe if recipe in SNIPPETS else None


def source(name):
    return (ROOT / "snippets" / f"{name}.py").read_text(encoding="utf-8-sig")


@functools.cache
def snippet(name):
    """The variables of the very file that readers copy, and what it `printed`."""
    import matplotlib.pyplot as plt

    pasted = vars(snippet(recipe_for(name))) if recipe_for(name) else {}
    with contextlib.redirect_stdout(io.StringIO()) as printed, warnings.catch_warnings():
        warnings.filterwarnings("ignore", AGG_WARNING)
        variables = runpy.run_path(str(ROOT / "snippets" / f"{name}.py"), pasted, "__main__")
    plt.close("all")
    return SimpleNamespace(**variables | {"printed": printed.getvalue()})


def printed_numbers(run):
    """The numbers in each line of a snippet's output."""
    number = r"-?\d+(?:\.\d+)?(?:e[-+]\d+)?"
    return [list(map(float, re.findall(number, line))) for line in run.printed.splitlines()]


def python(*arguments, cwd=ROOT, **env):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | env,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=600,
    )
