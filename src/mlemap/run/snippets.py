"""The snippets folder: each snippet's program in each language, and its run."""

import re
from concurrent.futures import wait
from contextlib import suppress
from pathlib import Path

from mlemap.editions import ORIGINAL, PREFIXES
from mlemap.errors import BookError
from mlemap.files import read_text, read_toml
from mlemap.run.pool import Pool
from mlemap.run.program import Program, Run
from mlemap.run.translation import translate_source

RECIPES = "recipes"  # the snippets in <name>/ run as if recipes/<name>.py had been pasted first
IMPORT = re.compile(r"^(?:from|import) ([\w.]+)", re.MULTILINE)
NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?")


class Snippets:
    """Names are like "mle/balls". A snippet runs again only when its program changes."""

    def __init__(self, folder: Path, seconds: float) -> None:
        self.folder = folder
        self.seconds = seconds  # the time limit of a run
        sources = "\n".join(read_text(self.path(name)) for name in self.names())
        self.pool = Pool(libraries=sorted(set(IMPORT.findall(sources))))
        self.refresh()

    def names(self) -> list[str]:
        return sorted(f"{path.parent.name}/{path.stem}" for path in self.folder.glob("*/[!.]*.py"))

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.py"

    def refresh(self) -> None:
        """Read the folder again, and start in the background whatever has changed."""
        self.programs: dict[tuple[str, str], Program] = {}
        for language in PREFIXES:
            for name in self.names():
                with suppress(BookError):  # run() reports it, on the pages that it spoils
                    self.programs[name, language] = self.program(name, language)
        self.pool.keep(list(self.programs.values()), self.seconds)

    def program(self, name: str, language: str) -> Program:
        page, stem = name.split("/")
        has_recipe = self.path(f"{RECIPES}/{page}").exists()
        recipe = self.program(f"{RECIPES}/{page}", language).source if has_recipe else ""
        path, source = f"snippets/{name}.py", read_text(self.path(name))
        if language == ORIGINAL:
            return Program(path, source, recipe)
        file = self.folder / page / f"{language}.toml"
        table = dict(read_toml(file).get(stem, {})) if file.exists() else {}
        labels = tuple(table.pop("figure", {}).items())
        try:
            return Program(path, translate_source(source, table), recipe, labels)
        except SyntaxError as error:
            raise BookError(f"{path}: SyntaxError: {error}") from None
        except BookError as error:
            raise BookError(f"snippets/{page}/{language}.toml: [{stem}] {error}") from None

    def run(self, name: str, language: str) -> Run:
        """Waits for the run. A translation must print the same numbers as the original."""
        original = self.result(name, ORIGINAL)
        if language == ORIGINAL:
            return original
        translated = self.result(name, language)
        for cell, output in original.outputs.items():
            other = translated.outputs[cell]
            if sorted(NUMBER.findall(output)) != sorted(NUMBER.findall(other)):
                raise BookError(
                    f"snippets/{name}.py prints other numbers with {language}.toml. Mend the "
                    f"translation, or seed the randomness.\n{output}\n{other}"
                )
        return translated

    def check_all(self, language: str) -> None:
        """Raise if any snippet fails, even one that no page shows yet."""
        for name in self.names():
            self.run(name, language)

    def result(self, name: str, language: str) -> Run:
        while (name, language) in self.programs:
            future = self.pool.runs[self.programs[name, language]]
            if not wait([future], timeout=1).done:
                self.refresh()  # the author may be correcting an endless loop
                continue
            if error := future.exception():
                note = "" if language == ORIGINAL else f", with {language}.toml"
                raise BookError(f"snippets/{name}.py{note}: {error}")
            return future.result()
        if name in self.names():
            self.program(name, language)  # raises what kept it out of self.programs
        raise BookError(f'unknown snippet {name!r}: name one in snippets/ as "mle/balls"')
