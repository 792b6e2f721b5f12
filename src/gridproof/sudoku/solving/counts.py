"""Counting a board's solutions."""

from array import array
from functools import partial
from threading import Lock
from typing import Unpack

from gridproof._native import classic as kernel
from gridproof.core.deadline import UNLIMITED, Deadline, TimeLimit, if_stopped
from gridproof.core.errors import whole_number
from gridproof.core.records import Record, decimal, record
from gridproof.core.results import Count
from gridproof.jobs import runner
from gridproof.jobs.job import WHOLE, Job, Options, Part
from gridproof.sudoku.model.board import Board, as_board, classic_board
from gridproof.sudoku.model.layout import CLASSIC
from gridproof.sudoku.solving.answers import find, settle

_FEW = 10_000  # up to here, one lane is done before the board could be split
_FOR_THREADS = 32  # parts
_FOR_A_LONG_COUNT = 2048  # parts, where they are saved or sent to other machines
_FOR_LANES = 128  # boards, so that lanes seldom stand idle
_GUESSES = 10_000  # a variant that is counted within so many is not worth splitting


def counted(number: int, board: Board, limit: int | None) -> Count:
    return Count(number, number != limit, partial(count_question, board, limit))


def count_question(board: Board, limit: int | None) -> Record:
    return record("sudoku.count", **board.question(), limit=limit and decimal(limit))


def count(
    board: object,
    limit: int | None = None,
    *,
    proof: bool = False,
    as_read: bool = False,
    time_limit: TimeLimit = None,
    **options: Unpack[Options],
) -> Count:
    """The number of solutions, or `limit` if that is less. A long count uses every core."""
    limit = None if limit is None else whole_number("the limit", limit, 1)
    board, deadline = as_board(board), Deadline.of(time_limit)
    number = len(settle(board, as_read, deadline)) or _count(board, limit, deadline, options)
    found = counted(number, board, limit)
    if not proof:
        return found
    from gridproof.sudoku.solving.proofs import prove_count

    return found.proved(partial(prove_count, board, deadline=deadline))


def _count(board: Board, limit: int | None, deadline: Deadline, options: Options) -> int:
    if board.is_classic and not options:
        few = _if_few(board.cells, limit, deadline)
        if few is not None:
            return few  # the runner would take longer than the count
    deadline.check()
    is_long = any(options.get(name) is not None for name in ("state", "scheduler", "executor"))
    job: Job
    if board.is_classic:
        job = ClassicJob(board.cells) if is_long else _ThreadedJob(board.cells)
    else:
        runner.check_options(options)
        if not is_long and (few := _if_quick(board, limit, deadline)) is not None:
            return few
        job = _variant_job(board)
    return runner.run(job, limit, deadline, **options)


def _if_quick(board: Board, limit: int | None, deadline: Deadline) -> int | None:
    """The count, if a short search gives it, or clause learning shows that it is 0 or 1."""
    from gridproof.constraints.search import Search
    from gridproof.constraints.solver import patience
    from gridproof.sudoku.solving.reduction import first_candidates, model_of

    # The exact cover that would take over is several times slower, until its memo pays.
    is_large_cover = board.layout.has_only_units and board.size >= 9
    model, candidates = model_of(board.layout), first_candidates(board)
    search = Search(model, candidates)
    budget = 5 * patience(model, candidates) if is_large_cover else _GUESSES
    found = search.count(limit, budget, deadline)
    if limit and found < limit <= 2 * found:  # half done, so going on beats starting again
        with if_stopped(found.__add__):
            found += search.count(limit - found, 2 * budget, deadline)
    if search.finished or found == limit:
        return found
    if found < 2:
        found = len(find(board, min(limit or 2, 2), deadline))
    return found if found < 2 or found == limit else None


def _variant_job(board: Board) -> Job:
    """An exact cover's memo lets it count far more solutions than it could visit."""
    if not board.layout.has_only_units:
        from gridproof.constraints.search import CountJob
        from gridproof.sudoku.solving.reduction import first_candidates, model_of

        question = ["sudoku", board.with_about().question()]
        return CountJob(question, model_of(board.layout), first_candidates(board))
    from gridproof.cover.search import CoverJob
    from gridproof.sudoku.solving.exact_cover import matrix, placements

    return CoverJob(matrix(board.layout), placements(board))


class ClassicJob:
    """A part lists the clues that it adds to the board, each as 10 × cell + digit."""

    def __init__(self, cells: bytes, parts: int = _FOR_A_LONG_COUNT) -> None:
        self.cells = cells
        self.parts = parts

    def question(self) -> object:
        return {"kind": "sudoku.count", "cells": list(self.cells)}

    def split(self, deadline: Deadline) -> list[Part]:
        blanks = [cell for cell, clue in enumerate(self.cells) if not clue]
        return [
            tuple(10 * cell + board[cell] for cell in blanks if board[cell])
            for board in _split(self.cells, self.parts, deadline)
        ] or [WHOLE]

    def count(self, part: Part, limit: int | None, deadline: Deadline) -> int:
        limit = min(limit or UNLIMITED, UNLIMITED)
        if part == WHOLE and (few := _if_few(self.cells, limit, deadline)) is not None:
            return few
        cells = bytearray(self.cells)
        for clue in part:
            cells[clue // 10] = clue % 10
        boards = _split(bytes(cells), _FOR_LANES if part else 16 * _FOR_LANES, deadline)
        return self._add_up(part, b"".join(boards), limit, deadline)

    def _add_up(self, part: Part, boards: bytes, limit: int, deadline: Deadline) -> int:
        total = array("q", [0])
        with if_stopped(lambda _: total[0]):
            kernel.add_counts(boards, limit, total, deadline)
        return total[0]


class _ThreadedJob(ClassicJob):
    """Its parts share one total, so that all of them stop when together they reach the limit.

    Each reports what the total has gained since the last report: only their sum has a meaning.
    """

    def __init__(self, cells: bytes) -> None:
        super().__init__(cells, _FOR_THREADS)
        self._total, self._reported, self._lock = array("q", [0]), 0, Lock()

    def _add_up(self, part: Part, boards: bytes, limit: int, deadline: Deadline) -> int:
        if part == WHOLE:  # it may be given up, and then the parts count it all again
            return super()._add_up(part, boards, limit, deadline)
        with if_stopped(lambda _: self._gain()):
            kernel.add_counts(boards, limit, self._total, deadline)
        return self._gain()

    def _gain(self) -> int:
        with self._lock:
            before, self._reported = self._reported, self._total[0]
            return self._reported - before


def _if_few(cells: bytes, limit: int | None, deadline: Deadline) -> int | None:
    deadline.check()
    found, _ = kernel.solve_one(cells, min(limit or _FEW, _FEW), deadline)
    return found if found < _FEW or found == limit else None


def _split(cells: bytes, wanted: int, deadline: Deadline) -> list[bytes]:
    """Classic boards that share out this one's solutions."""
    from gridproof.constraints.search import split
    from gridproof.sudoku.solving.reduction import first_candidates, model_of

    return split(model_of(CLASSIC), first_candidates(classic_board(cells)), wanted, deadline)
