"""One Chromium for each test process, for every test that looks at a page."""

import pytest

from tests.programs import require

SIZES = {"tablet": (1024, 700), "upright": (768, 950), "phone": (390, 750)}
"""What an iPad and a phone leave of their screens below the browser's own bars."""


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = require("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def open_page(browser):
    """Opens a URL in a browser of its own. An error in a script, or a dialog, fails the test."""
    contexts, faults = [], []

    def open_page(url, size="tablet", **options):
        width, height = SIZES[size]
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(url)
        return page

    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    yield open_page
    for context in contexts:
        context.close()
    assert not faults
