"""A board as a problem for the constraint engine: its layout's model, and its first candidates."""

from functools import lru_cache
from itertools import compress, count

from gridproof.constraints import solver
from gridproof.constraints.search import Model, Search
from gridproof.core.deadline import Deadline
from gridproof.sudoku.model.board import Board, Solution
from gridproof.sudoku.model.layout import Layout


@lru_cache(maxsize=8)
def model_of(layout: Layout) -> Model:
    return Model(layout.size**2, layout.size, layout.constraints)


def first_candidates(board: Board) -> list[int]:
    """For each cell, the mask that its clue and the rules on single cells leave it."""
    masks = list(board.layout.candidates)
    for cell in compress(count(), clues := board.cells):
        masks[cell] &= 1 << clues[cell] - 1
    return masks


def search_of(board: Board) -> Search:
    return Search(model_of(board.layout), first_candidates(board))


def solutions_of(board: Board, limit: int, deadline: Deadline) -> tuple[Board, ...]:
    found = solver.find(model_of(board.layout), first_candidates(board), limit, deadline)
    return tuple([Solution.on(board.layout, cells) for cells in found])
