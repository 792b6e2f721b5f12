"""History and pointer input in a second engine: Firefox, driven through Marionette."""

import json
import socket
import subprocess

import pytest

from tests.web.driver import PATIENCE, find_browser, wait_until

PREFERENCES = {
    "marionette.port": 0,  # any free one, which Firefox then writes into the profile
    # It looks up no name and uses no proxy, so it can reach only an address that a test gives it.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "toolkit.telemetry.unified": False,
}


ARROW_DOWN = "\ue015"  # WebDriver's code


class Marionette:
    """Sends WebDriver's commands to Firefox, each as `LENGTH:JSON`.

    Mozilla's own client brings sixteen more packages, and imports the deprecated `telnetlib`.
    """

    def __init__(self, stream):
        self._stream = stream
        self._receive()  # a greeting
        self("NewSession")

    def __call__(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters])
        self._stream.write(f"{len(message)}:{message}".encode())
        self._stream.flush()
        _, _, error, result = self._receive()
        assert error is None
        return result

    def _receive(self):
        length = b""
        while (byte := self._stream.read(1)).isdigit():
            length += byte
        return json.loads(self._stream.read(int(length)))


@pytest.fixture
def firefox(tmp_path):
    path = find_browser("firefox-esr", "firefox")
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items())
    (tmp_path / "user.js").write_text("".join(lines))
    command = [path, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = tmp_path / "MarionetteActivePort"
            wait_until(lambda: port.exists() and port.read_text())
            address = "127.0.0.1", int(port.read_text())
            with (
                socket.create_connection(address, PATIENCE) as line,
                line.makefile("rwb") as stream,
            ):
                yield Marionette(stream)
        finally:
            process.terminate()


def test_pointer_keys_and_history(firefox, server):
    def find(selector):
        selector = f"section:not([hidden]) {selector}"
        return firefox("FindElements", using="css selector", value=selector)

    def sees(text):
        script = "return document.querySelector('[data-settled]:not([hidden]) .status')?.innerText"
        wait_until(lambda: text in (firefox("ExecuteScript", script=script)["value"] or ""))

    def click(element):
        [reference] = element.values()
        firefox("ElementClick", id=reference)

    def drag(start, end):
        move = {"type": "pointerMove", "x": 0, "y": 0}
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        moves = [move | {"origin": start}, down, move | {"origin": end}, up]
        firefox("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": moves}])

    def press(*keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        firefox("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    firefox("Navigate", url=f"{server.url}#tilings?board=1111-1111-1111&pieces=11:any")
    sees("A board of 12 cells")
    cells = find(".stage [role=gridcell]")
    drag(cells[0], cells[3])
    sees("A board of 8 cells")
    click(find("[data-action=count]")[0])
    sees("5 tilings")

    click(firefox("FindElement", using="link text", value="Sudoku")["value"])
    sees("An empty board")
    click(find("[role=gridcell]")[40])
    press("5", ARROW_DOWN, "5")
    sees("5 repeats in box 5 (r5c5, r6c6)")
    firefox("Refresh")
    sees("1 conflict")

    for verdict in ["80 cells", "An empty board", "5 tilings", "A board of 12"]:
        firefox("Back")
        sees(verdict)
    firefox("Forward")
    sees("5 tilings")
    click(find("[data-action=undo]")[0])
    sees("A board of 12 cells")
    click(find("[data-action=redo]")[0])
    sees("5 tilings")
