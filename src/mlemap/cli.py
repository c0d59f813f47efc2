"""The `mlemap` command: serves, builds or prints the book that is installed with the package."""

import argparse
import os
import socket
import sys
import tempfile
from pathlib import Path

from mkdocs.__main__ import cli as mkdocs
from mkdocs.config import load_config

from mlemap.editions import read_editions
from mlemap.errors import BookError
from mlemap.output import claim, claim_pdfs, replace_pdfs, replace_site
from mlemap.pdf import print_edition
from mlemap.pdf.browser import check_browser


def config_file() -> str:
    """A wheel carries the book inside the package; an editable install has it in the checkout."""
    package = Path(__file__).parent
    book = package / "book" if (package / "book").is_dir() else package.parents[1]
    return str(book / "mkdocs.yml")


def serve(address: str) -> None:
    host, _, port = address.rpartition(":")
    try:  # MkDocs would find out only after the build
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host.strip("[]"), int(port)), family=family).close()
    except (OSError, ValueError, OverflowError) as error:
        raise BookError(f"cannot serve at {address}: {error}. Try -a 127.0.0.1:8001") from None
    mkdocs(["serve", "-f", config_file(), "-a", address])


def build_in(scratch: str) -> Path:
    """MkDocs empties the folder that it builds in, so that is never the reader's."""
    site = Path(scratch, "site")
    try:
        mkdocs(["build", "--strict", "-f", config_file(), "-d", str(site)])
    except SystemExit as end:  # its command always exits, and has said why if it failed
        if end.code:
            raise
    return site


def build(folder: Path) -> None:
    claim(folder)
    with tempfile.TemporaryDirectory() as scratch:
        replace_site(folder, build_in(scratch))
    print(f"The book is in {folder}")


def pdf(folder: Path) -> None:
    os.environ.pop("PDF_DIR", None)  # this build must not ask for the PDFs that it is to make
    config = load_config(config_file())
    editions = read_editions(Path(config.docs_dir).parent).values()
    with tempfile.TemporaryDirectory() as scratch:
        check_browser(Path(scratch))
        claim_pdfs(folder, [name for edition in editions for name in edition.pdf_names.values()])
        site = build_in(scratch)
        for edition in editions:
            replace_pdfs(folder, print_edition(site, edition, config["nav"]))
    print(f"The PDFs are in {folder}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="mlemap", description="From Likelihood to Prior")
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="read the book in a browser")
    serving.add_argument("-a", "--dev-addr", default="127.0.0.1:8000", metavar="HOST:PORT")
    building = commands.add_parser("build", help="write the site to a folder")
    building.add_argument("-d", "--site-dir", default="site", type=Path, metavar="DIR")
    printing = commands.add_parser("pdf", help="write the book and a problem sheet as PDFs")
    printing.add_argument("-d", "--pdf-dir", default="pdf", type=Path, metavar="DIR")
    arguments = parser.parse_args()
    try:
        if arguments.command == "serve":
            serve(arguments.dev_addr)
        elif arguments.command == "build":
            build(arguments.site_dir.expanduser().resolve())
        else:
            pdf(arguments.pdf_dir.expanduser().resolve())
    except (BookError, OSError) as error:
        sys.exit(f"mlemap: {error}")
