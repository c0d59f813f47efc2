"""A local web server and a browser, for the browser tests and the benchmarks."""

import contextlib
import functools
import gzip
import http.server
import os
import subprocess
import threading
from pathlib import Path
from urllib.parse import urlsplit

from deno import find_deno_bin

from mlemap.deno import ENV
from mlemap.pdf.browser import find_browser


def launch(chromium, **options):
    """A Chromium, Chrome or Edge that is already installed, or None."""
    path = find_browser()
    return path and chromium.launch(executable_path=path, **options)


AT_REST = """async () => {
    for (let line; line !== scrollY;) {
        line = scrollY;
        await new Promise(requestAnimationFrame); // which delivers any scroll event
        await new Promise((done) => setTimeout(done, 200)); // after the timers that it starts
        await new Promise(requestAnimationFrame);
    }
}"""


def settle(page):
    """Wait until the page has loaded and stopped scrolling, however busy the machine is."""
    page.wait_for_load_state()  # the address changes well before the browser finds its heading
    page.evaluate(AT_REST)


def top_of(page, anchor):
    settle(page)
    return page.locator(f"[id='{anchor}']").bounding_box()["y"]


def deno(*arguments, stdin=None):
    """Run Deno with the npm packages that only tests and benchmarks need."""
    config = Path(__file__).with_name("deno.json")
    command = [find_deno_bin(), arguments[0], "-q", "--config", config, *arguments[1:]]
    return subprocess.check_output(command, input=stdin, env=os.environ | ENV, encoding="utf-8")


compressed = functools.lru_cache(maxsize=256)(gzip.compress)


class LikePages(http.server.SimpleHTTPRequestHandler):
    """Serves as GitHub Pages does: with gzip, ten minutes' caching, and the site's own 404 page."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = {".js": "text/javascript"}  # Windows may have it as plain text

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        self.send_response(200 if path.is_file() else 404)
        if not path.is_file():
            path = Path(self.directory, urlsplit(self.path).path.split("/")[1], "404.html")
        body = compressed(path.read_bytes() if path.is_file() else b"")
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def handle(self):
        with contextlib.suppress(ConnectionError):  # a page was closed mid-request
            super().handle()

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder):
    handler = functools.partial(LikePages, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextlib.contextmanager
def phone(browser, network, **options):
    """A page 390 px wide with a cold cache, a CPU slowed 4× and, if asked, a slow network."""
    with browser.new_context(viewport={"width": 390, "height": 844}, **options) as context:
        page = context.new_page()
        send = context.new_cdp_session(page).send
        send("Emulation.setCPUThrottlingRate", {"rate": 4})
        if network:
            speed = {"downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
            send("Network.enable")
            send("Network.emulateNetworkConditions", {"offline": False, "latency": 150} | speed)
        yield page
