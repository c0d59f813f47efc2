"""The two uses of MkDocs and Material that they do not document. Check both on an upgrade."""

import json
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from mlemap.editions import Edition
from mlemap.scripts import SEARCH_WORKER, scripts


def build_translation(edition: Edition, original: MkDocsConfig) -> None:
    """MkDocs has no editions, and one command must make them all."""
    config = load_config(
        original.config_file_path,
        docs_dir=str(edition.folder),
        site_dir=str(Path(original.site_dir, edition.prefix)),
        site_url=original.site_url and original.site_url + edition.prefix,
    )
    build(config)


def use_our_search_worker(files: Files, edition: Edition, settings: dict[str, Any]) -> None:
    """Material's worker has no synonyms or spelling, and no setting replaces it."""
    ours = scripts(edition.folder.parent / "assets")[SEARCH_WORKER]
    (theirs,) = (file for file in files.javascript_files() if "/workers/search." in file.src_uri)
    header = f"globalThis.searchSettings = {json.dumps(settings, ensure_ascii=False)};"
    theirs.content_string = f"{header}\n{ours}"
