"""Runs the locked npm packages with Deno, which arrives as a Python dependency."""

import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from deno import find_deno_bin

from mlemap.errors import BookError
from mlemap.files import read_text

HERE = Path(__file__).parent
ENV = {
    # Deno ignores the system's certificates by default, and campus networks often need them.
    "DENO_TLS_CA_STORE": os.environ.get("DENO_TLS_CA_STORE", "system,mozilla"),
    "DENO_NO_UPDATE_CHECK": "1",
    "DENO_NO_PACKAGE_JSON": "1",
    "NO_COLOR": "1",
}


def command(verb: str, *arguments: str) -> list[str]:
    return [find_deno_bin(), verb, "--quiet", "--config", str(HERE / "deno.json"), *arguments]


def run(verb: str, *arguments: str, failure: str) -> str:
    done = subprocess.run(
        command(verb, *arguments), env=os.environ | ENV, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        raise BookError(f"{failure}\n{done.stderr.strip()}")
    return done.stdout


@cache
def download() -> None:
    """Fetch the packages on the first run; afterwards this needs no network."""
    failure = (
        "Could not download MathJax and the pages' libraries from the npm registry. "
        "The first run needs a network connection; later runs do not."
    )
    run("install", failure=failure)


def bundle(entries: list[Path]) -> list[str]:
    """Each script as one file, with all that it imports."""
    failure = "Could not bundle the scripts. The first run downloads esbuild from npm for this."
    root = os.path.commonpath([entry.parent for entry in entries])
    with tempfile.TemporaryDirectory() as folder:
        options = ["--platform", "browser", "--minify", "--outdir", folder]
        run("bundle", *options, *map(str, entries), failure=failure)
        return [read_text(folder / entry.relative_to(root)) for entry in entries]
