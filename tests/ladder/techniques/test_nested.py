"""Chains within chains: they are sound, they can be read and drawn, and they can be stopped."""

import json
import re
from dataclasses import replace

import pytest

from gridproof import sudoku, verify
from gridproof.core.deadline import Deadline
from gridproof.draw import svg
from gridproof.sudoku.explaining.start import starting_grid
from tests.reference import reader

# Pencil marks from Arto Inkala's puzzle, with more and more candidates put back.
POSITIONS = {
    "nested-forcing-chains": """
        8 1246 24569 247 12357 1234 1356 4579 1345679 12459 124 3 6 12578 1248 158 45789 14579
        1456 7 456 348 9 1348 2 458 1346 1239 5 249 2389 2368 7 168 2489 12469 12369 12368 269 2389
        4 5 7 289 129 2479 248 2479 1 268 2689 5689 3 24569 23457 234 1 23479 237 2349 359 6 8
        23467 2346 8 5 2367 23469 39 1 2379 23567 9 2567 2378 13678 12368 4 257 2357""",
    "nested-multiple-chains": """
        48 1246 24569 247 123567 1234 12356 456789 1345679 124569 124 3 46 12578 1248 1568 45789
        14579 14568 7 456 348 9 123468 12 458 13468 123469 5 2469 2389 2368 7 1689 2489 124689 12369
        123468 269 2389 2468 5 7 289 1269 24679 248 24679 1 2468 2689 5689 3 24569 23457 234 1 23479
        237 2349 359 68 68 23467 2346 8 5 2367 23469 39 1 2379 23567 9 2567 2368 1368 12368 4 257
        2357""",
    "nested-dynamic-chains": """
        468 1246 24569 24678 123567 1234 12356 456789 1345679 1245689 1248 3 46 12578 1248 1568
        45789 14579 14568 7 456 348 9 1238 1238 458 13468 12369 5 2469 2389 2368 7 1689 2489 124689
        12369 123468 269 2389 2468 5 7 289 12689 246789 2468 2479 1 2468 2689 5689 3 2459 2457 234 1
        23479 237 2349 359 68 68 23467 2346 8 5 2367 23469 39 1 2379 23567 9 2567 23678 1368 12368 4
        257 2357""",
}
CHAINS, MULTIPLE, DYNAMIC = POSITIONS


def board_for(technique):
    cells = POSITIONS[technique].split()
    marks = [
        f"candidates {' '.join(digits)} r{cell // 9 + 1}c{cell % 9 + 1}"
        for cell, digits in enumerate(cells)
        if digits[1:]
    ]
    return sudoku.Board("".join("." if digits[1:] else digits for digits in cells), rules=marks)


def assert_sound(step, solution):
    assert all(solution.cells[9 * r + c - 10] == digit for r, c, digit in step.placements)
    assert all(solution.cells[9 * r + c - 10] != digit for r, c, digit in step.removals)


@pytest.mark.parametrize(
    "technique", [*(pytest.param(t, marks=pytest.mark.kernel) for t in (CHAINS, MULTIPLE)), DYNAMIC]
)
def test_each_line_of_a_nested_chain_follows(technique):
    board = board_for(technique)
    hint = sudoku.hint(board)
    step = hint.step
    assert step.technique == technique
    assert step.as_json() == json.dumps(step.members())
    assert verify.check(hint.record()).reason.startswith("every step follows")
    assert_sound(step, sudoku.solve(board).solution)
    reader.check(step)
    within = {int(found[1]) for line in step.details if (found := re.match(r" +\((\d+)\.", line))}
    assert within == {chain.line for chain in step.nested} != set()


def test_the_reader_notices_a_nested_line_that_omits_an_outer_one():
    step = sudoku.hint(board_for(CHAINS)).step
    lines = [re.sub(r"^( .*by )\(\d+\) and ", r"\1", line) for line in step.details]
    with pytest.raises(AssertionError):
        reader.check(replace(step, details=tuple(lines)))


@pytest.mark.kernel
def test_leads_from_an_earlier_search_are_argued_on_the_grid_as_it_stands():
    board = board_for(CHAINS)
    found, solution = sudoku.steps(board), sudoku.solve(board).solution
    assert (found.reached, found.rating) == (solution, sudoku.rate(board).rating)
    for step in found.steps:
        assert_sound(step, solution)
        assert bool(step.nested) == step.technique.startswith("nested")
    for step in found.steps[1:4]:
        reader.check(step)


def test_each_nested_chain_gets_a_grid_of_its_own():
    hint = sudoku.hint(board_for(CHAINS))
    picture = svg(hint.record())
    assert re.findall(r"within line (\d+)", picture) == [str(c.line) for c in hint.step.nested]
    assert "denied by the outer chain" in picture


def test_the_time_limit_stops_a_search_for_nested_chains():
    class Counted(Deadline):
        checks = 0

        def check(self):
            self.checks += 1
            if self.checks == 5:
                raise TimeoutError

    grid = starting_grid(board_for(DYNAMIC), Deadline())
    with pytest.raises(TimeoutError):
        grid.next_step(Counted())


def test_the_hardest_known_puzzles_get_a_rating(shared_data):
    lines = (shared_data / "sudoku" / "hardest_1106.txt").read_text().splitlines()
    for found in sudoku.rate_many(lines[176::100], threads=1):
        assert (found.status, found.level) == ("rated", "extreme")
        assert found.rating > 10
