"""The settings and files that make one edition a whole MkDocs site."""

import logging
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from mlemap.editions import Edition
from mlemap.errors import BookError
from mlemap.scripts import SEARCH_WORKER, scripts

log = logging.getLogger("mkdocs")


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
    config.theme.dirs.insert(0, str(Path(__file__).parents[1] / "theme"))
    book_url = (config.site_url or "").removesuffix(edition.prefix)
    book_path = urlsplit(book_url).path or "/"
    config.extra["scope"] = book_path  # so that the editions share the reader's choice of theme
    # The rest is for our templates.
    config.extra |= {"edition": edition, "editions": editions.values()}
    config.extra |= {"book_url": book_url, "book_path": book_path}


def add_assets(files: Files, config: MkDocsConfig) -> None:
    """docs/assets lies outside each edition's folder, since all of them use it."""
    docs = Path(config.docs_dir).parent
    for path in sorted(docs.glob("assets/**/[!.]*.*")):
        if path.suffix != ".js":
            uri = path.relative_to(docs).as_posix()
            files.append(File(uri, str(docs), config.site_dir, config.use_directory_urls))
    for name, script in scripts(docs / "assets").items():
        if name != SEARCH_WORKER:
            files.append(File.generated(config, f"assets/{name}", content=script))


def add_pdfs(files: Files, config: MkDocsConfig, folder: Path, edition: Edition) -> None:
    """The pages link to the PDFs only in a build that carries them."""
    for name in edition.pdf_names.values():
        if not (folder / name).is_file():
            raise BookError(f"PDF_DIR has no {name}. Run `mlemap pdf -d {folder}` first.")
        files.append(File(name, str(folder.resolve()), config.site_dir, config.use_directory_urls))
    config.extra["pdfs"] = edition.pdf_names


def add_untranslated_pages(files: Files, config: MkDocsConfig, editions: Iterable[Edition]) -> None:
    """Warn of a page that only another edition has. A stand-in lets `serve` show the draft."""
    for other in editions:
        for path in sorted(other.folder.rglob("[!.]*.md")):
            uri = path.relative_to(other.folder).as_posix()
            if uri not in files.src_uris:
                missing = f"docs/{Path(config.docs_dir).name}/{uri} is missing"
                log.warning(f"{missing}: translate docs/{other.language}/{uri}")
                files.append(File.generated(config, uri, content=f"{missing}."))
