"""Sudoku by clause learning, and the choice between the kinds of proof."""

import pytest

from gridproof import sudoku, verify
from gridproof.constraints.clauses import Learner
from gridproof.core.deadline import Deadline
from gridproof.sudoku import Board
from gridproof.sudoku.rules.parsing import REGISTRY
from gridproof.sudoku.solving import proofs as prover
from gridproof.sudoku.solving.implied import implied_sums, rule_sums
from gridproof.sudoku.solving.reduction import first_candidates, model_of
from gridproof.verify.sudoku import Question
from tests.sudoku.rules.test_conformance import puzzles

DIAGONAL = Board("123.3...........", rules=["diagonal"])


def found(board, limit=2):
    learner = Learner(model_of(board.layout), first_candidates(board), limit)
    return tuple(Board.on(board.layout, cells) for cells in learner.run(10**6, Deadline()))


@pytest.mark.parametrize("name", REGISTRY)
def test_it_finds_what_brute_force_does_and_proves_the_rest(name):
    board, solutions = puzzles(name)[0]
    grids = {each.cells for each in found(board)}
    assert grids <= solutions
    assert len(grids) == min(len(solutions), 2)
    half = Board.on(board.layout, min(solutions, default=bytes(16))[:12] + bytes(4))
    assert verify.check(sudoku.solve(half, proof=True).record())


@pytest.mark.parametrize("givens", ["", "4", "..41", "234"])
def test_breaking_symmetry_does_not_hide_a_second_solution(givens):
    board = Board(givens.ljust(16, "."))
    one, other = found(board)
    assert one != other
    shown = {"status": "multiple", "solutions": [str(one), str(other)]}
    assert verify.check(sudoku.solve(board).record() | shown)
    assert found(board, 1) == (one,)


def test_a_short_tree_is_preferred_even_where_the_search_stalls(monkeypatch):
    monkeypatch.setattr(prover, "TREE_GUESSES", -1)
    assert isinstance(sudoku.solve(DIAGONAL, proof=True).proof, list)


@pytest.mark.parametrize("board", [DIAGONAL, Board("12345678.........9" + "." * 63)], ids=str)
def test_a_tree_past_the_limit_gives_way_to_a_learned_proof(board, monkeypatch):
    monkeypatch.setattr("gridproof.cover.prover.MAX_STEPS", 0)
    answer = sudoku.solve(board, proof=True)
    assert answer.proof["lrat"]
    assert verify.check(answer.record())


def test_innies_and_a_grand_total_are_implied():
    board = Board("." * 81, rules=["cage 20 r1c1-r1c3", "cage 25 r1c4-r1c7"])
    assert [1, -28, -29] in implied_sums(board.layout)
    assert Question(board.question()).implied_sum([1, -28, -29]) == ({7: 1, 8: 1}, 0)
    assert implied_sums(board.layout)[-1] == [28, 29]


def test_only_a_long_proof_has_large_innies_and_only_those_of_little_killers():
    diagonal = Board("." * 81, rules=["little-killer 24 r1c3 r2c2 r3c1"]).layout
    assert implied_sums(diagonal) == []
    assert [19, -28] in implied_sums(diagonal, is_long=True)  # the rest of the first box
    cage = Board("." * 81, rules=["cage 24 r1c3 r2c2 r3c1"]).layout
    assert implied_sums(cage, is_long=True) == []


def test_a_proof_that_is_not_short_is_begun_again_as_a_long_one(monkeypatch):
    rules = ["little-killer 17 r1c3 r2c2 r3c1", "candidates 5 6 7 8 9 r1c1 r1c2 r2c1 r3c3"]
    board = Board("." * 81, rules=rules)
    assert [19, -28] not in sudoku.solve(board, proof=True).proof.get("sums", [])
    monkeypatch.setattr("gridproof.core.learning.SLICE", 1)
    monkeypatch.setattr(prover, "SHORT", 1)
    record = sudoku.solve(board, proof=True).record()
    assert [19, -28] in record["proof"]["sums"]
    assert verify.check(record)


@pytest.mark.parametrize("name", REGISTRY)
def test_a_proof_numbers_the_sums_as_the_checker_does(name):
    for board, _ in puzzles(name):
        sums = [(dict(zip(*each[:2], strict=True)), each.total) for each in rule_sums(board.layout)]
        assert Question(board.question()).sums[len(board.layout.units) :] == sums


def test_the_proof_of_a_count_has_implied_sums_too():
    record = sudoku.count(Board("12" + "." * 14, rules=["cage 8 r2c1-r2c3"]), proof=True).record()
    assert [2, -13] in record["proof"]["sums"]
    assert verify.check(record)
    record["proof"]["sums"] = [[14]]
    assert "does not exist" in str(verify.check(record))


def test_the_public_boards_that_stall_a_plain_search(shared_data):
    folder = shared_data / "variants"
    text, regions = ((folder / f"jigsaw12.{end}").read_text() for end in ("txt", "regions"))
    (solution,) = found(Board(text, regions=regions))
    assert str(solution).startswith("C123456789AB")
    for line in (folder / "jigsaw_layouts.tsv").read_text().splitlines()[1::9]:
        status, regions = line.split()
        assert len(found(Board("." * 81, regions=regions))) == {"none": 0, "multiple": 2}[status]


def test_the_count_of_an_easy_killer_is_proved_without_implied_sums():
    (puzzle,) = sudoku.generate(size=6, killer=True, seed=1)
    assert implied_sums(puzzle.board.layout)
    record = sudoku.count(puzzle.board, 5, proof=True).record()
    assert record["proof"].keys() == {"encoding", "lrat"}
    assert verify.check(record)
