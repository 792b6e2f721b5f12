import re
from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.driver import PATIENCE, Server, User, find_browser

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
    "--disable-gpu",
    "--disable-smooth-scrolling",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
EXPECTED = re.compile("status of (400|503)|ERR_FAILED")  # in the console, where tests cause them
VISITS = count()  # a new query makes each test load the page afresh
DESKTOP = {"viewport": {"width": 1000, "height": 800}, "reduced_motion": "reduce"}
PHONE = {"viewport": {"width": 320, "height": 553}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="package")
def server():
    with Server("--time-limit", str(10 * PATIENCE)) as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    path = find_browser("chromium", "chromium-browser")
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="package")
def _tab(browser):
    """One serves every test, since opening a tab costs more than most of them."""
    return browser.new_page(**DESKTOP, permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture(scope="package")
def _phone(browser):
    return browser.new_page(**PHONE, color_scheme="dark", permissions=["clipboard-write"])


@pytest.fixture
def user(_tab, server):
    yield from _visit(_tab, server)


@pytest.fixture
def phone_user(_phone, server):
    yield from _visit(_phone, server)


def _visit(page, server):
    """Any script error, missing file, or breach of the security policy fails a test."""
    faults = []
    watchers = {
        "pageerror": lambda error: faults.append(error.stack),
        "console": lambda line: EXPECTED.search(line.text) or faults.append(line.text),
    }
    page.set_default_timeout(1000 * PATIENCE)
    for event, watcher in watchers.items():
        page.on(event, watcher)
    yield User(page, f"{server.url}?{next(VISITS)}")
    for event, watcher in watchers.items():
        page.remove_listener(event, watcher)
    page.unroute_all()
    page.evaluate("sessionStorage.clear()")
    assert not faults
