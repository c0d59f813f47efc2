"""Tells MkDocs about the book. Each edition is an ordinary build of its own folder in docs/."""

import html
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler, write_file

from mlemap import deno, search
from mlemap.editions import ORIGINAL, read_editions
from mlemap.errors import BookError
from mlemap.maths.typesetter import Typesetter
from mlemap.pages.article import read_article
from mlemap.pages.macros import Macros
from mlemap.pages.notebook import notebook
from mlemap.pages.web import web_page
from mlemap.plugin.edition_setup import add_assets, add_pdfs, add_untranslated_pages, configure
from mlemap.plugin.undocumented import build_translation, use_our_search_worker
from mlemap.run.snippets import Snippets

log = logging.getLogger("mkdocs")


class Options(base.Config):
    snippet_seconds = config_options.Type((int, float), default=60)
    pdf_dir = config_options.Optional(config_options.Type(str))  # where `mlemap pdf` wrote


class BookPlugin(BasePlugin[Options]):
    """MkDocs keeps a plugin that has on_startup, so one instance and its caches serve all builds.

    The English build ends by starting the next edition's, which calls every hook from on_config
    onwards again. self.edition is the one being built.
    """

    def on_startup(self, *, command: str, dirty: bool) -> None:
        if dirty:
            raise PluginError("--dirty would keep stale numbers. Unchanged snippets never rerun.")
        self.serving = command == "serve"
        self.typesetter = Typesetter()
        self.snippets: Snippets | None = None  # until on_config says where they are
        self.warnings = CountHandler(level=logging.WARNING)
        log.addHandler(self.warnings)
        log.setLevel(min(log.getEffectiveLevel(), logging.WARNING))  # -q must not hide a bad link
        logging.getLogger("mkdocs.mkdocs-jupyter").setLevel(logging.WARNING)

    def on_shutdown(self) -> None:
        self.typesetter.mathjax.close()
        if self.snippets:
            self.snippets.pool.close()

    def on_config(self, config: MkDocsConfig) -> None:
        docs, language = Path(config.docs_dir).parent, Path(config.docs_dir).name
        with stopping_the_build():
            self.editions = read_editions(docs)
            self.edition = self.editions[language]
            if not self.snippets:
                self.snippets = Snippets(docs.parent / "snippets", self.config.snippet_seconds)
            elif language == ORIGINAL:  # a live reload
                self.snippets.refresh(self.config.snippet_seconds)
            self.macros = Macros(self.snippets, language)
            deno.download()
        self.section_words: dict[str, Any] = {}
        configure(config, self.edition, self.editions)

    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        with stopping_the_build():
            add_assets(files, config)
            if self.config.pdf_dir:
                add_pdfs(files, config, Path(self.config.pdf_dir), self.edition)
        add_untranslated_pages(files, config, self.editions.values())

    def on_env(self, env: jinja2.Environment, *, files: Files, **_: Any) -> None:
        """Every page has been read by now, and no file copied."""
        text = "".join(file.content_string for file in files.documentation_pages())
        settings = search.settings(self.edition, self.section_words, text)
        use_our_search_worker(files, self.edition, settings)
        env.bytecode_cache = jinja2.FileSystemBytecodeCache()  # every build compiles the theme

    def on_page_content(self, content: str, *, page: Page, **_: Any) -> str:
        """An error stops a build; under `serve` it takes its page's place until the next save."""
        try:
            return self.write_both_forms(content, page)
        except BookError as error:
            path = f"docs/{self.edition.language}/{page.file.src_uri}"
            message = error.located(path, page.file.content_string)
            if not self.serving:
                raise PluginError(message) from None
            log.error(message)
            return f'<pre class="build-error">{html.escape(message)}</pre>'

    def write_both_forms(self, content: str, page: Page) -> str:
        """Save the downloads, and return the web page. Each uses up an article of its own."""
        if (page.markdown or "").startswith("---"):
            raise BookError("the front matter is not valid YAML; quote any text with a colon")
        words = self.edition.strings["notebook"]
        if download := notebook(read_article(content, self.macros), page.canonical_url, words):
            name = page.meta["notebook"] = f"{page.file.name}.ipynb"
            write_beside(page, name, download)
        web = web_page(read_article(content, self.macros), self.edition, self.typesetter)
        for name, svg in web.figures.items():
            write_beside(page, name, svg)
        retitle(page, web.headings)
        self.section_words |= search.section_words(page.url, web, page.meta.get("keywords", {}))
        return web.html

    @event_priority(-100)  # the editions share their plugins, so search must have finished
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        language = self.edition.language
        if not self.serving:
            with stopping_the_build():
                self.macros.snippets.check_all(language)
            if self.warnings.get_counts():
                raise PluginError(f"The warnings above, about docs/{language}/, stop the build.")
        if language == ORIGINAL:
            for edition in self.editions.values():
                if edition.language != ORIGINAL:
                    build_translation(edition, config)


@contextmanager
def stopping_the_build() -> Iterator[None]:
    try:
        yield
    except BookError as error:
        raise PluginError(str(error)) from None


def write_beside(page: Page, name: str, text: str) -> None:
    write_file(text.encode(), str(Path(page.file.abs_dest_path).with_name(name)))


def retitle(page: Page, headings: dict[str, str]) -> None:
    """MkDocs took the titles while their formulas were still TeX."""
    entries = list(page.toc)
    while entries:
        entry = entries.pop()
        title = html.escape(headings[entry.id], quote=False)
        if page.title == entry.title:
            page.title = title
        entry.title = title
        entries += entry.children
