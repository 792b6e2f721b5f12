"""The proof that a board has no solution, or only one: a search tree, or else a learned proof."""

from functools import partial

from gridproof.core.deadline import Deadline
from gridproof.core.proof import TREE_GUESSES, Learned, Proof
from gridproof.cover import search
from gridproof.sudoku import reduction
from gridproof.sudoku.board import Board


def prove(board: Board, solution: Board | None, deadline: Deadline) -> Proof | Learned | None:
    """That the board has no solution but this one; None if the proof is past the limits."""
    if tree := _tree(board, solution, deadline):
        return tree
    from gridproof.core.learning import refute
    from gridproof.verify.sudoku import Question

    other_than = None if solution is None else list(solution.cells)
    return refute(partial(Question(board.question()).encode, other_than=other_than), deadline)


def _tree(board: Board, solution: Board | None, deadline: Deadline) -> Proof | None:
    """A tree knows only units, and is sought at length only where a plain search ends."""
    if any(rule.name != "diagonal" for rule in board.layout.listed_rules):
        return None
    if board.is_classic:
        return reduction.prove(board, solution, deadline)
    matrix, givens = reduction.matrix(board.layout), reduction.placements(board)
    stalled = search.find(matrix, 2, deadline, givens, TREE_GUESSES).gave_up
    return reduction.prove(board, solution, deadline, stalled)
