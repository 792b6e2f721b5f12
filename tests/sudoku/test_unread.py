"""Prose and drawings: a puzzle keeps them, and is answered only if they cannot matter."""

import csv
import io
import json
import pickle
import random
from xml.etree import ElementTree

import numpy as np
import pytest

from gridproof import draw, sudoku, verify
from gridproof.sudoku import Board, UnreadError
from gridproof.sudoku.model.about import About
from gridproof.sudoku.solving import answers
from tests.reference.boards import PUZZLES, SOLUTIONS

PROSE = 'Killer; #1 has "mean" arrows, <b>\n=r1c1 | {puzzle},solution'
SOLUTION = SOLUTIONS[0]
SWAPPED = SOLUTION.translate(str.maketrans("12", "21"))
OPEN = SOLUTION.translate(str.maketrans("123", "..."))
P = "1.....2..3......"


def doubted(cells, solution=""):
    digits = Board(solution).cells if solution else b""
    return Board(cells).described(title="Killer", author="Me", solution=digits, unread=[PROSE])


SETTLED = [doubted(PUZZLES[0]), doubted(PUZZLES[0], SOLUTION)]
UNSETTLED = {
    "several": doubted(OPEN, SOLUTION),
    "none": doubted("12345678.........9" + "." * 63),
    "a conflict": doubted("11" + "." * 79),
    "not the setter's": doubted(PUZZLES[0], SWAPPED),
    "a full grid": doubted(SOLUTION),
}
COMMANDS = [
    *("check", "solve", "solve --first", "solve --proof", "count", "count --limit 1", "candidates"),
    *("hint", "steps --threads 1", "rate", "canonical", "convert --to iss"),
]
CALLS = {
    **{name: getattr(sudoku, name) for name in {each.split()[0] for each in COMMANDS}},
    "convert": lambda board, **how: sudoku.convert(board, "iss", **how),
    "grade": lambda board, **how: sudoku.grade(board, SOLUTION, **how),
    "grade_move": lambda board, **how: sudoku.grade_move(board, (1, 1, 1), **how),
    "grade_many": lambda board, **how: sudoku.grade_many([board], [SOLUTION], **how),
    "check_many": lambda board, **how: sudoku.check_many([board], **how),
    "solve_many": lambda board, **how: sudoku.solve_many([board], **how),
    "rate_many": lambda board, **how: [*map(str, sudoku.rate_many([board], **how))],
}


@pytest.mark.parametrize("name", sorted(CALLS))
def test_every_call_answers_only_a_settled_puzzle(name):
    call = CALLS[name]
    for board in SETTLED:
        assert str(call(board)) == str(call(PUZZLES[0]))
    for board in UNSETTLED.values():
        with pytest.raises(UnreadError, match="mean") as raised:
            call(board)
        assert pickle.loads(pickle.dumps(raised.value)).unread == (PROSE,)
    assert str(call(doubted(OPEN), as_read=True)) == str(call(OPEN))


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_says_unknown(cli, command):
    def run(boards, *flags):
        return cli("sudoku", *command.split(), *flags, stdin="".join(f"{b}\n" for b in boards))

    status, out, err = run(UNSETTLED.values())
    assert (status, err, len(out.splitlines())) == (3, "", len(UNSETTLED))
    if "--proof" not in command:
        assert all(line.startswith("unknown: ") and "mean" in line for line in out.splitlines())
        assert run(SETTLED) == run([PUZZLES[0]] * 2)
        assert run([doubted(OPEN)], "--as-read") == run([OPEN])


def test_a_board_can_be_taken_as_read_but_its_text_cannot():
    text = str(doubted(P))
    for board in Board(text, as_read=True), *sudoku.read(io.StringIO(text), as_read=True):
        assert sudoku.count(board).record()["unread"] == [PROSE]
        assert [*sudoku.each(sudoku.count, [board], rules=["diagonal"])] == [0]
        with pytest.raises(UnreadError):
            sudoku.count(str(board))


def test_a_full_grid_is_settled_by_the_setters_solution():
    assert sudoku.check(doubted(SOLUTION, SOLUTION))


def test_a_solution_that_breaks_the_rules_shows_that_one_was_not_read():
    with pytest.raises(UnreadError, match="a solution that breaks"):
        sudoku.solve(Board(PUZZLES[0]).described(solution=Board(SWAPPED).cells))


def test_a_rule_that_is_added_asks_another_question():
    board = Board(P, rules=["anti-knight"])
    solved = board.described(solution=sudoku.solve(board).solution.cells)
    for given in solved, str(solved), json.dumps(solved.record()):
        stricter = Board(given, rules=["diagonal"])
        assert (sudoku.count(stricter), stricter.solution) == (0, None)


def test_the_missing_rule_can_be_added():
    assert sudoku.count(f"{doubted(P)}; anti-knight") == 1


def test_a_call_without_a_time_limit_gives_up(time_runs_out_at):
    time_runs_out_at(answers, "find")
    with pytest.raises(UnreadError):
        sudoku.check(SETTLED[0])


def test_grade_and_book_say_unknown(cli, tmp_path):
    rows = [board.record() | {"answer": SOLUTION} for board in (SETTLED[0], doubted(OPEN))]
    text = "\n".join(map(json.dumps, rows))
    status, out, _ = cli("sudoku", "grade", stdin=text)
    assert (status, [line.split(":")[0] for line in out.splitlines()]) == (3, ["right", "unknown"])
    assert cli("sudoku", "grade", "--as-read", stdin=text) == (0, "right\nright\n", "")
    book = "sudoku", "book", "-", "-o", tmp_path / "b.pdf"
    text = str(UNSETTLED["not the setter's"])
    status, _, err = cli(*book, stdin=text)
    assert (status, "unknown: puzzle 1: not read" in err, [*tmp_path.iterdir()]) == (3, True, [])
    assert cli(*book, "--as-read", stdin=text).status == 0


@pytest.mark.parametrize("command", ["check", "solve", "count", "candidates", "rate", "hint"])
def test_records_keep_it_and_the_checker_tells(cli, command):
    board = UNSETTLED["several"]
    out = cli("sudoku", command, "--json", stdin=f"{board}\n{SETTLED[1]}").out
    unknown, settled = map(json.loads, out.splitlines())
    assert [each.about for each in sudoku.read(io.StringIO(out))] == [board.about, SETTLED[1].about]
    assert (unknown["status"], verify.check(unknown).status) == ("unknown", "unproved")
    for record in unknown, settled:
        assert verify.unknown_members(record) == []
        assert "Not read: Killer; #1" in " ".join(ElementTree.XML(draw.svg(record)).itertext())


def test_a_proof_holds_for_the_stated_rules_only():
    verdict = verify.check(sudoku.solve(UNSETTLED["none"], proof=True, as_read=True).record())
    assert verdict
    assert "for the stated rules only" in str(verdict)


def test_any_words_are_read_back_whole(cli):
    rng = random.Random(1)
    pieces = [*';#"\\\n\r\t,|{}<=+ 1.·lớ\u2028\x00\ud800😀ﬁ', " #", "\\u003b", "N4I" + "a" * 30]
    pieces += ["anti-knigt", "r1c1", "puzzle", SOLUTION, "1 2 3 4", "Samurai", "3x3::k:", "1E+80"]
    pieces += [
        "https://sudokupad.app/abc",
        "sudoku.coach/en/s/x",
        ".Cage~3~R1C1",
        "?bd=",
        '"grid":',
    ]

    def words():
        return f"{''.join(rng.choices(pieces, k=rng.randint(1, 6)))}".strip() or "x"

    def board():
        plain = Board(rng.choice([P, f"{P}; diagonal", OPEN, SOLUTION, "." * 25 + "; size 5"]))
        solution = bytes(rng.choice([0, 1]) for _ in plain.cells)
        title, author = (rng.choice(["", words()]) for _ in "ta")
        return plain.with_about(About(title, author, solution, (words(),)))

    boards = [board() for _ in range(100)]
    lines = "".join(f"{each}\n" for each in boards)
    table = cli("sudoku", "solve", "--csv", stdin=lines).out
    assert len([*csv.reader(io.StringIO(table))]) == len(boards) + 1
    records = cli("sudoku", "check", "--json", stdin=lines).out
    for text in lines, table, records, cli("sudoku", "convert", stdin=lines).out:
        found = sudoku.read(io.StringIO(text))
        assert [(each, each.about) for each in found] == [(each, each.about) for each in boards]
    assert [eval(repr(each)).about for each in boards] == [each.about for each in boards]


@pytest.mark.parametrize("part", ['unread "a;b"', 'title "a"; title "b"', 'solution "12"'])
def test_damaged_words_are_an_error(part):
    with pytest.raises(ValueError, match=r"expected|twice"):
        Board(f"{P}; {part}")


def test_convert_sets_or_keeps_title_and_author(cli):
    text = cli("sudoku", "convert", "--title", "Đố; 1", stdin=str(SETTLED[1])).out
    assert Board(text).about == SETTLED[1].about._replace(title="Đố; 1")
    assert 'title "Đố\\u003b 1"' in text
    assert not Board(sudoku.convert(text, author="")).author


def test_a_link_carries_a_solution_only_if_it_is_unique():
    assert str(Board(sudoku.convert(PUZZLES[0], "fpuzzles")).solution) == SOLUTION
    assert Board(sudoku.convert(OPEN, "fpuzzles")).solution is None


@pytest.mark.parametrize("notation", ["text", "fpuzzles"])
def test_no_conversion_settles_a_puzzle(notation):
    for board in UNSETTLED.values():
        again = Board(sudoku.convert(board, notation, as_read=True))
        assert (again.title, again.author, again.solution) == ("Killer", "Me", board.solution)
        with pytest.raises(UnreadError, match="mean"):
            sudoku.solve(again)


def test_an_array_cannot_hold_it():
    with pytest.raises(ValueError, match="cannot hold"):
        np.array(doubted(OPEN))


def test_real_links_get_their_own_solution_or_unknown(cli, shared_data):
    file = shared_data / "variants" / "real_links.tsv"
    rows = [line.split("\t") for line in file.read_text().splitlines()[1:]]
    status, out, err = cli("sudoku", "solve", file)
    assert (status, err) == (3, "")
    for (is_fully_read, solution, _), line in zip(rows, out.splitlines(), strict=True):
        assert line == solution or (is_fully_read == "no" and line.startswith("unknown: not read"))


def test_arrows_that_hold_a_mean(cli, shared_data):
    file = shared_data / "faults" / "fpuzzles-mean-arrows.json"
    status, out, _ = cli("sudoku", "solve", file, "--proof")
    assert (status, json.loads(out)["status"], verify.check(out).status) == (
        3,
        "unknown",
        "unproved",
    )
    assert cli("sudoku", "solve", file, "--as-read") == (1, "none\n", "")


@pytest.mark.parametrize("to", ["text", "fpuzzles"])
def test_the_record_of_a_conversion_has_the_new_title_and_what_was_not_read(cli, to):
    puzzle = "1" + "." * 15 + '; title "Old"; unread "Knights matter."'
    out = cli("sudoku", "convert", "--to", to, "--title", "New", "--json", stdin=puzzle).out
    for board in map(sudoku.Board, (out, json.loads(out)["converted"])):
        assert (board.title, board.unread) == ("New", ("Knights matter.",))


@pytest.mark.parametrize("size", [4, 9])
@pytest.mark.parametrize("text", ['{} unread "Mind the gap."', "puzzle,unread\n{},Mind the gap."])
def test_misplaced_prose_is_not_taken_for_a_title(cli, text, size):
    status, out, _ = cli("sudoku", "solve", stdin=text.format("1".ljust(size**2, ".")) + "\n")
    assert (status, "'unread' is named" in out) == (2, True)


def test_read_tells_a_caller_who_asks_what_was_not_read():
    remarks = []
    text = io.StringIO(f'{PUZZLES[0]}\n{PUZZLES[0]}; unread "drawn lines"\n')
    assert len([*sudoku.read(text, on_remark=remarks.append)]) == 2
    assert [remark.partition(";")[0] for remark in remarks] == ["line 2: not read: 'drawn lines'"]
