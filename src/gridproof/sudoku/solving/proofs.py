"""The proof that a board has no solution, one, or so many: a tree, or else a learned proof."""

from contextlib import suppress

from gridproof.core.deadline import UNLIMITED, Deadline
from gridproof.core.proof_trees import MAX_STEPS, Learned, Proof
from gridproof.core.records import Record
from gridproof.core.results import Answer, Count, Status
from gridproof.cover import search
from gridproof.cover.prover import TREE_GUESSES, count_tree, refutation
from gridproof.sudoku.model.board import Board
from gridproof.sudoku.model.cells import to_text
from gridproof.sudoku.model.layout import Layout
from gridproof.sudoku.solving.exact_cover import matrix, placements, ruled_out

MOST_LISTED = 10_000  # solutions, in the proof of a count that has no tree
SHORT = 5000  # conflicts, within which an everyday puzzle has its learned proof


def prove(board: Board, solution: Board | None, deadline: Deadline) -> Proof | Learned | None:
    """That the board has no solution but this one; None if the proof is past the limits."""
    if board.layout.has_only_units:
        stalled = not board.is_classic and _stalls(board, 2, deadline)
        cover, unique, without = matrix(board.layout), solution is not None, ruled_out(board)
        if tree := refutation(cover, deadline, unique=unique, stalled=stalled, without=without):
            return tree
    answer = Answer(board, Status.UNIQUE, (solution,)) if solution else Answer(board, Status.NONE)
    return learned(board.layout, answer.record(), deadline)


def prove_count(board: Board, count: Count, deadline: Deadline) -> Proof | Record | None:
    """A tree; or else the solutions, with a learned proof that there is no other."""
    if count > MAX_STEPS:
        return None
    is_many = count > MOST_LISTED
    if board.layout.has_only_units and (is_many or not _stalls(board, count + 1, deadline)):
        return count_tree(matrix(board.layout), count, deadline, ruled_out(board))
    if is_many:
        return None
    from gridproof.sudoku.solving.reduction import search_of

    finder = search_of(board)
    solutions = finder.run(count, UNLIMITED, deadline).solutions
    listed = {"solutions": [to_text(cells) for cells in solutions]}
    if not count.exact:
        return listed
    # Where propagation alone finds the solution, implied sums only make the proof longer.
    is_easy = count == 1 and not finder.guesses
    proof = learned(board.layout, count.record() | listed, deadline, with_sums=not is_easy)
    return proof and listed | {"proof": proof}


def _stalls(board: Board, limit: int, deadline: Deadline) -> bool:
    """Whether a plain search goes on for longer than a tree may."""
    cover, givens = matrix(board.layout), placements(board)
    return search.find(cover, limit, deadline, givens, TREE_GUESSES).gave_up


def learned(
    layout: Layout, record: Record, deadline: Deadline, with_sums: bool = True
) -> Learned | None:
    """A learned proof for the record. If it is not short, it is begun again as a long one."""
    from gridproof.core.learned_proof import StalledError, learned_proof  # slow to load
    from gridproof.sudoku.solving.implied import implied_sums

    with suppress(StalledError):
        sums = implied_sums(layout) if with_sums else []
        return learned_proof(record, deadline, sums, conflicts=SHORT)
    return learned_proof(record, deadline, implied_sums(layout, is_long=True), is_long=True)
