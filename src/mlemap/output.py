"""Puts a site or the PDFs into a reader's folder, and replaces only what an earlier run wrote."""

import hashlib
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from mlemap.errors import BookError

MANIFEST = ".mlemap-site"  # a line for each file that a build wrote: its name, a tab, its digest
PDF_MANIFEST = ".mlemap-pdf"


def claim(folder: Path) -> None:
    """Mark the folder as a site's before building, so that an interrupted build can be redone."""
    folder.mkdir(parents=True, exist_ok=True)
    visible = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    if visible and not (folder / MANIFEST).exists():
        raise BookError(f"{visible[0]} is not from a build. Name a new or empty folder.")
    (folder / MANIFEST).touch()


def replace_site(folder: Path, built: Path) -> None:
    """`folder` must have been claimed. A file of the site is overwritten even if edited."""
    old = read_manifest(folder / MANIFEST)
    files = sorted(path for path in built.rglob("*") if path.is_file())
    new = {path.relative_to(built).as_posix(): digest(path) for path in files}
    for name in sorted(new.keys() - old.keys()):
        if (folder / name).exists():
            raise BookError(f"building would overwrite {folder / name}. Move it, and build again.")
    write_manifest(folder / MANIFEST, old | new)  # first, in case the copying is interrupted
    shutil.copytree(built, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for name in old.keys() - new.keys():
        path = folder / name
        if path.is_file() and digest(path) == old[name]:
            path.unlink()
            with suppress(OSError):  # unless it holds something else
                path.parent.rmdir()
    write_manifest(folder / MANIFEST, new)


def claim_pdfs(folder: Path, names: Iterable[str]) -> None:
    """A reader may have written notes in a PDF, so only an untouched one gives way."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / PDF_MANIFEST).touch()
    ours = read_manifest(folder / PDF_MANIFEST)
    for path in (folder / name for name in names):
        if path.exists() and digest(path) != ours.get(path.name):
            raise BookError(f"printing would overwrite {path}. Move it, or name another folder.")


def replace_pdfs(folder: Path, pdfs: dict[str, Path]) -> None:
    claim_pdfs(folder, pdfs)
    digests = read_manifest(folder / PDF_MANIFEST)
    for name, pdf in pdfs.items():
        shutil.copyfile(pdf, folder / name)
        digests[name] = digest(pdf)
        write_manifest(folder / PDF_MANIFEST, digests)


def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def read_manifest(manifest: Path) -> dict[str, str]:
    lines = manifest.read_text(encoding="utf-8").splitlines()
    return {name: digest for name, _, digest in (line.partition("\t") for line in lines)}


def write_manifest(manifest: Path, digests: dict[str, str]) -> None:
    draft = manifest.with_suffix(".new")
    draft.write_text("".join(f"{name}\t{digests[name]}\n" for name in digests), encoding="utf-8")
    draft.replace(manifest)
