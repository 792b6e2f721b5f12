"""Count each board's solutions.

Prints a number for each board. A board with few clues has too many solutions to count: stop it
with --limit, --time-limit or Ctrl-C.

example:
  gridproof sudoku count examples/sudoku/puzzles.txt --limit 1000
"""

from argparse import ArgumentParser, Namespace
from functools import partial

from gridproof.cli.lists import Reply
from gridproof.cli.options import add_limit, add_threads, add_time_limit
from gridproof.cli.output import Exit
from gridproof.cli.sudoku import listing
from gridproof.core.deadline import Deadline
from gridproof.core.records import unanswered
from gridproof.core.results import Count
from gridproof.sudoku.board import Board
from gridproof.sudoku.counter import count_by, count_question, counted
from gridproof.sudoku.formats.entries import classic_boards
from gridproof.sudoku.solver import solve_block

_FEW = 1000  # boards with up to so many solutions are counted side by side


def configure(parser: ArgumentParser) -> None:
    listing.configure(parser, csv=True)
    add_limit(parser)
    add_threads(parser)
    add_time_limit(parser)


def run(arguments: Namespace) -> Exit:
    counter = _Counter(arguments)
    return listing.run(
        arguments,
        counter.answer,
        columns=("count",),
        threads=arguments.threads,
        deadline=counter.deadline,
        bulk=counter.answer_many,
    )


class _Counter:
    def __init__(self, arguments: Namespace) -> None:
        self.deadline = Deadline(arguments.time_limit)
        self._limit = arguments.limit
        self._threads = arguments.threads

    def answer(self, board: Board) -> Reply:
        try:
            count = count_by(board, self._limit, self._threads, self.deadline)
        except TimeoutError:
            question = partial(count_question, board, self._limit)
            return Reply("unknown", lambda: unanswered(question()), Exit.UNKNOWN, ["unknown"])
        return _printable(count)

    def answer_many(self, cells: bytes) -> listing.Replies:
        counts = solve_block(cells, min(self._limit or _FEW, _FEW), self.deadline).counts
        each = map(self._finish, classic_boards(cells), counts)
        if max(counts) == _FEW != self._limit:
            return listing.Replies(each)
        return listing.Replies(each, "\n".join(map(str, counts)) + "\n")

    def _finish(self, board: Board, count: int) -> Reply:
        if count == _FEW != self._limit:
            return self.answer(board)
        return _printable(counted(count, board, self._limit))


def _printable(count: Count) -> Reply:
    return Reply(str(count), count.record, Exit.DONE, [count])
