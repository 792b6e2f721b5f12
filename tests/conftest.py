import io
import signal
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from gridproof.cli import main
from gridproof.core import deadline

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=50, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command in this process: `cli("sudoku", "solve", stdin=text)`."""

    def run(*argv, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(word) for word in argv])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session", autouse=True)
def _ctrl_c():
    """A shell's background jobs, and their children, would ignore it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def time_runs_out_at(monkeypatch):
    """Stops the clock of time limits. It jumps an hour when this function of a module is called."""
    now = [0]
    monkeypatch.setattr(deadline, "time", SimpleNamespace(monotonic=lambda: now[-1]))

    def watch(module, name):
        function = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, **k: now.append(3600) or function(*a, **k))

    return watch


@pytest.fixture(scope="session")
def examples():
    return ROOT / "examples"


@pytest.fixture(scope="session")
def shared_data():
    """Public puzzle collections, which cannot be part of the repository."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public collections are not in ../shared/data")
    return folder
