"""The book's languages: where each is on the site, and the words of its interface."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mlemap.files import read_toml

PREFIXES = {"en": "", "zh": "zh/"}  # each edition's folder in docs/, and its place on the site
ORIGINAL = "en"  # the language of the snippets and of mkdocs.yml


@dataclass(frozen=True)
class Edition:
    language: str
    folder: Path
    strings: dict[str, Any]

    @property
    def prefix(self) -> str:
        return PREFIXES[self.language]

    @property
    def pdf_names(self) -> dict[str, str]:
        return {
            "book": f"from-likelihood-to-prior.{self.language}.pdf",
            "problems": f"from-likelihood-to-prior-problems.{self.language}.pdf",
        }

    def outline(self, entry: Any) -> Any:
        """The `nav` of mkdocs.yml, with its titles in this language."""
        if isinstance(entry, str):
            return entry
        if isinstance(entry, list):
            return [self.outline(item) for item in entry]
        titles = self.strings["sections"]
        return {titles.get(title, title): self.outline(item) for title, item in entry.items()}


def read_editions(docs: Path) -> dict[str, Edition]:
    return {
        language: Edition(language, docs / language, read_toml(docs / language / "strings.toml"))
        for language in PREFIXES
    }
