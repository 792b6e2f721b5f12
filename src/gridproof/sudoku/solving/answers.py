"""Solving one board: classic 9×9 on its own kernel, and any other by the constraint engine."""

from array import array
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from gridproof._native import classic as kernel
from gridproof.core.deadline import Deadline, TimeLimit
from gridproof.core.errors import UnreadError
from gridproof.core.results import Answer, Status
from gridproof.sudoku.model.board import Board, as_board, classic_board
from gridproof.sudoku.model.cells import from_plain_line
from gridproof.sudoku.model.layout import AREA

NEEDS_PROOF = (Status.UNIQUE, Status.NONE)
PATIENCE = 10  # seconds, for a search within a call that takes no time limit
_BY_COUNT = (Status.NONE, Status.UNIQUE, Status.MULTIPLE)
_NO_LIMIT = Deadline()


def solve(
    board: object,
    *,
    first: bool = False,
    proof: bool = False,
    as_read: bool = False,
    time_limit: TimeLimit = None,
) -> Answer[Board]:
    """Solve a board, and see if the solution is the only one; with `first`, do not see.

    With `proof`, an answer of `unique` or `none` carries the proof that shows it, unless that is
    past the limit on size.
    """
    if time_limit is None and not proof and (cells := from_plain_line(board)):
        # A short cut for the commonest call, whose search takes less time than the layers below.
        _, grids = kernel.solve_one(cells, 1 if first else 2, _NO_LIMIT)
        return answer_with(classic_board(cells), tuple(map(classic_board, grids)), first)
    board, deadline = as_board(board), Deadline.of(time_limit)
    solutions = settle(board, as_read, deadline) or find(board, 1 if first else 2, deadline)
    answer = answer_with(board, solutions, first)
    return proved(answer, deadline) if proof else answer


def settle(board: Board, as_read: bool, deadline: Deadline | None = None) -> tuple[Board, ...]:
    """Every call begins here, and `UnreadError` ends it if what was not read may matter.

    Prose and drawings mostly repeat the rules that were read. We take it that they do if those
    give one solution, which is the setter's own if that is known. A full grid is its own one
    solution whatever was not read, so there only the setter's can tell.

    Returns that solution; or nothing, if all was read or the caller asks for the rules as read.
    """
    if as_read or not board.unread or board.about.as_read:
        return ()
    try:
        found = find(board, 2, deadline or Deadline(PATIENCE))
    except TimeoutError:
        if deadline:
            raise
        found = ()
    own = board.solution
    if len(found) == 1 and (own.solves(found[0]) if own else 0 in board.cells):
        return found
    raise UnreadError.of(board.unread)


def answer_with(board: Board, solutions: tuple[Board, ...], first: bool) -> Answer[Board]:
    status = Status.SOLVED if first and solutions else _BY_COUNT[len(solutions)]
    return Answer(board, status, solutions)


def proved(answer: Answer[Board], deadline: Deadline) -> Answer[Board]:
    """The answer with its proof, if it needs one and that is within the limit on size."""
    if answer.status not in NEEDS_PROOF:
        return answer
    from gridproof.sudoku.solving.proofs import prove

    proof = prove(answer.board, answer.solution, deadline)
    return Answer(answer.board, answer.status, answer.solutions, proof)


def find(board: Board, limit: int, deadline: Deadline) -> tuple[Board, ...]:
    """A board's first solution or, if `limit` is 2, its first two."""
    if board.is_classic:
        deadline.check()
        return tuple(map(classic_board, kernel.solve_one(board.cells, limit, deadline)[1]))
    return _engine()(board, limit, deadline)


@cache
def _engine() -> Callable[[Board, int, Deadline], tuple[Board, ...]]:
    from gridproof.sudoku.solving.reduction import solutions_of  # slow to load

    return solutions_of


class Solved(NamedTuple):
    """What the kernel found for some classic boards."""

    counts: "array[int]"
    firsts: bytearray  # 81 bytes for each board, as in `seconds`
    seconds: bytearray


def solve_block(cells: bytes, limit: int, deadline: Deadline) -> Solved:
    """Search classic boards, given as 81 bytes each, for up to `limit` solutions."""
    deadline.check()
    counts = array("q", [0]) * (len(cells) // AREA)
    firsts, seconds = bytearray(len(cells)), bytearray(len(cells))
    kernel.solve(cells, limit, firsts, counts, deadline, seconds)
    return Solved(counts, firsts, seconds)
