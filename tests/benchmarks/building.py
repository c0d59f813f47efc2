"""Times a cold build, live reload, and a book ten times as long, on copies of the book.

Run: uv run python tests/benchmarks/building.py (memory is reported on Linux and macOS)
"""

import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from little_book import live
from support import EDITIONS, PAGES, ROOT, SNIPPETS, python, recipe_for, source

BUILD = """
import subprocess, sys
subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q"], check=True)
if sys.platform != "win32":
    import resource
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(peak // (2**20 if sys.platform == "darwin" else 2**10), "MB in the largest process")
"""


def edit(path, pattern, replacement):
    path.write_text(re.sub(pattern, replacement, path.read_text("utf-8")), "utf-8")


def copy_of_book(folder, labs):
    for name in ("docs", "snippets"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "mkdocs.yml", folder)
    if not labs:
        for lab in list(folder.glob("**/labs")):
            shutil.rmtree(lab)
        edit(folder / "mkdocs.yml", r".*(Labs:|labs/).*\n", "")
        for page in folder.glob("docs/**/*.md"):
            edit(page, r"\]\([./]*labs/.*?\)", "]")
    return folder


def multiply(book, times):
    """More pages, each with snippets of its own."""
    pages = [page for page in PAGES if not page.startswith("labs/")]
    snippets = list((book / "snippets").iterdir())
    for copy in range(1, times):
        for folder in filter(Path.is_dir, snippets):
            shutil.copytree(folder, book / "snippets" / f"{copy}-{folder.name}")
        for recipe in (ROOT / "snippets/recipes").glob("*.py"):
            shutil.copy(recipe, book / "snippets/recipes" / f"{copy}-{recipe.name}")
        tables = (ROOT / "snippets/recipes/zh.toml").read_text("utf-8")
        with open(book / "snippets/recipes/zh.toml", "a", encoding="utf-8") as file:
            file.write(re.sub(r"(?m)^\[", f"[{copy}-", tables))
        for page in pages:
            edit(book / "mkdocs.yml", "nav:\n", f"nav:\n  - copy{copy}/{page}.md\n")
            for language in EDITIONS:
                path = book / "docs" / language / f"copy{copy}" / f"{page}.md"
                path.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(book / "docs" / language / f"{page}.md", path)
                edit(path, r'(\{\{ (?!recipe)\w+\(")', rf"\g<1>{copy}-")


def timed(label, action):
    start = time.perf_counter()
    note = action()
    seconds = time.perf_counter() - start
    print(f"{label:46} {seconds:6.1f} s  {note or ''}", flush=True)
    return seconds


def succeed(*arguments, cwd):
    done = python(*arguments, cwd=cwd)
    assert done.returncode == 0, done.stdout
    return done.stdout.strip()


def main(folder):
    whole, short = copy_of_book(folder / "whole", True), copy_of_book(folder / "short", False)

    def run_each():
        for name in SNIPPETS:
            if not name.startswith("labs/"):
                recipe = source(recipe_for(name)) if recipe_for(name) else ""
                (folder / "pasted.py").write_text(f"{recipe}\n{source(name)}", "utf-8")
                succeed("pasted.py", cwd=folder)

    fresh = timed("one fresh interpreter per snippet, labs aside", run_each)
    cold = timed("cold build, labs aside", lambda: succeed("-c", BUILD, cwd=short))
    full = timed("cold build", lambda: succeed("-c", BUILD, cwd=whole))
    reloads = []
    with live(whole) as wait_for:
        wait_for("Maximum likelihood", "mle/")
        for file in ("docs/en/mle.md", "snippets/mle/balls.py"):

            def save_and_read(file=file):
                edit(whole / file, "maximum likelihood estimate", f"edited in {file[:4]}")
                wait_for(f"edited in {file[:4]}", "mle/")

            reloads.append(timed(f"live reload after editing {file}", save_and_read))
    multiply(short, 10)
    tenfold = timed("ten times the pages and snippets", lambda: succeed("-c", BUILD, cwd=short))
    print(f"fresh / cold {fresh / cold:.1f}; reload / cold {max(reloads) / full:.2f};", end=" ")
    print(f"tenfold / cold {tenfold / cold:.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
