"""What holds for every command."""

import os
import resource
import shutil
import subprocess
import sys
from argparse import ArgumentParser

import pytest

from gridproof._native import LEVEL, SUPPORTED
from gridproof.cli.parser import find


def commands(words=()):
    yield words
    for name in getattr(find(words), "COMMANDS", ()):
        yield from commands((*words, name))


def gridproof(*argv, **environment):
    command = [sys.executable, "-m", "gridproof", *argv]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


every_command = pytest.mark.parametrize("words", list(commands()), ids=" ".join)


@every_command
def test_help_gives_examples_that_run(cli, words, examples, tmp_path, monkeypatch):
    status, out, _ = cli(*words, "--help")
    lines = [line.strip() for line in out.partition("\nexample")[2].splitlines()[1:]]
    assert status == 0
    assert any(" ".join(["gridproof", *words]) in line for line in lines)
    if words == ("serve",):  # its examples run until they are stopped
        return
    shutil.copytree(examples, tmp_path / "examples")
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable), prepend=os.pathsep)
    ran = subprocess.run(
        ["bash", "-c", lines[0]], cwd=tmp_path, input="", capture_output=True, text=True
    )
    assert ran.returncode == 0 or (ran.returncode == 1 and ran.stdout), ran.stderr  # 1 is "no"
    assert "Traceback" not in ran.stderr


@every_command
def test_an_unknown_flag_gets_one_line(cli, words):
    status, out, err = cli(*words, "--no-such-flag")
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def test_the_version_names_the_kernel_level():
    assert gridproof("--version").stdout.endswith(f"({LEVEL} kernels)\n")
    lowest = SUPPORTED[0]
    assert gridproof("--version", GRIDPROOF_CPU=lowest).stdout.endswith(f"({lowest} kernels)\n")


def test_a_level_that_cannot_run_is_refused():
    ran = gridproof("--version", GRIDPROOF_CPU="avx1024")
    assert ran.returncode == 2
    assert ran.stderr.endswith(", ".join(SUPPORTED) + "\n")


def test_closed_standard_input():
    command = [sys.executable, "-m", "gridproof", "sudoku", "solve"]
    ran = subprocess.run(["sh", "-c", '"$@" <&-', "sh", *command], capture_output=True, text=True)
    assert ran.returncode == 2
    assert ran.stderr == "gridproof: standard input: it is closed; name a file\n"


def single_flags():
    """Each flag that stores one value, with two values that it takes."""
    for words in commands():
        parser = ArgumentParser()
        for add in getattr(find(words), "FLAGS", ()):
            add(parser)
        for action in parser._actions:
            if action.option_strings and type(action).__name__ == "_StoreAction":
                values = [*(action.choices or ())] or SAMPLE_VALUES.get(action.dest, (6, 7))
                yield words, action.option_strings, values[:2]


SAMPLE_VALUES = {"paper": ("a4", "letter")}


def test_no_repeated_flag_loses_a_value(cli):
    flags = list(single_flags())
    assert len(flags) > 100
    for words, names, (one, other) in flags:
        status, _, err = cli(*words, names[0], one, names[-1], other)
        assert (status, f"{names[-1]} is given twice" in err) == (2, True), (words, err)


def test_a_flag_may_repeat_its_value(cli):
    once = cli("sudoku", "generate", "--seed", 1)
    assert cli("sudoku", "generate", "--seed", 1, "--seed=01") == once == (0, once.out, "")


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "command",
    [
        "sudoku solve sudoku/puzzles.txt",  # text, in one write
        "draw",  # bytes
        "export star",
        "sudoku --help",  # argparse prints it
    ],
)
def test_a_short_write_is_an_error(examples, tmp_path, command, unbuffered):
    with (tmp_path / "out").open("w") as out:
        ran = subprocess.run(
            [sys.executable, "-B", "-m", "gridproof", *command.split()],
            input='{"format": 1, "kind": "error", "message": "none"}',
            stdout=out,
            stderr=subprocess.PIPE,
            text=True,
            cwd=examples,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)),
        )
    assert (ran.returncode, ran.stderr) == (2, "gridproof: [Errno 27] File too large\n")


def test_closed_standard_output():
    command = [sys.executable, "-m", "gridproof", "export", "star"]
    ran = subprocess.run(["sh", "-c", '"$@" >&-', "sh", *command], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (2, "gridproof: [Errno 9] Bad file descriptor\n")
