from itertools import count
from pathlib import Path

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
STAND_INS = Path(__file__).with_name("stand_ins.js")
VISITS = count()  # a new query makes each test load the page afresh
DESKTOP = {"viewport": {"width": 1000, "height": 800}, "reduced_motion": "reduce"}
PHONE = {"viewport": {"width": 320, "height": 553}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="package")
def server():
    with Server("--time-limit", str(10 * PATIENCE)) as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    path = find_browser("chromium-headless-shell", "chromium", "chromium-browser")
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="package")
def _tab(browser):
    """One serves every test, since opening a tab costs more than most of them."""
    return _new_page(browser, **DESKTOP, permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture(scope="package")
def _phone(browser):
    return _new_page(browser, **PHONE, color_scheme="dark", permissions=["clipboard-write"])


def _new_page(browser, **options):
    page = browser.new_page(**options)
    page.add_init_script(path=STAND_INS)
    return page


@pytest.fixture
def user(_tab, server):
    yield from _visit(_tab, server)


@pytest.fixture
def phone_user(_phone, server):
    yield from _visit(_phone, server)


def _visit(page, server):
    """Any line in the console fails a test, but for a refusal that the test has seen."""
    user, faults = User(page, f"{server.url}?{next(VISITS)}"), []
    watchers = {
        "pageerror": lambda error: faults.append(error.stack),
        "console": lambda line: faults.append(line.text),
    }
    page.set_default_timeout(1000 * PATIENCE)
    for event, watcher in watchers.items():
        page.on(event, watcher)
    size = page.viewport_size
    yield user
    if page.viewport_size != size:
        page.set_viewport_size(size)
    page.evaluate("sessionStorage.clear()")
    for event, watcher in watchers.items():
        page.remove_listener(event, watcher)
    assert ["status of 400" in fault for fault in faults] == [True] * user.refusals, faults
