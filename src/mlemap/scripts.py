"""The scripts in docs/assets, as the site ships them: one file for each that a page asks for."""

from functools import lru_cache
from pathlib import Path

from mlemap import deno
from mlemap.files import read_text, read_toml

SEARCH_WORKER = "search/worker.js"


def scripts(assets: Path) -> dict[str, str]:
    """By their paths in `assets`."""
    widgets = [f"widgets/{name}.js" for name in read_toml(assets / "widgets/widgets.toml")]
    sources = tuple(read_text(path) for path in sorted(assets.rglob("[!.]*.js")))
    return bundled(assets, ("book.js", SEARCH_WORKER, *widgets), sources)


@lru_cache(maxsize=1)
def bundled(assets: Path, names: tuple[str, ...], sources: tuple[str, ...]) -> dict[str, str]:
    """`sources` only keys the cache, so that a live reload bundles again when one changes."""
    return dict(zip(names, deno.bundle([assets / name for name in names]), strict=True))
