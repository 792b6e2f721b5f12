"""Whether naked and hidden singles fill a variant's board. Sums and automata are not used."""

from gridproof.sudoku.board import Board
from gridproof.sudoku.constraints import Distinct, Table
from gridproof.sudoku.search import first_candidates


def singles_fill(board: Board) -> bool:
    """The board must have a solution."""
    masks, placed = first_candidates(board), set[int]()
    groups = [each.cells for each in board.layout.constraints if isinstance(each, Distinct)]
    tables = [each for each in board.layout.constraints if isinstance(each, Table)]
    while fresh := {cell for cell, mask in enumerate(masks) if mask.bit_count() == 1} - placed:
        placed |= fresh
        for group in groups:
            for cell in fresh.intersection(group):
                for other in group:
                    masks[other] &= -1 if other == cell else ~masks[cell]
        for first, second, supports in tables:
            if first in fresh:
                masks[second] &= supports[masks[first].bit_length() - 1]
            if second in fresh:
                masks[first] &= sum(1 << n for n, s in enumerate(supports) if s & masks[second])
        for group in (group for group in groups if len(group) == board.size):
            once = twice = 0
            for cell in group:
                once, twice = once | masks[cell], twice | once & masks[cell]
            for cell in group:
                masks[cell] = masks[cell] & ~twice or masks[cell]
    return len(placed) == len(masks)
