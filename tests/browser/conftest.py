"""Real pages in the Chromium or Chrome that is installed."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.waiting import DISABLED_UNTIL_LOADED
from tests.helpers import missing

CANDIDATES = [
    os.environ.get("WHIST_BROWSER", ""),
    *["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"],
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    *(
        str(Path(os.environ.get(folder, "C:/"), "Google/Chrome/Application/chrome.exe"))
        for folder in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
    ),
]
expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, CANDIDATES)), None)
    if program is None:
        missing("Browser tests need Chromium or Chrome, and neither is installed.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def open_page(browser, whist):
    """Open an address on a new device. A script error or an outside request fails the test."""
    contexts, faults = [], []

    def note_request(request):
        if not request.url.startswith(
            (whist.origin, whist.origin.replace("127.0.0.1", "localhost"), "data:", "blob:")
        ):
            faults.append(request.url)

    def note_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def opener(url, width=1280, height=800):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}))
        contexts[-1].add_init_script(DISABLED_UNTIL_LOADED)
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", note_request)
        page.on("console", note_message)
        page.goto(url)
        return page

    yield opener
    for context in contexts:
        context.close()
    assert faults == []
