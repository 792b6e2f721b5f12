"""Variant Sudoku on the constraint engine."""

import csv

import pytest

from gridproof import sudoku
from gridproof.constraints import solver
from gridproof.sudoku.solving import counts

EMPTY_6 = "." * 36


def test_a_search_heeds_the_time_limit():
    with pytest.raises(TimeoutError):
        sudoku.count(sudoku.Board("." * 81, rules=["anti-king"]), threads=1, time_limit=0.05)


def test_a_count_that_is_half_way_to_its_limit_is_not_begun_again(monkeypatch):
    monkeypatch.delattr(counts, "_variant_job")
    assert sudoku.count(sudoku.Board.empty(25), limit=30_000) == 30_000


def test_the_parts_of_a_count_add_up(tmp_path):
    board = sudoku.Board(EMPTY_6, rules=["anti-king", "cage 3 r1c3 r1c4"])
    whole = sudoku.count(board, threads=1)
    for _ in "begun", "resumed":
        assert sudoku.count(board, state=tmp_path / "state") == whole


@pytest.mark.parametrize("rule", ["diagonal", "anti-king", "thermo r1c1-r1c5", "sum 9 r1c1 r4c4"])
def test_clause_learning_takes_over_from_a_stalled_search(rule, monkeypatch):
    monkeypatch.setattr(solver, "patience", lambda *_: 0)
    first, second = sudoku.solve(sudoku.Board(EMPTY_6, rules=[rule])).solutions
    assert first != second
    assert sudoku.check(first)
    assert sudoku.check(second)


def test_public_puzzles_give_their_answers(shared_data):
    """Those that take ISS long are left to benchmarks/variants.py."""
    lines = (shared_data / "variants/iss.tsv").read_text().splitlines()
    rows = [row for row in csv.DictReader(lines, delimiter="\t") if row["group"] != "open"]
    for row in (row for row in rows if int(row["iss_guesses"]) < 6000):
        answer = sudoku.solve(row["puzzle"])
        assert row["answer"] in (answer.status, str(answer)), row["name"]
