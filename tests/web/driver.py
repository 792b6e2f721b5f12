"""A real `gridproof serve`, and a user at its page."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from urllib.parse import urlencode

import httpx
import psutil
import pytest
from playwright.sync_api import expect

from gridproof import sudoku
from gridproof.sudoku.formats.page import packed_fields
from gridproof.web.app import TRY_AGAIN
from gridproof.web.turns import GRACE

PATIENCE = 60  # seconds; only a test that fails waits this long
ENDLESS = {"board": "9x10", "pieces": "one-sided pentominoes"}  # to count


def find_browser(*names):
    for path in filter(None, map(shutil.which, names)):
        return path
    stop = pytest.fail if os.environ.get("GRIDPROOF_REQUIRE_BROWSER") else pytest.skip
    return stop(f"this test needs a browser, and found no {names[0]} on PATH")


def wait_until(condition):
    end = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < end
        time.sleep(0.02)
    return result


def link_to(puzzle):
    board = sudoku.Board(puzzle)
    fields = packed_fields(board) | {"size": board.size, "clues": board.question()["board"]}
    return f"#sudoku?{urlencode(fields)}"


def cells_of(path):
    return {(int(r), int(c)) for c, r in re.findall(r"M(\d+) (\d+)", path)}


class Server:
    def __init__(self, *options):
        command = [sys.executable, "-m", "gridproof", "serve", "--port", "0", *options]
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        self.url = self.process.stdout.readline().strip()
        self.client = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        self.port = self.client.base_url.port

    def ask(self, route, **members):
        return self.client.post(f"/api/{route}", json=members)

    def workers(self):
        return psutil.Process(self.process.pid).children()

    def busy_worker(self):
        """The one that goes on working for longer than any whose question was given up."""

        def seconds():
            used = {}
            for worker in self.workers():
                with suppress(psutil.NoSuchProcess):
                    used[worker] = worker.cpu_times().user
            return used

        before = seconds()
        return wait_until(
            lambda: [w for w, used in seconds().items() if used > before.get(w, 0) + GRACE + 0.1]
        )[0]

    def stop(self, how=signal.SIGINT):
        """What it wrote to standard error after its greeting."""
        self.process.send_signal(how)
        self.process.communicate(timeout=PATIENCE)
        with self._log:
            self._log.seek(0)
            return self._log.read().partition("\n")[2]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.client.close()
        if self.process.poll() is None:
            assert self.stop() == "gridproof: interrupted\n"


class User:
    """Finds things by their roles and names, as a screen reader does.

    What is read through `settled` is read only once every question has its answer.
    """

    def __init__(self, page, url):
        self.page, self.url = page, url
        self.view = page.locator("section:not([hidden])")
        self.settled = page.locator("section[data-settled]:not([hidden])")
        self.status = self.view.get_by_role("status")
        self.refusals = 0

    def open(self, address):
        self.page.goto(self.url + address)
        self.wait()

    def reload(self):
        self.page.reload()
        self.wait()

    def wait(self):
        """Until every question has its answer."""
        self.settled.wait_for()

    @property
    def address(self):
        return self.settled.evaluate("() => location.hash")

    def button(self, name):
        return self.view.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.button(name).first.click()
            self.wait()

    def tap(self, element):
        """A single tap. Sooner after another, the page would take it for half of a double one."""
        self.page.wait_for_timeout(600)
        self.page.evaluate("""() => {
            window.clicked = false;
            addEventListener("click", () => (window.clicked = true), { capture: true, once: true });
        }""")
        element.tap()
        wait_until(lambda: self.page.evaluate("window.clicked"))
        self.wait()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.wait()

    def set(self, label, value):
        field = self.view.get_by_role("spinbutton", name=label)
        field.fill(str(value))
        field.press("Enter")
        self.wait()

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+V")
        self.wait()

    def load(self, text):
        self.view.get_by_role("textbox").fill(text)
        self.click("Load")

    def cell(self, row, column):
        return self.view.get_by_role("gridcell", name=f"row {row}, column {column}:")

    def labels(self, selector):
        script = "(view, all) => [...view.querySelectorAll(all)].map((each) => each.ariaLabel)"
        return self.settled.evaluate(script, selector)

    def digits(self):
        """The Sudoku's, as a screen reader is told them."""
        contents = (label.split(": ")[1] for label in self.labels("[role=gridcell]"))
        return "".join("." if content.startswith("blank") else content[0] for content in contents)

    def sees(self, *texts):
        for text in texts:
            expect(self.settled.get_by_role("status")).to_contain_text(text)

    def sees_refusal(self, *texts):
        """The browser logs the status 400, so each such reply must be accounted for."""
        self.refusals += 1
        self.sees("That does not work", *texts)

    def sees_without_scrolling(self, element):
        """It is wholly on the screen, and nothing lies over its middle."""
        expect(element).to_be_in_viewport(ratio=0.99)
        assert element.evaluate("""(element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }""")

    def lose_the_server(self, lost=True):
        self.page.evaluate("lost => network.lost = lost", lost)

    def fake(self, route, record, status=200, headers=()):
        """Have this be the reply to the next question on a route."""
        fake = {"route": route, "record": record, "status": status, "headers": dict(headers)}
        self.page.evaluate("fake => network.fakes.push(fake)", fake)

    def fail(self, route, message="reached the time limit of 10 s", *, passing=False):
        """A failure that is `passing` is not the question's fault."""
        self.fake(route, {"kind": "error", "message": message}, 503, TRY_AGAIN if passing else {})

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def hesitate(self):
        self.page.evaluate("keyClock += 2000")

    def piece(self, shape):
        return self.view.locator(f'.gallery [value="{shape}"]')

    def regions(self, picture):
        """The cells that a picture fills with each paint, as drawn."""
        self.wait()
        paths = picture.locator("path").evaluate_all(
            "all => all.map(path => ['fill', 'class', 'd'].map(a => path.getAttribute(a)))"
        )
        return [
            (fill if name == "tile" else name, cells_of(path))
            for fill, name, path in paths
            if name in ("tile", "richard", "stranded", "bare", "dark", "light")
        ]
