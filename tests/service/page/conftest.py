import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.service.proxy import HOST
from tests.service.servers import PATIENCE

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
NAMED = ["--no-proxy-server", f"--host-resolver-rules=MAP {HOST} 127.0.0.1"]

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium") or playwright.chromium.executable_path
        if not (path := shutil.which(path)):
            give_up = pytest.fail if os.environ.get("DISPUTATIO_REQUIRE_BROWSER") == "1" else pytest.skip
            give_up("The browser tests need Chromium: put chromium on PATH, or set CHROMIUM to its path.")
        yield playwright.chromium.launch(executable_path=path, args=QUIET + NAMED)


@pytest.fixture
def visit(browser, server):
    """Opens an address as a new person would. No page may fail, break its policy or load from elsewhere."""
    contexts, faults = [], []

    def note_message(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def note_request(request):
        if not re.match(rf"(blob:)?https?://(127.0.0.1|{HOST}):", request.url):
            faults.append(request.url)

    def open_page(address, **settings):
        contexts.append(browser.new_context(base_url=server.url, **settings))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", faults.append)
        page.on("console", note_message)
        page.on("request", note_request)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
