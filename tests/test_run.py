"""The entry script, in an empty project of its own, with stand-ins for the tools that it calls."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

STAND_IN = """#!/bin/sh
mkdir -p "$VIRTUAL_ENV"
echo "${0##*/} $*" >>"$VIRTUAL_ENV/calls"
[ "${0##*/}" != "${BROKEN:-}" ]
"""


@pytest.fixture
def run(tmp_path):
    script = shutil.copy(Path(__file__).parent.parent / "run", tmp_path)
    tools, calls = tmp_path / "tools", tmp_path / ".venv" / "calls"
    tools.mkdir()
    for name in "pyproject.toml", "uv.lock", "CMakeLists.txt", "native":
        (tmp_path / name).touch()
    for name in "uv", "cmake", "c++", "python", "gridproof", "pytest":
        (tools / name).write_text(STAND_IN)
        (tools / name).chmod(0o755)

    def call(*argv, **environment):
        calls.unlink(missing_ok=True)
        environment["PATH"] = f"{tools}:{os.defpath}"
        ran = subprocess.run([script, *argv], env=environment, capture_output=True, text=True)
        ran.calls = calls.read_text() if calls.exists() else ""
        return ran

    return call


def test_each_command_sets_up_only_what_it_needs_and_only_once(run):
    calls = run("gridproof", "judge", CXX="no-such-compiler").calls
    assert [line.split()[0] for line in calls.splitlines()] == ["uv", "gridproof"]
    assert "--group" not in calls

    calls = run("gridproof", "sudoku").calls
    assert "-DGRIDPROOF_LEVELS=native" in calls
    assert "--group dev" not in calls

    calls = run("pytest").calls
    assert "--group dev" in calls
    assert "cmake --build" not in calls

    assert run("pytest", "-q").calls == "pytest -q\n"


def test_a_changed_kernel_is_built_again(run, tmp_path):
    run("pytest")
    later = (tmp_path / ".venv" / "kernels.stamp").stat().st_mtime + 1
    os.utime(tmp_path / "native", (later, later))
    assert "cmake --build" in run("pytest").calls


def test_a_failed_build_runs_nothing_and_is_tried_again(run):
    ran = run("gridproof", "sudoku", BROKEN="cmake")
    assert ran.returncode
    assert "gridproof sudoku" not in ran.calls
    assert "cmake --build" in run("gridproof", "sudoku").calls


def test_a_forced_level_builds_all_of_them_for_good(run):
    run("pytest")
    calls = run("pytest", GRIDPROOF_CPU="baseline").calls
    assert "cmake --build" in calls
    assert "GRIDPROOF_LEVELS" not in calls
    assert run("pytest", "-q").calls == "pytest -q\n"


def test_a_missing_compiler_says_what_to_install(run):
    ran = run("gridproof", CXX="no-such-compiler")
    assert ran.returncode == 2
    assert "no C++ compiler" in ran.stderr
    assert "apt install g++" in ran.stderr


def test_no_command(run):
    ran = run()
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "./run gridproof --help" in ran.stderr
