"""Killer cages for a full grid: from cages of one cell, merge while the solution stays unique."""

from gridproof.core.deadline import Deadline
from gridproof.core.random import Random
from gridproof.sudoku.board import Board, empty_board
from gridproof.sudoku.layout import Layout
from gridproof.sudoku.making.symmetry import images
from gridproof.sudoku.rules.base import neighbours
from gridproof.sudoku.rules.cages import Cage
from gridproof.sudoku.solver import find

Cages = list[frozenset[int]]  # the cage of each cell

_USUAL = (2, 2, 2, 3, 3, 3, 4)  # the most cells that a merger may give, drawn anew for each
_LARGEST = 5  # to take in a cell that was left alone


def caged(solution: Board, symmetry: str, random: Random, deadline: Deadline) -> Board:
    """A board without givens, whose cages are connected and have the symmetry."""
    size = solution.size
    cages: Cages = [frozenset([cell]) for cell in range(size * size)]
    edges, image = random.shuffled(neighbours(size)), images(symmetry, size)
    usual = _USUAL if size <= 9 else _USUAL[:-2]  # large grids have far more ways to fill a cage
    mergers = [(edge, random.choice(usual), False) for edge in edges]
    mergers += [(edge, most, True) for most in range(3, _LARGEST + 1) for edge in edges]
    refused = set()
    for (one, other), most, needs_single in mergers:
        joined = cages[one] | cages[other]
        has_single = 1 in (len(cages[one]), len(cages[other]))
        if other in cages[one] or joined in refused or (needs_single and not has_single):
            continue
        merged = _merged(cages, one, other, image)
        new = {*merged} - {*cages}
        if all(len({solution.cells[c] for c in cage}) == len(cage) <= most for cage in new):
            if _is_unique(solution, merged, deadline):
                cages = merged
            else:
                refused.add(joined)
    return empty_board(_with(solution, set(cages)))


def _merged(cages: Cages, one: int, other: int, image: list[int]) -> Cages:
    """The cages of two cells made one; and so with the cells' images."""
    cages = [*cages]
    for _ in range(4):  # no symmetry has a higher order
        joined = cages[one] | cages[other]
        for cell in joined:
            cages[cell] = joined
        one, other = image[one], image[other]
    return cages


def _is_unique(solution: Board, cages: Cages, deadline: Deadline) -> bool:
    """A cage of one cell is as good as a given, which costs less."""
    givens = bytes(digit * (len(cages[cell]) == 1) for cell, digit in enumerate(solution.cells))
    layout = _with(solution, {cage for cage in cages if len(cage) > 1})
    return len(find(Board.on(layout, givens), 2, deadline)) == 1


def _with(solution: Board, cages: set[frozenset[int]]) -> Layout:
    layout = solution.layout
    rules = [
        Cage(layout.places_of(cells), sum(solution.cells[cell] for cell in cells))
        for cells in sorted(map(sorted, cages))
    ]
    listed = layout.listed_rules
    return layout._replace(rules=(*listed, *rules, *layout.rules[len(listed) :]))
