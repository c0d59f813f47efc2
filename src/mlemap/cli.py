"""The `mlemap` command: serves or builds the book that is installed with the package."""

import argparse
import socket
import sys
import tempfile
from pathlib import Path

from mkdocs.__main__ import cli as mkdocs

from mlemap.errors import BookError
from mlemap.output import claim, replace_site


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


def build(folder: Path) -> None:
    claim(folder)
    with tempfile.TemporaryDirectory() as scratch:  # MkDocs empties the folder that it builds in
        site = Path(scratch, "site")
        try:
            mkdocs(["build", "--strict", "-f", config_file(), "-d", str(site)])
        except SystemExit as end:  # its command always exits, and has said why if it failed
            if end.code:
                raise
        replace_site(folder, site)
    print(f"The book is in {folder}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="mlemap", description="From Likelihood to Prior")
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="read the book in a browser")
    serving.add_argument("-a", "--dev-addr", default="127.0.0.1:8000", metavar="HOST:PORT")
    building = commands.add_parser("build", help="write the site to a folder")
    building.add_argument("-d", "--site-dir", default="site", type=Path, metavar="DIR")
    arguments = parser.parse_args()
    try:
        if arguments.command == "serve":
            serve(arguments.dev_addr)
        else:
            build(arguments.site_dir.expanduser().resolve())
    except (BookError, OSError) as error:
        sys.exit(f"mlemap: {error}")
