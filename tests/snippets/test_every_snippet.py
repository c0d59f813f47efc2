"""What holds for all snippets: they run as pasted, a page shows them, and a test checks them."""

import ast
import re

import pytest

from support import (
    AGG_WARNING,
    PAGES,
    RECIPES,
    ROOT,
    SNIPPETS,
    markdown,
    python,
    recipe_for,
    source,
)

UNSHOWN = ("diagrams/", "answers/")


@pytest.mark.parametrize("name", SNIPPETS)
def test_runs_to_its_end_in_a_fresh_interpreter(name, tmp_path):
    pasted, recipe = tmp_path / "pasted.py", source(recipe_for(name)) if recipe_for(name) else ""
    pasted.write_text(f"{recipe}\n{source(name)}\nprint('the end')\n", encoding="utf-8")
    # With a display, Linux warns about plt.show() as macOS and Windows do.
    flags = ["-I", "-W", "error", "-W", f"ignore:{AGG_WARNING}"]
    done = python(*flags, pasted, cwd=tmp_path, DISPLAY=":0")
    assert done.returncode == 0, done.stdout
    is_silent = name in RECIPES or name.startswith(UNSHOWN)
    assert done.stdout == "the end\n" if is_silent else done.stdout.endswith("\nthe end\n")
    assert [path.name for path in tmp_path.iterdir()] == ["pasted.py"]


@pytest.mark.parametrize("name", SNIPPETS)
def test_stands_alone(name):
    imported = set(re.findall(r"^\s*(?:from|import) (\w+)", source(name), re.MULTILINE))
    standard = {"collections", "fractions", "functools", "math", "typing", "unittest"}
    assert imported <= standard | {"matplotlib", "numpy", "pandas", "scipy", "sklearn"}


def test_a_page_shows_every_snippet_and_every_cell():
    book = "".join(markdown(page) for page in PAGES)
    wanted = []
    for name in SNIPPETS:
        cells = re.findall(r"^# %% (\S+)", source(name), re.MULTILINE)
        whole = f'recipe("{name.split("/")[1]}")' if name in RECIPES else f'example("{name}")'
        whole = f'("{name}", ' if name.startswith(UNSHOWN) else whole  # any macro
        wanted += [f'cell("{name}", "{cell}")' for cell in cells] or [whole]
    assert [call for call in wanted if call not in book] == []


def test_every_snippet_has_a_test_with_an_assertion():
    checked = {name for name in SNIPPETS if name.startswith("answers/")}  # in pages/test_answers.py
    for path in ROOT.glob("tests/snippets/test_*.py"):
        for node in ast.parse(path.read_bytes()).body:
            is_test = isinstance(node, ast.FunctionDef) and node.name.startswith("test_")
            if is_test and any(isinstance(child, ast.Assert) for child in ast.walk(node)):
                checked |= set(re.findall(r"snippet\('(.*?)'\)", ast.unparse(node)))
    assert set(SNIPPETS) - checked == set(), "write a test in tests/snippets/ for each"
