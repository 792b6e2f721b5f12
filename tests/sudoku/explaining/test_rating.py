"""`rate`, `hint` and `steps` as library calls."""

import json
import pickle
from pathlib import Path

import numpy as np
import pytest

from gridproof import InputError, sudoku
from gridproof._native import ladder as kernel
from gridproof.core.deadline import Deadline
from gridproof.ladder.catalogue import level_of
from gridproof.sudoku.explaining import start
from gridproof.sudoku.explaining.ladder import rate_block, solve_path, surely_below
from gridproof.sudoku.explaining.vocabulary import words_for
from tests.reference import classic
from tests.reference.boards import SOLUTIONS


def read_rated(path):
    rows = [line.split() for line in path.read_text().splitlines() if not line.startswith("#")]
    return {puzzle: float(rating) for puzzle, rating in rows}


RATED = read_rated(Path(__file__).parents[2] / "ladder/rated.txt")
SKYSCRAPER = "8...4..7...........351..9.2.835....71..9.4.....2.8....5.8...1...2.8.5...94......5"
INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
IMPROPER = [
    ("11" + "." * 79, "invalid", "1 repeats in row 1"),
    ("12345678.........9" + "." * 63, "none", "no digit repeats, but the board has no solution"),
    (SOLUTIONS[0].translate(str.maketrans("12", "..")), "multiple", "can be 1 or 2"),
    ("." * 81, "multiple", "several solutions"),
]
CALLS = [sudoku.rate, sudoku.hint, sudoku.steps]


def test_ratings_are_those_of_the_scale():
    assert [found.rating for found in sudoku.rate_many(RATED, threads=2)] == list(RATED.values())


@pytest.mark.parametrize(("name", "every"), [("rated_random.txt", 15), ("rated_bank.txt", 40)])
def test_agreement_with_public_ratings(shared_data, name, every):
    sample = list(read_rated(shared_data / "sudoku" / name).items())[::every]
    misses = [puzzle for puzzle, rating in sample if sudoku.rate(puzzle).rating != rating]
    assert len(misses) <= (len(sample) // 8 if "bank" in name else 0)


def test_a_rating_names_its_technique_and_level():
    found = sudoku.rate(SKYSCRAPER)
    assert str(found) == f"{SKYSCRAPER} 4.0 skyscraper"
    assert found.record() == {
        "format": 1,
        "kind": "sudoku.rate",
        "board": SKYSCRAPER,
        "status": "rated",
        "rating": 4.0,
        "technique": "skyscraper",
        "level": "expert",
        "minutes": found.minutes,
    }
    assert sudoku.rate(SOLUTIONS[0]).minutes == 0 < found.minutes < 60


def test_the_levels_share_out_every_rating():
    for tenths in range(10, 121):
        holding = [n for n, (low, high) in sudoku.LEVELS.items() if low <= tenths / 10 <= high]
        assert holding == [level_of(tenths / 10)]


@pytest.mark.parametrize("puzzle", [puzzle for puzzle, rating in RATED.items() if rating < 7][::2])
def test_a_ceiling_changes_no_rating_up_to_it(puzzle):
    cells, rating = sudoku.Board(puzzle).cells, RATED[puzzle]
    at_ceiling = solve_path(cells, Deadline(), rating)
    assert (at_ceiling.solved, at_ceiling.rating) == (True, rating)
    assert not solve_path(cells, Deadline(), rating - 0.05).solved


@pytest.mark.kernel
@pytest.mark.parametrize("floor", [7.2, 7.3, 7.5, 8.4, 12.0])
def test_the_quick_screen_passes_over_only_puzzles_below_the_floor(floor):
    below = [r for p, r in RATED.items() if surely_below(sudoku.Board(p).cells, Deadline(), floor)]
    assert min(floor - 0.5, 7.0) < max(below) < floor


def test_hints_one_after_another_are_the_steps():
    walkthrough, taken = sudoku.steps(SKYSCRAPER), []
    hint = sudoku.hint(SKYSCRAPER)
    while hint.step:
        taken.append(hint.step)
        record = json.loads(json.dumps(hint.record()))
        hint = sudoku.hint(record["reached"], candidates=record["remaining"])
    assert tuple(taken) == walkthrough.steps
    assert (walkthrough.rating, walkthrough.technique) == (4.0, "skyscraper")
    assert str(hint) == "solved: every cell is filled"
    assert [list(hint.board.cells)] == classic.solutions(classic.parse(SKYSCRAPER))


@pytest.mark.kernel
def test_what_the_ladder_passes_over_holds_no_step():
    """`each_rung` searches everywhere, whatever has changed and whatever templates there are."""
    for puzzle in [puzzle for puzzle, rating in RATED.items() if rating < 8.5][::2]:
        grid = kernel.Grid(sudoku.Board(puzzle).cells)
        while found := grid.next_step(Deadline()):
            if found.tenths > 40:
                first = grid.each_rung(Deadline())[0]
                assert (found.technique, found.removals) == (first.technique, first.removals)
            grid.apply(found)


@pytest.mark.kernel
def test_singles_in_bulk_are_those_that_are_worded_one_by_one():
    for puzzle in list(RATED)[::6]:
        words_for.cache_clear()
        worded = sudoku.steps(puzzle)
        in_bulk = sudoku.steps(puzzle)
        assert in_bulk.as_json() == json.dumps(worded.record()) == worded.as_json()
        assert pickle.loads(pickle.dumps(in_bulk)) == worded


def test_a_single_recalls_the_removal_that_it_rests_on():
    found = sudoku.steps(SKYSCRAPER)
    assert [step.premises for step in found.steps[:25]] == [()] * 24 + [((6, 1, 7),)]
    assert "r5c3 is 7.\n    Recall that step 24 removed 7 from r6c1.\n26. " in str(found)


def test_nested_chains_rate_what_nothing_else_solves():
    assert str(sudoku.rate(INKALA)) == f"{INKALA} 10.7 nested-forcing-chains"


def test_where_no_technique_applies_the_steps_so_far_are_kept(monkeypatch):
    """No quick puzzle is beyond us, so a board with several solutions is passed off as one."""
    monkeypatch.setattr(start, "_only_solution", lambda *_: sudoku.Board(SOLUTIONS[0]))
    board = SOLUTIONS[0].translate(str.maketrans("12", "..")).replace("3", ".", 1)
    found = sudoku.steps(board)
    assert (found.status, found.rating, found.technique) == ("beyond", 10.5, None)
    assert [step.placements[0].digit for step in found.steps] == [3]
    assert "beyond our techniques, and the rating is at least 10.5" in str(found)
    assert sudoku.hint(found.reached).step is None
    assert str(sudoku.rate(board)) == f"{board} 10.5 beyond"


def test_the_generator_leaves_nested_chains_alone():
    assert not solve_path(sudoku.Board(INKALA).cells, Deadline(), nested=False).solved
    with pytest.raises(InputError, match="too rare to be made"):
        sudoku.generate(technique="nested-forcing-chains")


def test_a_block_of_boards_is_rated_into_buffers():
    boards = [SKYSCRAPER, SOLUTIONS[0], *(board for board, *_ in IMPROPER)]
    found = rate_block(b"".join(sudoku.Board(board).cells for board in boards), Deadline())
    assert list(found.tenths) == [40, 0, 0, 0, 0, 0]
    assert list(found.techniques) == [list(sudoku.TECHNIQUES).index("skyscraper"), *[-1] * 5]


def test_a_grid_of_pencil_marks_goes_on_where_they_stand():
    steps = sudoku.steps(SKYSCRAPER).steps
    marked = sudoku.Board(steps[24].pencil_marks())
    assert sudoku.hint(marked).step.text == steps[24].text
    assert sudoku.hint(marked).step.pencil_marks() == steps[24].pencil_marks()
    assert len(sudoku.hint(marked).record()["reached"]) == 81
    assert sudoku.rate(marked).rating == sudoku.steps(marked).rating < 4.0


def test_pencil_marks_may_be_what_makes_the_solution_unique():
    board = SOLUTIONS[0].translate(str.maketrans("12", ".."))
    ones = [f"r{i // 9 + 1}c{i % 9 + 1}" for i, digit in enumerate(SOLUTIONS[0]) if digit == "1"]
    hint = sudoku.hint(sudoku.Board(board, rules=[f"candidates 1 3 {' '.join(ones)}"]))
    while hint.step:
        hint = sudoku.hint(hint.reached, candidates=hint.remaining)
    assert str(hint.reached) == SOLUTIONS[0]


def test_pencil_marks_that_miss_the_solution_are_pointed_out():
    found = sudoku.hint(sudoku.Board(SKYSCRAPER, rules=["candidates 6 9 r1c2"]))
    assert str(found) == "invalid: the candidates of r1c2 leave out its true digit"


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(("board", "status", "message"), IMPROPER)
def test_a_board_that_is_no_puzzle_says_why(call, board, status, message):
    found = call(board)
    assert found.status == found.record()["status"] == status
    assert message in str(found)
    assert not {"rating", "step"} & set(found.record())


def test_a_full_board_needs_no_step():
    assert str(sudoku.rate(SOLUTIONS[0])) == f"{SOLUTIONS[0]} 0.0 solved"
    assert sudoku.steps(SOLUTIONS[0]).steps == ()


@pytest.mark.parametrize("call", CALLS)
def test_the_time_limit(call):
    with pytest.raises(TimeoutError):
        call(INKALA, time_limit=0)


def test_many_boards_as_an_array_or_none_at_all():
    boards = np.array([classic.parse(SKYSCRAPER), [0] * 81]).reshape(2, 9, 9)
    assert [found.status for found in sudoku.rate_many(boards)] == ["rated", "multiple"]
    assert sudoku.rate_many([]) == []


@pytest.mark.parametrize(
    ("boards", "message"),
    [
        (SKYSCRAPER, "expected a list or an array of boards"),
        ([SKYSCRAPER, SKYSCRAPER[1:]], r"boards\[1\].*80 cells"),
    ],
)
def test_a_bad_board_among_many_is_named(boards, message):
    with pytest.raises(InputError, match=message):
        sudoku.rate_many(boards)


def test_candidates_that_miss_the_solution_are_pointed_out():
    found = sudoku.hint(SKYSCRAPER, candidates=["", "8", *[""] * 79])
    assert str(found) == "invalid: the candidates of r1c2 leave out its true digit"


@pytest.mark.parametrize(
    ("candidates", "message"),
    [
        ("1" * 81, "a list of 81"),
        ([""] * 80, "a list of 81"),
        ([""] * 80 + ["0"], "r9c9 must be digits from 1 to 9"),
        ([[12]] + [""] * 80, "r1c1 must be digits from 1 to 9"),
    ],
)
def test_bad_candidates(candidates, message):
    with pytest.raises(InputError, match=message):
        sudoku.hint(SKYSCRAPER, candidates=candidates)


def test_pencil_marks_show_each_cell():
    step = max(sudoku.steps(SKYSCRAPER).steps, key=lambda step: step.rating)
    lines = step.pencil_marks().splitlines()
    shown = " ".join(line for line in lines if line[0] == "|").replace("|", "").split()
    assert shown == [m or d for m, d in zip(step.candidates, str(step.board), strict=True)]
    assert len(set(map(len, lines))) == 1


def test_the_manual_lists_the_scale():
    manual = (Path(__file__).parents[3] / "docs" / "rating.md").read_text()
    for name, technique in sudoku.TECHNIQUES.items():
        assert f"| `{name}` | {technique.lowest}" in manual
    for name, (low, high) in sudoku.LEVELS.items():
        assert f"| `{name}` | {low} to {high} |" in manual
