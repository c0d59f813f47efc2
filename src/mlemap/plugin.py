"""Tells MkDocs about the book. Each edition is an ordinary build of its own folder in docs/."""

import html
import json
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.commands.build import build
from mkdocs.config import base, config_options, load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler, write_file

from mlemap import deno
from mlemap.editions import ORIGINAL, Edition, read_editions
from mlemap.errors import BookError
from mlemap.maths.typesetter import Typesetter
from mlemap.pages.article import read_article
from mlemap.pages.macros import Macros
from mlemap.pages.notebook import notebook
from mlemap.pages.web import web_page
from mlemap.run.snippets import Snippets

log = logging.getLogger("mkdocs")


class Options(base.Config):
    snippet_seconds = config_options.Type((int, float), default=60)


class BookPlugin(BasePlugin[Options]):
    """One instance serves every edition and every live reload, so its caches last."""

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
                self.snippets.refresh()
            self.macros = Macros(self.snippets, language)
            deno.download()
        configure(config, self.edition, self.editions)

    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        with stopping_the_build():
            add_assets(files, config)
        use_our_search_worker(files, self.edition)
        add_untranslated_pages(files, config, self.editions.values())

    def on_page_content(self, content: str, *, page: Page, **_: Any) -> str:
        """An error stops a build; under `serve` it takes its page's place until the next save."""
        try:
            return self.finish(content, page)
        except BookError as error:
            path = f"docs/{self.edition.language}/{page.file.src_uri}"
            message = error.located(path, page.file.content_string)
            if not self.serving:
                raise PluginError(message) from None
            log.error(message)
            return f'<pre class="build-error">{html.escape(message)}</pre>'

    def finish(self, content: str, page: Page) -> str:
        if (page.markdown or "").startswith("---"):
            raise BookError("the front matter is not valid YAML; quote any text with a colon")
        if download := notebook(read_article(content, self.macros), page.canonical_url):
            name = page.meta["notebook"] = f"{page.file.name}.ipynb"
            write_file(download.encode(), str(Path(page.file.abs_dest_path).with_name(name)))
        web = web_page(read_article(content, self.macros), self.edition, self.typesetter)
        retitle(page, web.headings)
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


def build_translation(edition: Edition, original: MkDocsConfig) -> None:
    """Undocumented use 1 of 2: MkDocs has no editions, and one command must make them all."""
    config = load_config(
        original.config_file_path,
        docs_dir=str(edition.folder),
        site_dir=str(Path(original.site_dir, edition.prefix)),
        site_url=original.site_url and original.site_url + edition.prefix,
    )
    build(config)


def use_our_search_worker(files: Files, edition: Edition) -> None:
    """Undocumented use 2 of 2: Material's worker has no synonyms, and no setting replaces it."""
    ours = files.src_uris["assets/search.js"]
    files.remove(ours)
    synonyms = json.dumps(edition.strings["synonyms"])
    (theirs,) = (file for file in files.javascript_files() if "/workers/search." in file.src_uri)
    theirs.content_string = f"globalThis.synonyms = {synonyms};\n{ours.content_string}"


def configure(config: MkDocsConfig, edition: Edition, editions: dict[str, Edition]) -> None:
    """What the edition would say in a mkdocs.yml of its own."""
    strings = edition.strings
    config.site_name = strings["title"]
    config.copyright = strings["footer"]
    config.nav = edition.outline(config.nav)
    config.mdx_configs["toc"]["permalink_title"] = strings["permalink"]
    config.theme["language"] = edition.language
    for palette in config.theme["palette"]:
        palette["toggle"]["name"] = strings["theme_switch"][palette["scheme"]]
    config.theme.dirs.insert(0, str(Path(__file__).parent / "theme"))
    book_url = (config.site_url or "").removesuffix(edition.prefix)
    config.extra["scope"] = urlsplit(book_url).path or "/"  # the editions share a choice of theme
    config.extra |= {"edition": edition, "editions": editions.values(), "book_url": book_url}


def add_assets(files: Files, config: MkDocsConfig) -> None:
    """docs/assets lies outside each edition's folder, since all of them use it."""
    docs = Path(config.docs_dir).parent
    for path in sorted(docs.glob("assets/**/[!.]*.*")):
        uri = path.relative_to(docs).as_posix()
        file = File(uri, str(docs), config.site_dir, config.use_directory_urls)
        if uri.startswith("assets/widgets/npm/"):
            file.content_string = deno.bundle(str(path), file.content_string)
        files.append(file)


def add_untranslated_pages(files: Files, config: MkDocsConfig, editions: Iterable[Edition]) -> None:
    """Warn of a page that only another edition has. A stand-in lets `serve` show the draft."""
    for other in editions:
        for path in sorted(other.folder.rglob("[!.]*.md")):
            uri = path.relative_to(other.folder).as_posix()
            if uri not in files.src_uris:
                missing = f"docs/{Path(config.docs_dir).name}/{uri} is missing"
                log.warning(f"{missing}: translate docs/{other.language}/{uri}")
                files.append(File.generated(config, uri, content=f"{missing}."))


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
