"""Counting a board's solutions."""

from array import array
from functools import partial

from gridproof._native import sudoku as kernel
from gridproof.core.deadline import Deadline
from gridproof.core.errors import whole_number
from gridproof.core.records import Record, decimal, record
from gridproof.core.results import Count
from gridproof.core.threads import run_all, thread_count
from gridproof.sudoku.board import Board, as_board
from gridproof.sudoku.layout import AREA, CLASSIC
from gridproof.sudoku.solver import solve_block

_ENDLESS = 2**62  # more solutions than the kernel could visit in a thousand years
_FEW = 10_000  # up to here, one lane is done before the board could be split
_PARTS = 2048
_SHARES = 16


def counted(number: int, board: Board, limit: int | None) -> Count:
    return Count(number, number != limit, partial(count_question, board, limit))


def count_question(board: Board, limit: int | None) -> Record:
    return record("sudoku.count", **board.question(), limit=limit and decimal(limit))


def count(
    board: object,
    limit: int | None = None,
    *,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Count:
    """The number of solutions, or `limit` if that is less. A long count uses every core."""
    limit = None if limit is None else whole_number("the limit", limit, 1)
    threads = None if threads is None else thread_count(threads)
    return count_by(as_board(board), limit, threads, Deadline(time_limit))


def count_by(board: Board, limit: int | None, threads: int | None, deadline: Deadline) -> Count:
    deadline.check()
    if board.is_classic:
        number = count_classic(board.cells, min(limit or _ENDLESS, _ENDLESS), threads, deadline)
    else:
        from gridproof.cover.search import CoverJob
        from gridproof.jobs.runner import run
        from gridproof.sudoku.reduction import matrix, placements

        job = CoverJob(matrix(board.layout), placements(board))
        number = run(job, limit, deadline, threads=threads)
    return counted(number, board, limit)


def count_classic(cells: bytes, limit: int, threads: int | None, deadline: Deadline) -> int:
    """The number of solutions, on every lane of every core, up to a `limit` below 2**63."""
    (found,) = solve_block(cells, min(limit, _FEW), deadline).counts
    if found < _FEW or found == limit:
        return found

    parts = _split(cells)
    shares = [b"".join(parts[share::_SHARES]) for share in range(_SHARES)]
    total = array("q", [0])
    run_all(
        lambda share: kernel.add_counts(share, limit, total, deadline), shares, threads, deadline
    )
    return min(total[0], limit)


def _split(cells: bytes) -> list[bytes]:
    """Boards that share out this one's solutions: each way to fill its narrowest blanks."""
    peers: list[set[int]] = [set() for _ in cells]
    for unit in CLASSIC.units:
        for cell in unit.cells:
            peers[cell].update(unit.cells)

    def candidates(board: bytes, cell: int) -> set[int]:
        return {*range(1, 10)} - {board[peer] for peer in peers[cell]}

    parts = [cells]
    blanks = [cell for cell in range(AREA) if not cells[cell]]
    while blanks and len(parts) < _PARTS:
        cell = min(blanks, key=lambda blank: len(candidates(parts[0], blank)))
        blanks.remove(cell)
        parts = [
            part[:cell] + bytes([digit]) + part[cell + 1 :]
            for part in parts
            for digit in candidates(part, cell)
        ]
    return parts
