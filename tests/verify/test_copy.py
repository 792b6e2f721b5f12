"""An auditor copies the checker's folder, and runs it where nothing is installed."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gridproof import verify

ENTRIES = [*map(json.loads, (Path(__file__).parent / "format1.jsonl").read_text().splitlines())]
BLANK = json.dumps({"format": 1, "kind": "sudoku.check", "board": "." * 81, "valid": True})


@pytest.fixture
def run_copy(tmp_path):
    def run(*arguments, name="verify", stdin=""):
        shutil.copytree(Path(verify.__file__).parent, tmp_path / name)
        command = [sys.executable, "-E", "-S", "-m", name, *arguments]  # without site-packages
        return subprocess.run(command, cwd=tmp_path, input=stdin, capture_output=True, text=True)

    return run


def test_it_gives_the_same_verdicts(run_copy, tmp_path):
    (tmp_path / "records.json").write_text(json.dumps([entry["record"] for entry in ENTRIES]))
    ran = run_copy("records.json", name="their-checker")
    verdicts = [line.split(":")[0] for line in ran.stdout.splitlines()]
    assert verdicts == [entry["verdict"] for entry in ENTRIES]
    assert ran.stderr == ""


@pytest.mark.parametrize(
    ("stdin", "status"),
    [(BLANK, 0), (BLANK.replace("true", "false"), 1), (f"{{]\n{BLANK}", 2), ("", 2)],
)
def test_it_exits_as_the_command_does(run_copy, cli, stdin, status):
    ran = run_copy(stdin=stdin)
    assert (ran.returncode, ran.stdout) == cli("verify", stdin=stdin)[:2]
    assert ran.returncode == status


def test_it_names_unknown_members(run_copy):
    assert "'cages'" in run_copy(stdin=BLANK.replace("{", '{"cages": [], ')).stderr
