"""`sudoku check`, `solve` and `count`, from a file to what they print."""

import csv
import io
import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import pairwise
from select import select

import pytest

from gridproof import sudoku
from gridproof.cover import prover
from gridproof.jobs import runner
from gridproof.sudoku.streams.calls import Call
from tests.reference.boards import (
    DIAGONAL,
    FOUR,
    JIGSAW,
    PUZZLES,
    REGIONS,
    SIX,
    SOLUTIONS,
    solutions,
)

A, B, C = PUZZLES
REPEAT = "11" + "." * 79
STUCK = "12345678.........9" + "." * 63
OPEN = SOLUTIONS[0].translate(str.maketrans("123", "..."))
EMPTY = "." * 81
MIXED = [A, B, REPEAT, OPEN, FOUR[0], C, A[1:], STUCK, SIX[0], A]
PATIENCE = 60  # seconds; only a failing test waits for so long


def lines(*texts):
    return "".join(f"{text}\n" for text in texts)


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def test_check(cli):
    assert cli("sudoku", "check", stdin=lines(A, STUCK)) == (0, "ok\nok\n", "")
    conflicts = "1 repeats in row 1 (r1c1, r1c2); 1 repeats in box 1 (r1c1, r1c2)"
    checked = cli("sudoku", "check", stdin=lines(A, REPEAT, B))
    assert checked == (1, lines("ok", f"invalid: {conflicts}", "ok"), "")


def test_check_draws_conflicts_on_a_terminal(cli, monkeypatch):
    monkeypatch.setattr("gridproof.cli.lists.use_colour", lambda: True)
    monkeypatch.setattr("gridproof.cli.sudoku.paint", lambda text, style: f"<{text}>")
    _, *picture = cli("sudoku", "check", stdin="1..1....2....3..").out.splitlines()
    assert picture == [
        "  <1> . | . <1>",
        "  . . | . .",
        "  ----+----",
        "  2 . | . .",
        "  . 3 | . .",
    ]


def test_solve(cli):
    assert cli("sudoku", "solve", stdin=lines(*PUZZLES)) == (0, lines(*SOLUTIONS), "")
    assert cli("sudoku", "solve", stdin=lines(REPEAT, STUCK)) == (1, "none\nnone\n", "")
    status, out, _ = cli("sudoku", "solve", stdin=OPEN)
    assert (status, out[81:]) == (0, " multiple\n")
    assert out[:81] in solutions(OPEN)
    assert cli("sudoku", "solve", "--first", stdin=OPEN).out == out[:81] + "\n"


def test_count(cli):
    text = lines("." * 16, A, OPEN, STUCK)
    assert cli("sudoku", "count", stdin=text) == (0, lines(288, 1, len(solutions(OPEN)), 0), "")
    assert cli("sudoku", "count", "--limit", 2, stdin=text) == (0, lines(2, 1, 2, 0), "")


@pytest.mark.parametrize("limit", [999, 1000, 1001, 30_000])
def test_a_count_stops_at_any_limit(cli, limit):
    counted = cli("sudoku", "count", "--limit", limit, stdin=lines(A, EMPTY, B))
    assert counted == (0, lines(1, limit, 1), "")


@pytest.mark.kernel
@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("command", ["check", "solve", "count"])
def test_every_output_of_a_long_list_is_the_librarys(cli, command, threads, monkeypatch):
    monkeypatch.setattr("gridproof.core.text._CHUNK", 5000)
    boards = MIXED + [B, C, OPEN] * 400 + MIXED
    answers = {board: getattr(sudoku, command)(board) for board in {*boards} - {A[1:]}}
    argv = ["sudoku", command, *([] if command == "check" else ["--threads", threads])]
    plain, full = (cli(*argv, *flag, stdin=lines(*boards)) for flag in ([], ["--json"]))
    printed = zip(boards, plain.out.splitlines(), records(full.out), strict=True)
    for number, (board, line, record) in enumerate(printed, 1):
        if board in answers:
            assert (line, record) == (str(answers[board]), answers[board].record())
        else:
            assert line == f"error: line {number}: found 80 cells, expected 81"
            assert (record["kind"], record["line"]) == ("error", number)
    remark = (
        "gridproof: standard input, line 7: found 80 cells, expected 81 (the first of 2 errors)"
    )
    assert (plain.status, plain.err) == (full.status, full.err) == (2, remark + "\n")


def test_other_rules(cli, tmp_path):
    assert cli("sudoku", "solve", "--diagonal", stdin=DIAGONAL[0]).out == lines(DIAGONAL[1])
    assert cli("sudoku", "solve", stdin=DIAGONAL[0]).out.endswith("multiple\n")
    (tmp_path / "map").write_text(lines(*(REGIONS[at : at + 6] for at in range(0, 36, 6))))
    for regions in (REGIONS, tmp_path / "map"):
        assert cli("sudoku", "solve", "--regions", regions, stdin=JIGSAW[0]).out == lines(JIGSAW[1])


@pytest.mark.parametrize(
    ("flags", "stdin", "cause"),
    [
        (["--size", 17], A, "invalid choice"),
        (["--size", 6], A, "line 1: found 81 cells, expected 36"),
        (["--regions", "missing.txt"], A, "missing.txt: cannot read it"),
        (["--regions", "aabb"], A, "--regions is no file, and no map"),
        (["--regions", REGIONS], A, "line 1: found 81 cells, expected 36"),
        (["--csv", "--proof"], A, "--csv cannot be combined"),
        (["missing.txt"], "", "missing.txt: cannot read it"),
        ([], "# nothing\n", "standard input: found no puzzle"),
    ],
)
def test_bad_input_gets_one_message(cli, flags, stdin, cause):
    status, _, err = cli("sudoku", "solve", *flags, stdin=stdin)
    assert (status, err.count("\n")) == (2, 1)
    assert cause in err


def test_proofs_are_verified(cli):
    boards = [A, REPEAT, STUCK, OPEN, FOUR[0], SIX[0]]
    proved = cli("sudoku", "solve", "--proof", stdin=lines(*boards))
    assert proved.status == 1
    assert cli("verify", stdin=proved.out)[:2] == (0, "verified\n" * len(boards))
    assert cli("verify", stdin=cli("sudoku", "solve", "--json", stdin=A).out).status == 3


def test_an_answer_outlives_a_proof_that_is_too_long(cli, monkeypatch):
    monkeypatch.setattr(prover, "MAX_STEPS", 1)
    monkeypatch.setattr("gridproof.core.learned_proof.MAX_CHARACTERS", 1)
    status, out, err = cli("sudoku", "solve", "--proof", stdin=A)
    assert (status, records(out)) == (3, [sudoku.solve(A).record()])
    assert "a proof is left out" in err


def table(text):
    return list(csv.reader(io.StringIO(text)))


def test_csv_keeps_the_columns(cli):
    text = lines("Note;Puzzle;Solution", f'"a; b";{A};old', f"c;{STUCK};", f"d;{A[1:]};", f"e;{B};")
    status, out, _ = cli("sudoku", "solve", "--csv", stdin=text)
    assert status == 2
    assert table(out) == [
        ["Note", "Puzzle", "Solution", "new_solution", "status"],
        ["a; b", A, "old", SOLUTIONS[0], "unique"],
        ["c", STUCK, "", "", "none"],
        ["d", A[1:], "", "", "error: line 4: found 80 cells, expected 81"],
        ["e", B, "", SOLUTIONS[1], "unique"],
    ]


def test_csv_has_a_new_header_where_the_columns_change(cli):
    text = lines("id,puzzle", f"1,{A}", "id,puzzle", f"2,{B}", "quiz;id;day", f"{C};3;Monday")
    assert table(cli("sudoku", "count", "--csv", stdin=text).out) == [
        ["id", "puzzle", "count"],
        ["1", A, "1"],
        ["2", B, "1"],
        ["quiz", "id", "day", "count"],
        [C, "3", "Monday", "1"],
    ]


def test_csv_names_the_columns_of_a_file_without_a_header(cli):
    counted = cli("sudoku", "count", "--csv", stdin=lines(A, B))
    assert table(counted.out) == [["puzzle", "count"], [A, "1"], [B, "1"]]
    counted = cli("sudoku", "count", "--csv", stdin=lines(f"7,{A}", f"8,{B}"))
    assert table(counted.out) == [["column 1", "puzzle", "count"], ["7", A, "1"], ["8", B, "1"]]


@pytest.mark.parametrize("note", ["=1+1", "+A1", "-A1", "@SUM(A1)", " =1", "＝1"])  # noqa: RUF001
def test_csv_holds_no_formula(cli, note):
    text = lines(f"{note},puzzle", f"{note},{A}", f"{note},{B}", f"-1.5,{C}")
    out = cli("sudoku", "count", "--csv", stdin=text).out
    assert [row[0] for row in table(out)] == [f"'{note}"] * 3 + ["-1.5"]


def test_a_time_limit_keeps_what_was_answered(cli, time_runs_out_at):
    time_runs_out_at(runner, "run")  # at the first long count
    text = lines(A, EMPTY, "." * 256)
    counted = cli("sudoku", "count", "--time-limit", 60, "--threads", 1, stdin=text)
    assert counted == (3, lines(1, "unknown", "unknown"), "")


@pytest.mark.parametrize("command", ["solve", "count"])
def test_past_the_time_limit_nothing_is_called_unsolvable(cli, command):
    argv, text = ["sudoku", command, "--time-limit", 1e-9], lines(A, STUCK, FOUR[0])
    assert cli(*argv, stdin=text)[:2] == (3, "unknown\n" * 3)
    status, out, _ = cli(*argv, "--json", stdin=text)
    assert (status, [record["status"] for record in records(out)]) == (3, ["unknown"] * 3)


@contextmanager
def running(*argv, stdin=subprocess.PIPE):
    command = [sys.executable, "-m", "gridproof", "sudoku", *map(str, argv)]
    with subprocess.Popen(
        command,
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def next_line(process):
    assert select([process.stdout], [], [], PATIENCE)[0], "no answer came"
    return process.stdout.readline().decode().rstrip()


def test_a_slow_producer_is_answered_as_it_goes():
    grid = lines(*(C[at : at + 9] for at in range(0, 81, 9)), "")
    sent = f"\ufeff{A}\r\n{B}\r\n{B.replace('.', '·')}\r\n{grid}".encode()
    cuts = [0, 168, 170, len(sent) - len(grid), len(sent)]  # inside a line end and a character too
    with running("solve") as process:
        for (start, end), solution in zip(pairwise(cuts), [0, 1, 1, 2], strict=True):
            process.stdin.write(sent[start:end])
            assert next_line(process) == SOLUTIONS[solution]
        process.stdin.close()
        assert process.wait(PATIENCE) == 0


def test_a_typed_grid_is_answered_at_its_last_row():
    keyboard, terminal = pty.openpty()
    with running("solve", stdin=terminal) as process, open(keyboard, "wb", 0) as keys:
        os.close(terminal)
        keys.write(lines(*(A[at : at + 9] for at in range(0, 81, 9))).encode())
        assert next_line(process) == SOLUTIONS[0]
        keys.write(lines(B).encode())
        assert next_line(process) == SOLUTIONS[1]
        keys.write(b"\x04")
        assert process.wait(PATIENCE) == 0


def test_closing_the_output_is_quiet(tmp_path):
    (tmp_path / "list").write_text(lines(A) * 20_000)
    with running("solve", tmp_path / "list") as process:
        assert next_line(process) == SOLUTIONS[0]
        process.stdout.close()
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, b"")


@pytest.mark.parametrize("endless", [EMPTY, "." * 256], ids=len)
def test_ctrl_c_ends_an_endless_count(endless):
    with running("count") as process:
        process.stdin.write(lines(SIX[0], endless).encode())
        assert next_line(process) == "1"
        process.send_signal(signal.SIGINT)
        assert (process.wait(PATIENCE), process.stderr.read()) == (130, b"gridproof: interrupted\n")


def test_a_slow_puzzle_is_sent_as_soon_as_it_is_made(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    # There are fewer such puzzles than would fill a buffer, so the search goes on after the last.
    flags = ("--size", 4, "--clues", 12, "--symmetry", "rotate90", "--diagonal", "--threads", 1)
    with running("generate", "-n", 1000, "--time-limit", 600, *flags) as process:
        assert next_line(process)[16:] == "; diagonal"


@pytest.mark.parametrize("name", ["a;=2+2;b", "a\t@b", 'a;"=2+2"', "a; -2+3", "a\n+2", "a;;=2"])
@pytest.mark.parametrize("separator", ",;\t")
def test_no_formula_appears_under_any_list_separator(cli, name, separator):
    quoted = name.replace('"', '""')
    out = cli("sudoku", "count", "--csv", stdin=f'id;name;puzzle\n1;"{quoted}";{A}\n').out
    assert [*csv.reader(io.StringIO(out))][1][1].replace("'", "") == name
    for row in csv.reader(io.StringIO(out), delimiter=separator):
        assert not any(cell.strip(' "').startswith(tuple("=+-@")) for cell in row)


@pytest.mark.parametrize("flags", ["--csv", "--csv --first", "--json --first"])
@pytest.mark.parametrize(
    "template",
    ["{}", "7,{}", "id,puzzle\n7,{}", "quiz;day\n{};1-2", "id\tpuzzle\n7\t{}", "x,puzzle\n-A1,{}"],
)
@pytest.mark.parametrize("odd", ["{}", "7,{},8", '"7",{}', "=A1,{}", "a;=b,{}", "-a,{}", "{};1,5"])
def test_long_lists_print_as_single_boards_do(cli, monkeypatch, flags, template, odd):
    *header, row = template.split("\n")
    rows = [row.format(board) for board in [A, B, OPEN, STUCK, C.replace(".", "0")]]
    text = lines(*header, *rows, odd.format(A), *rows, FOUR[0], *rows)
    in_bulk = cli("sudoku", "solve", *flags.split(), stdin=text)
    monkeypatch.setattr(Call, "has_kernel", False)
    assert in_bulk == cli("sudoku", "solve", *flags.split(), stdin=text)
