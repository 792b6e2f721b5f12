"""The solve path of a classic puzzle with one solution, summed up without words."""

import math
from collections import deque
from operator import itemgetter
from typing import NamedTuple

from gridproof._native import chains
from gridproof.core.deadline import Deadline
from gridproof.sudoku.catalogue import BEYOND, TECHNIQUES
from gridproof.sudoku.techniques.grid import Grid
from gridproof.sudoku.techniques.ladder import deductions

_BASICS = TECHNIQUES["naked-pair"].highest
_CHAINS = TECHNIQUES["forcing-chain"].lowest


class SolvePath(NamedTuple):
    rating: float  # a lower bound, unless `solved`
    technique: str | None  # of the first step with that rating, if `solved`
    used: frozenset[str]  # the techniques of all the steps
    solved: bool


def solve_path(cells: bytes, deadline: Deadline, ceiling: float = math.inf) -> SolvePath:
    """Rate by the hardest step. Stop, unsolved, as soon as a step above `ceiling` is needed."""
    grid = Grid(cells)
    path = [(step.tenths / 10, step.technique) for step in deductions(grid, deadline, ceiling)]
    return summarise(path, solved=0 not in grid.digits, ceiling=ceiling)


def surely_below(cells: bytes, deadline: Deadline, floor: float) -> bool:
    """A quick way to pass over most puzzles that rate below a high `floor`. False says nothing.

    It applies all the chains below `floor` at once. Removing candidates only shortens a chain, so
    if they solve the puzzle, then solving step by step never needs anything harder.
    """
    if floor <= _CHAINS:
        return False
    grid = Grid(cells)
    while True:
        deque(deductions(grid, deadline, _BASICS), maxlen=0)
        if 0 not in grid.digits:
            return True
        if not (denials := chains.refuted(grid.marks, round(10 * min(floor, BEYOND)), deadline)):
            return False
        for claim in denials:
            grid.remove(claim.cell, claim.digit)


def summarise(path: list[tuple[float, str]], solved: bool, ceiling: float = math.inf) -> SolvePath:
    """Sum up steps, given as their ratings and techniques."""
    rating, technique = max(path, key=itemgetter(0), default=(0.0, None))
    used = frozenset(name for _, name in path)
    if solved:
        return SolvePath(rating, technique, used, solved)
    return SolvePath(max(rating, min(ceiling, BEYOND)), None, used, solved)
