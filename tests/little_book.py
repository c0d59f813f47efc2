"""A book of one page and one snippet, with the real theme and settings, to build and to break."""

import contextlib
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request

from support import EDITIONS, ROOT, python

SNIPPET = "answer = 6 * 7\nprint('computed', answer)\n"
TRANSLATION = '[one]\ncomputed = "算出"\n'
PAGE = '# Title\n\n{{ example("demo/one") }}\n\nIt is {{ value("demo/one", "answer") }}: $x^2$.\n'


class LittleBook:
    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(ROOT / "docs", folder / "docs", ignore=shutil.ignore_patterns("*.md"))
        config = (ROOT / "mkdocs.yml").read_text(encoding="utf-8")
        self.write("mkdocs.yml", re.sub(r"nav:\n(  .*\n)+", "nav: [index.md]\n", config))
        self.write("snippets/demo/one.py", SNIPPET)
        self.write("snippets/demo/zh.toml", TRANSLATION)
        self.write_page(PAGE)

    def write(self, path, text):
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_bytes(text.encode())

    def write_page(self, text):
        for language in EDITIONS:
            self.write(f"docs/{language}/index.md", text)

    def set_time_limit(self, seconds):
        config = (self.folder / "mkdocs.yml").read_text(encoding="utf-8")
        plugin = f"- mlemap: {{ snippet_seconds: {seconds} }}"
        self.write("mkdocs.yml", re.sub("- mlemap.*}", plugin, config))

    def build(self, **env):
        return python("-m", "mkdocs", "build", "-q", cwd=self.folder, **env)

    def built(self, path="index.html"):
        return (self.folder / "site" / path).read_text(encoding="utf-8")


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


@contextlib.contextmanager
def live(folder):
    """Run a server, and yield a function that waits for a page to hold some text."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        host = f"127.0.0.1:{probe.getsockname()[1]}"

    def wait_for(text, path=""):
        deadline, page = time.monotonic() + 120, ""
        while time.monotonic() < deadline and server.poll() is None:
            with contextlib.suppress(OSError):
                page = urllib.request.urlopen(f"http://{host}/{path}", timeout=30).read().decode()
            if text in page:
                return page
            time.sleep(0.05)
        raise AssertionError(f"{text!r} never appeared")

    arguments = [sys.executable, "-m", "mkdocs", "serve", "-a", host]
    with subprocess.Popen(arguments, cwd=folder, stderr=subprocess.DEVNULL) as server:
        try:
            yield wait_for
        finally:
            server.terminate()
