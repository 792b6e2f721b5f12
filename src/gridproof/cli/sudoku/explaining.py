"""What `hint`, `steps` and `rate` share."""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from typing import TypeVar

from gridproof.cli.lists import Reply
from gridproof.cli.output import Exit
from gridproof.sudoku.board import Board
from gridproof.sudoku.outcome import Outcome
from gridproof.sudoku.rating import Rating
from gridproof.sudoku.walkthrough import Hint, Walkthrough

Result = TypeVar("Result", Hint, Walkthrough, Rating)

_EXITS = {Outcome.INVALID: Exit.NO, Outcome.NONE: Exit.NO, Outcome.UNKNOWN: Exit.UNKNOWN}


def add_marks(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--marks", action="store_true", help="show the pencil marks before a step that needs them"
    )


def answering(
    kind: type[Result],
    work: Callable[[Board], Result],
    text: Callable[[Result], str] = str,
    fields: Callable[[Result], Sequence[object]] = lambda _: (),
) -> Callable[[Board], Reply]:
    """`work` as a listing wants it. Past the time limit, the result is an `unknown` of `kind`."""

    def answer(board: Board) -> Reply:
        try:
            result = work(board)
        except TimeoutError as error:
            result = kind(board, Outcome.UNKNOWN, message=str(error))
        status = _EXITS.get(result.status, Exit.DONE)
        return Reply(text(result), result.record, status, fields(result))

    return answer
