"""`sudoku.each`, against the same function called on one board at a time."""

import csv
import io
import json
import os
import pickle
from codecs import getincrementalencoder
from itertools import islice, repeat
from threading import Timer

import numpy as np
import pytest

from gridproof import InputError, sudoku
from tests.reference.boards import FOUR, PUZZLES, SOLUTIONS

A, B, C = PUZZLES
REPEAT, STUCK = "11" + "." * 79, "12345678.........9" + "." * 63
OPEN = SOLUTIONS[0].translate(str.maketrans("123", "..."))
VALID = [A, B, OPEN, STUCK, SOLUTIONS[2], C]


def file_of(boards):
    return io.StringIO("".join(f"{board}\n" for board in boards))


def written(stream, form="text", **options):
    stream.write(out := io.StringIO(), form, **options)
    return out.getvalue()


@pytest.mark.kernel
@pytest.mark.parametrize("source", [file_of, iter])
@pytest.mark.parametrize(
    ("name", "options", "boards"),
    [
        ("check", {}, VALID),
        ("check", {}, [A, REPEAT, B]),
        ("solve", {}, [*VALID, REPEAT, FOUR[0], A]),
        ("solve", {"first": True}, VALID),
        ("count", {}, VALID),
        ("count", {"limit": 2}, VALID),
        ("count", {"limit": int("1" * 81)}, VALID),
        ("count", {"limit": 1001}, [A, "." * 81, B]),
        ("canonical", {}, VALID),
        ("candidates", {}, [A, STUCK]),
        ("rate", {}, [A, OPEN, *VALID, REPEAT, FOUR[0], A]),
        ("hint", {}, [A, STUCK]),
    ],
)
def test_a_list_gives_and_prints_what_single_calls_do(source, name, options, boards):
    function = getattr(sudoku, name)
    singles = [function(board, **options) for board in boards]

    def stream():
        return sudoku.each(function, source(boards), threads=2, **options)

    assert list(stream()) == singles
    assert written(stream()) == "".join(f"{result}\n" for result in singles)
    assert written(stream(), "json") == "".join(f"{json.dumps(r.record())}\n" for r in singles)


@pytest.mark.parametrize("options", [{"threads": 1}, {"threads": 2}, {"time_limit": 60}])
def test_a_list_of_steps_prints_what_single_calls_do(options, monkeypatch):
    monkeypatch.setattr("gridproof.core.processes._WORTH_A_PROCESS", 0)
    boards = [*VALID, FOUR[0]]
    walks = [sudoku.steps(board) for board in boards]

    def stream():
        return sudoku.each(sudoku.steps, boards, **options)

    assert written(stream(), "json") == "".join(f"{json.dumps(w.record())}\n" for w in walks)
    if options != {"threads": 2}:  # processes are slow to start
        assert written(stream()) == "".join(f"{w.heading()}\n{w}\n" for w in walks)
        assert written(stream(), text=repr) == "".join(f"{w!r}\n" for w in walks)
        assert stream().write(io.StringIO()).no == 1


def test_steps_that_are_refused_keep_their_places():
    results = list(sudoku.each(sudoku.steps, [A, FOUR[0], B, C], candidates=[""] * 16, threads=1))
    assert [isinstance(each, InputError) for each in results] == [True, False, True, True]


def test_csv():
    rows = csv.reader(written(sudoku.each(sudoku.solve, [A, STUCK, "?"]), "csv").splitlines())
    *good, bad = rows
    assert good == [
        ["puzzle", "solution", "status"],
        [A, SOLUTIONS[0], "unique"],
        [STUCK, "", "none"],
    ]
    assert bad[2].startswith("error: ")


def test_an_array_is_a_list_of_boards():
    array = np.array([sudoku.Board(board) for board in PUZZLES])
    assert written(sudoku.each(sudoku.solve, array)).split() == list(SOLUTIONS)


def test_an_error_keeps_its_place(tmp_path):
    (path := tmp_path / "list.txt").write_text(f"{A}\n{A[1:]}\n{A}; anti-king\n{B}\n")
    first, short, other, last = sudoku.each(sudoku.canonical, path)
    assert (str(first), str(last)) == (str(sudoku.canonical(A)), str(sudoku.canonical(B)))
    assert [(each.source, each.line) for each in (short, other)] == [(str(path), 2), (str(path), 3)]
    assert str([*sudoku.each(sudoku.solve, [A, A[1:]])][1]).startswith("boards[1]: ")


@pytest.mark.parametrize("name", ["solve", "count", "candidates", "rate", "hint", "steps"])
def test_past_the_time_limit_a_board_is_unknown(name):
    (found,) = sudoku.each(getattr(sudoku, name), [A], time_limit=0)
    found = pickle.loads(pickle.dumps(found))
    assert (type(found), bool(found)) == (sudoku.Unknown, False)
    assert found.why == "reached the time limit of 0 s"
    assert found.record().items() >= {"kind": f"sudoku.{name}", "board": A}.items()


def test_the_tally():
    tally = sudoku.each(sudoku.solve, [A, STUCK, "?", REPEAT, STUCK, "!"]).write(io.StringIO())
    assert (tally.no, tally.unknown, tally.errors) == (3, 0, 2)
    assert tally.first_error.source == "boards[2]"
    assert sudoku.each(sudoku.solve, VALID, time_limit=0).write(io.StringIO()).unknown == len(VALID)


@pytest.mark.parametrize("threads", [1, 2])
def test_an_endless_list_is_read_as_it_is_needed(threads):
    with sudoku.each(sudoku.solve, repeat(sudoku.Board(A)), threads=threads) as answers:
        assert [*islice(answers, 3)] == [sudoku.solve(A)] * 3
    assert [*answers] == []


def test_no_result_takes_the_place_of_one_that_was_interrupted(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    answers = sudoku.each(sudoku.check, [A, REPEAT, B, FOUR[0]])
    assert next(answers)
    with monkeypatch.context() as patch:
        patch.setattr("gridproof.core.streams.Call.answer", interrupt)
        with pytest.raises(KeyboardInterrupt):
            next(answers)
    assert [*answers] == []


def test_regions_and_an_alphabet_reach_the_boards_of_a_list():
    given = {"regions": "AABB" * 2 + "CDDD" + "CCCD", "alphabet": "A-D"}
    boards = ["AB" + "." * 14]
    from_a_file = written(sudoku.each(sudoku.solve, file_of(boards), **given), "json")
    assert written(sudoku.each(sudoku.solve, boards, **given), "json") == from_a_file
    assert "regions" in from_a_file


def test_write_goes_on_where_reading_stopped():
    answers = sudoku.each(sudoku.solve, PUZZLES)
    next(answers)
    assert written(answers).split() == list(SOLUTIONS[1:])


def test_the_callers_words_see_the_real_results():
    answers = sudoku.each(sudoku.solve, PUZZLES)
    corners = written(answers, text=lambda answer: str(answer)[:2]).split()
    assert corners == [solution[:2] for solution in SOLUTIONS]


@pytest.mark.parametrize(("encoding", "skipped"), [("utf-8", 0), ("utf-8", 1), ("utf-16", 0)])
def test_what_has_come_on_a_pipe_is_answered_before_waiting(encoding, skipped):
    reading, writing = os.pipe()
    with open(reading, encoding=encoding) as pipe, open(writing, "wb", 0) as producer:
        (watchdog := Timer(60, producer.close)).start()  # only a failing test waits for it
        try:
            answers, encode = sudoku.each(sudoku.solve, pipe), getincrementalencoder(encoding)()
            for index, puzzle in enumerate(PUZZLES):
                producer.write(encode.encode(f"{puzzle}\n" * (1 + skipped * (index == 0))))
                if skipped and index == 0:
                    pipe.readline()  # the stream has decoded the next line too
                assert next(answers) == sudoku.solve(puzzle)
            assert not producer.closed
        finally:
            watchdog.cancel()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: sudoku.each(len, [A]), "expected one of the functions sudoku.check, "),
        (lambda: sudoku.each(sudoku.solve, 5), "expected a path, a stream of text or boards"),
        (lambda: sudoku.each(sudoku.solve, A.encode()), "expected a path, a stream of text or"),
        (lambda: sudoku.each(sudoku.solve, {"puzzle": [A]}), "give just its column"),
        (lambda: sudoku.each(sudoku.convert, [A], to="xml"), "unknown notation 'xml'"),
        (lambda: sudoku.each(sudoku.solve, [A]).write("out.txt"), "open for text, not 'out.txt'"),
        (lambda: sudoku.each(sudoku.solve, [A], threads=0), "threads must be"),
        (lambda: sudoku.each(sudoku.check, [A], time_limit=1), "takes no time limit"),
        (lambda: written(sudoku.each(sudoku.solve, [A]), "xml"), "unknown form 'xml'"),
        (lambda: written(sudoku.each(sudoku.hint, [A]), "csv"), "have no form csv"),
        (lambda: [*sudoku.each(sudoku.count, [A], limit=0)], "the limit must be"),
        (lambda: [*sudoku.each(sudoku.grade, [A])], "expected a table"),
    ],
)
def test_a_bad_request_is_refused(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_a_misspelt_option_is_not_lost_on_the_kernel():
    with pytest.raises(TypeError, match="frist"):
        next(sudoku.each(sudoku.solve, [A], frist=True))
