"""The snippets folder: each snippet's program in each language, and its run."""

import re
from concurrent.futures import Future, wait
from pathlib import Path
from typing import Any

from mlemap.editions import ORIGINAL, PREFIXES
from mlemap.errors import BookError
from mlemap.files import read_text, read_toml
from mlemap.run.labels import translate_figures
from mlemap.run.pool import Pool
from mlemap.run.program import Program, Run
from mlemap.run.translation import translate_source

RECIPES = "recipes"  # the snippets in <name>/ run as if recipes/<name>.py had been pasted first
IMPORT = re.compile(r"^(?:from|import) ([\w.]+)", re.MULTILINE)
PRINTED_NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?")


class Snippets:
    """Names are like "mle/balls". A snippet runs again only when its program changes."""

    def __init__(self, folder: Path, seconds: float) -> None:
        self.folder = folder
        sources = "\n".join(read_text(self.path(name)) for name in self.names())
        self.pool = Pool(libraries=sorted(set(IMPORT.findall(sources))))
        self.refresh(seconds)

    def names(self) -> list[str]:
        return sorted(f"{path.parent.name}/{path.stem}" for path in self.folder.glob("*/[!.]*.py"))

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.py"

    def refresh(self, seconds: float) -> None:
        """Read the folder again, and start whatever has changed, with this time limit."""
        self.translated_figures: dict[tuple[str, str], dict[str, str]] = {}
        self.programs: dict[tuple[str, str], Program] = {}
        self.errors: dict[tuple[str, str], str] = {}  # reported on the pages that they spoil
        for language in PREFIXES:
            for name in self.names():
                try:
                    self.programs[name, language] = self.program(name, language)
                except BookError as error:
                    self.errors[name, language] = str(error)
        self.pool.run_only(list(self.programs.values()), seconds)

    def program(self, name: str, language: str) -> Program:
        group, stem = name.split("/")
        has_recipe = self.path(f"{RECIPES}/{group}").exists()
        recipe = self.program(f"{RECIPES}/{group}", language).source if has_recipe else ""
        path, source = f"snippets/{name}.py", read_text(self.path(name))
        if language == ORIGINAL:
            return Program(path, source, recipe, is_diagram=group == "diagrams")
        table = dict(self.translations(name, language))
        table.pop("figure", None)
        try:
            return Program(path, translate_source(source, table), recipe, is_translation=True)
        except SyntaxError as error:
            raise BookError(f"{path}: SyntaxError: {error}") from None
        except (BookError, TypeError) as error:  # or an entry of the wrong type
            raise BookError(f"snippets/{group}/{language}.toml: [{stem}] {error}") from None

    def translations(self, name: str, language: str) -> dict[str, Any]:
        group, stem = name.split("/")
        file = self.folder / group / f"{language}.toml"
        return read_toml(file).get(stem, {}) if file.exists() else {}

    def figures(self, name: str, language: str) -> dict[str, str]:
        """The SVG of each cell that draws."""
        figures = self.result(name, ORIGINAL).figures
        if language == ORIGINAL:
            return figures
        if (name, language) in self.translated_figures:
            return self.translated_figures[name, language]
        table = self.translations(name, language).get("figure", {})
        try:
            self.translated_figures[name, language] = translate_figures(figures, table)
        except BookError as error:
            group, stem = name.split("/")
            raise BookError(f"snippets/{group}/{language}.toml: [{stem}.figure] {error}") from None
        return self.translated_figures[name, language]

    def result(self, name: str, language: str) -> Run:
        """Waits for the run. A translation must print the same numbers as the original."""
        languages = [ORIGINAL, language]
        while wait([self.future(name, each) for each in languages], timeout=1).not_done:
            self.refresh(self.pool.seconds)  # the author may be correcting an endless loop
        original, wanted = (self.finished_run(name, each) for each in languages)
        if wanted is not original and printed_numbers(wanted) != printed_numbers(original):
            raise BookError(
                f"snippets/{name}.py prints other numbers with {language}.toml. Mend the "
                "translation, or seed the randomness.\n"
                + "".join([*original.outputs.values(), *wanted.outputs.values()])
            )
        return wanted

    def check_all(self, language: str) -> None:
        """Raise if any snippet fails, even one that no page shows yet."""
        for name in self.names():
            self.result(name, language)
            self.figures(name, language)

    def future(self, name: str, language: str) -> Future[Run]:
        if (name, language) in self.errors:
            raise BookError(self.errors[name, language])
        if (name, language) not in self.programs:
            raise BookError(f'unknown snippet {name!r}: name one in snippets/ as "mle/balls"')
        return self.pool.runs[self.programs[name, language]]

    def finished_run(self, name: str, language: str) -> Run:
        future = self.future(name, language)
        if error := future.exception():
            note = "" if language == ORIGINAL else f", with {language}.toml"
            raise BookError(f"snippets/{name}.py{note}: {error}")
        return future.result()


def printed_numbers(run: Run) -> list[list[str]]:
    """Those of each cell, sorted, since a language may say them in another order."""
    return [sorted(PRINTED_NUMBER.findall(output)) for output in run.outputs.values()]
