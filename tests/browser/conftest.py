import contextlib
import os

import pytest
from playwright.sync_api import expect, sync_playwright

from browsing import launch, serving

expect.set_options(timeout=30_000)  # as long as Playwright's other waits: no test here times a page


@pytest.fixture(scope="session")
def base(site):
    with serving(site.parent) as host:
        yield f"{host}{site.name}/"


@pytest.fixture(scope="module")  # Playwright's event loop must end before a notebook test begins
def browser():
    with sync_playwright() as playwright:
        found = launch(playwright.chromium)
        if found is None:
            stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
            stop("install Chrome, Chromium or Edge to run the browser tests")
        yield found


@pytest.fixture
def visit(browser):
    """Opens a page on a phone. A console error, or a request to another host, fails the test."""
    faults = []

    def open_page(url, width=360, **options):
        context = browser.new_context(viewport={"width": width, "height": 740}, **options)
        page = contexts.enter_context(context).new_page()
        host = "/".join(url.split("/")[:3])

        def note(message):
            if message.type == "error" and not message.location["url"].endswith("/missing/"):
                faults.append(f"{message.text} {message.location['url']}")

        def block(route):
            faults.append(route.request.url)
            route.abort()

        context.route(lambda address: not address.startswith(host), block)
        page.on("console", note)
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(url)
        if options.get("java_script_enabled", True):
            page.wait_for_function("window.document$")  # Material has started
        return page

    with contextlib.ExitStack() as contexts:
        yield open_page
    assert faults == []
