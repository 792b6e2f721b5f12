"""Killers, jigsaws, and puzzles with further rules."""

import csv
import json
import os
import subprocess
import sys

import numpy as np
import pytest

from gridproof import InputError, sudoku, verify
from gridproof._native import SUPPORTED
from gridproof.core.processes import Workers
from gridproof.sudoku.model.layout import CLASSIC
from tests.reference.boards import REGIONS
from tests.reference.rules import latin_squares, obeys
from tests.sudoku.making.test_making import MOVES, made


def is_connected(cells):
    reached = {min(cells)}
    for _ in cells:
        reached |= {(r, c) for r, c in cells for y, x in reached if abs(r - y) + abs(c - x) == 1}
    return reached == set(cells)


@pytest.mark.parametrize(
    "wishes",
    [
        {"killer": True},
        {"jigsaw": True},
        {"killer": True, "jigsaw": True, "symmetry": "rotate180"},
        {"rules": ["anti-knight"]},
        {"rules": ["disjoint-groups"], "singles": True},
        {"rules": ["no-boxes", "thermo r1c1 r2c2 r3c3"]},
    ],
    ids=str,
)
def test_small_puzzles_are_unique_by_brute_force(wishes):
    for puzzle in made(2, size=4, **wishes):
        question, clues = puzzle.board.question(), np.array(puzzle.board.rows())
        fitting = (rows for rows in latin_squares() if ((clues == rows) | (clues == 0)).all())
        rules, regions = question.get("rules", []), question.get("regions")
        solutions = [[*map(list, rows)] for rows in fitting if obeys(rows, rules, regions)]
        assert solutions == [puzzle.solution.rows()]


@pytest.mark.parametrize("symmetry", ["none", "rotate90", "mirror"])
def test_a_killer_has_no_givens_and_connected_cages_that_cover_it(symmetry):
    (puzzle,) = made(killer=True, symmetry=symmetry)
    cages = [cage.cells for cage in puzzle.board.rules]
    assert not any(puzzle.board.cells)
    assert all(map(is_connected, cages))
    assert len({cell for cage in cages for cell in cage}) == sum(map(len, cages)) == 81
    assert len(cages) < 40
    numbers = np.zeros((9, 9), int)
    for number, cage in enumerate(cages):
        numbers[*(np.array(cage) - 1).T] = number
    assert len(set(zip(numbers.flat, MOVES[symmetry](numbers).flat, strict=True))) == len(cages)


@pytest.mark.parametrize("wishes", [{"size": 6, "jigsaw": True}, {}, {"size": 12}], ids=str)
def test_a_killer_is_unique_by_search_and_has_few_cages_of_one_cell(wishes):
    for puzzle in made(1 if wishes else 3, killer=True, **wishes):
        assert sudoku.solve(puzzle).solutions == (puzzle.solution,)
        cages = [rule for rule in puzzle.board.rules if rule.name == "cage"]
        assert sum(len(cage.cells) == 1 for cage in cages) <= 2


def test_a_killer_states_a_given_cage_once():
    (puzzle,) = sudoku.generate(seed=1, size=4, killer=True, rules=["cage 3 r1c1 r1c2"])
    assert sudoku.Board(str(puzzle)) == puzzle.board


@pytest.mark.parametrize(
    "wishes",
    [
        {"size": 16, "rules": ["windoku"]},
        {"rules": ["anti-knight"], "jigsaw": True},
        {"rules": ["cage 10 r1c1 r1c2"], "jigsaw": True},
    ],
    ids=str,
)
def test_layouts_whose_grids_are_hard_to_find(wishes):
    (puzzle,) = made(singles=True, time_limit=120, **wishes)
    assert sudoku.solve(puzzle).solutions == (puzzle.solution,)
    if puzzle.board.regions:
        assert {u.cells for u in puzzle.board.units} != {u.cells for u in CLASSIC.units}


@pytest.mark.parametrize("size", [5, 7, 9])
def test_a_jigsaw_has_connected_regions_of_its_own(size):
    one, other = (puzzle.board for puzzle in made(2, jigsaw=True, size=size))
    assert one.regions != other.regions
    regions = [unit.cells for unit in one.units if unit.kind == "region"]
    assert all(is_connected(one.layout.places_of(cells)) for cells in regions)


def test_a_large_jigsaw_has_a_short_proof():
    (puzzle,) = sudoku.generate(size=16, jigsaw=True, seed=1, proof=True)
    assert len(puzzle.proof) < 10_000


@pytest.mark.parametrize("symmetry", ["none", "rotate90", "mirror"])
@pytest.mark.parametrize("given", ["cage 4 r1c2 r1c3", "product 6 r2c2 r3c2", "cage r3c3 r3c4"])
def test_a_killer_leaves_a_given_cage_alone(given, symmetry):
    for puzzle in made(2, size=6, killer=True, rules=[given], symmetry=symmetry):
        first, *others = puzzle.board.layout.rules
        assert str(first) == given
        cells = [cell for rule in (first, *others) for cell in rule.cells]
        assert len(cells) == len(set(cells)) == 36
        assert sudoku.solve(puzzle.board).status == "unique"


def test_given_cages_that_leave_their_digits_open_are_refused(monkeypatch):
    monkeypatch.setattr("gridproof.sudoku.making.generator._TRIALS", 500)
    rules = ["cage 3 r1c1 r1c2", "cage 3 r3c1 r3c2"]
    with pytest.raises(InputError, match="the given cages leave their own digits open"):
        made(size=4, killer=True, rules=rules)


def test_diagonal_is_short_for_its_rule():
    short = made(size=6, diagonal=True, rules="odd r1c2")
    assert short == made(size=6, rules=["diagonal", "odd r1c2"])
    assert made(size=6, diagonal=False) == made(size=6)
    cells = [*made(size=6, diagonal=True)[0].board.cells]
    assert sudoku.book([cells], diagonal=True) == sudoku.book([cells], rules=["diagonal"])


SEEDED = """
from gridproof import sudoku

for wishes in (
    {"killer": True},
    {"with_rules": ["arrow", "xv"], "level": "medium", "size": 6},
    {"jigsaw": True, "size": 12},
    {"rules": ["non-consecutive"]},
    {"rules": ["windoku", "thermo r1c1 r2c2 r3c3"], "singles": True},
    {"size": 16, "rules": ["anti-knight"], "symmetry": "mirror"},
):
    print(*sudoku.generate(2, seed=1, threads=THREADS, **wishes))
"""


def test_a_seed_gives_the_same_variants_at_every_level_and_thread_count(capsys):
    exec(SEEDED, {"THREADS": 1})
    command = [sys.executable, "-c", SEEDED.replace("THREADS", "3")]
    environment = os.environ | {"GRIDPROOF_CPU": SUPPORTED[0]}
    assert subprocess.check_output(command, env=environment, text=True) == capsys.readouterr().out


@pytest.mark.parametrize("rule", ["diagonal", "anti-knight", "non-consecutive"])
def test_singles_solve_a_variant_but_not_without_its_first_clue(rule):
    def singles_solve(cells):
        """A digit fits a cell if it breaks no rule together with the digits that are placed."""
        while 0 in cells:
            fits = {
                (c, d) for c in range(36) if not cells[c] for d in range(1, 7) if ok(cells, c, d)
            }
            choices = [[(c, d) for d in range(1, 7)] for c in range(36)]
            choices += [[(c, d) for c in unit.cells] for unit in board.units for d in range(1, 7)]
            forced = [left for each in choices if len(left := fits.intersection(each)) == 1]
            if not forced:
                return False
            for ((cell, digit),) in forced:
                cells[cell] = digit
        return True

    def ok(cells, cell, digit):
        return sudoku.check(sudoku.Board([*cells[:cell], digit, *cells[cell + 1 :]], rules=[rule]))

    board = made(size=6, rules=[rule], singles=True)[0].board
    assert singles_solve([*board.cells])
    first = np.flatnonzero([*board.cells])[0]
    assert not singles_solve([0 if cell == first else d for cell, d in enumerate(board.cells)])


@pytest.mark.parametrize(
    "flags",
    ["--killer", "--jigsaw", "--rule anti-king", "--diagonal", f"--regions {REGIONS}", "--size 7"],
)
def test_every_form_of_output_reads_back_with_its_rules(cli, flags):
    generate = ["sudoku", "generate", "--seed", 1, "-n", 2, *flags.split()]
    generate += [] if "--size" in flags else ["--size", 6]
    records = [json.loads(line) for line in cli(*generate, "--proof").out.splitlines()]
    assert all(map(verify.check, records))
    solutions = "".join(record["solution"] + "\n" for record in records)
    for form in [], ["--json"], ["--csv"]:
        assert cli("sudoku", "solve", stdin=cli(*generate, *form).out) == (0, solutions, "")
    assert len([*csv.reader(cli(*generate, "--csv").out.splitlines())][1]) == 5


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        ({"killer": True, "singles": True}, "--level easy"),
        ({"jigsaw": True, "regions": "aabbaabbccddccdd"}, "not both"),
        ({"size": 4, "rules": ["anti-king"]}, "no full grid"),
        ({"size": 4, "rules": ["anti-king", "anti-knight"], "jigsaw": True}, "found no jigsaw"),
        ({"rules": ["region-sum r1c3 r1c4"], "jigsaw": True}, "needs its regions"),
        ({"rules": ["cage"]}, "1 or more cells"),
    ],
)
def test_requests_that_cannot_be_met(wishes, cause):
    with pytest.raises(InputError, match=cause):
        next(sudoku.generate(**wishes))


@pytest.mark.parametrize("wishes", [{"size": 4, "killer": True}, {"size": 6, "clues": 12}])
def test_a_long_order_moves_to_processes_and_keeps_its_puzzles(wishes, monkeypatch):
    def made(threads):
        return [
            puzzle.record() for puzzle in sudoku.generate(20, seed=1, threads=threads, **wishes)
        ]

    run, tasks = Workers.run, []
    monkeypatch.setattr(Workers, "run", lambda *a, **k: tasks.append(a) or run(*a, **k))
    monkeypatch.setattr("gridproof.sudoku.making.generator._LONG_SECONDS", 3600)
    alone = made(1)
    assert (made(2), tasks) == (alone, [])
    monkeypatch.setattr("gridproof.sudoku.making.generator._LONG_SECONDS", 0)
    monkeypatch.setattr("gridproof.sudoku.making.generator._TASK_SECONDS", 0.001)
    assert made(2) == alone
    assert tasks
