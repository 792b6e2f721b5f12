"""Rating boards by their hardest step."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from gridproof._native import ladder as kernel
from gridproof.core.deadline import Deadline, TimeLimit
from gridproof.core.errors import InputError, quote
from gridproof.core.threads import map_in_order, thread_count
from gridproof.ladder import rating
from gridproof.ladder.catalogue import LEVELS as LEVELS
from gridproof.ladder.catalogue import TECHNIQUES as TECHNIQUES
from gridproof.ladder.outcome import Outcome
from gridproof.sudoku.explaining.ladder import grid_of, is_classic, rate_block
from gridproof.sudoku.explaining.start import OnBoard, starting_grid
from gridproof.sudoku.model.board import Board, as_board
from gridproof.sudoku.solving.answers import settle

_NO_ASSUMPTION = round(10 * TECHNIQUES["assumption"].lowest) - 1  # in tenths
_NAMES = list(TECHNIQUES)
_MOST_TOGETHER = 100  # classic boards that a thread rates in one call of the kernel
_SHARES = 4  # into which a thread's part of what is left is cut


class Rating(OnBoard, rating.Rating[Board]):
    def __str__(self) -> str:
        return f"{self.board.with_about()} {self.verdict()}"


def rate(board: object, *, as_read: bool = False, time_limit: TimeLimit = None) -> Rating:
    """Rate a puzzle by its hardest step. For classic Sudoku the scale is SukakuExplainer's."""
    board, deadline = as_board(board), Deadline.of(time_limit)
    settle(board, as_read, deadline)
    if not is_classic(board.layout) and (path := _proving_path(board, deadline)):
        return Rating.along(board, path)
    return Rating.of(board, starting_grid(board, deadline), deadline)


def _proving_path(board: Board, deadline: Deadline) -> kernel.SolvePath | None:
    """Steps that assume nothing mostly show a variant's solution sooner than a search does."""
    path = grid_of(board.layout, board.cells).solve_path(_NO_ASSUMPTION, False, deadline)
    return path if path.proves_unique else None


def rate_many(
    boards: Iterable[object],
    *,
    as_read: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
) -> list[Rating]:
    """Rate each of a list or an array of puzzles, on every core unless `threads` says otherwise."""
    if isinstance(boards, str | bytes) or not isinstance(boards, Iterable):
        raise InputError(f"expected a list or an array of boards, not {quote(boards)}")
    deadline = Deadline(time_limit)
    batches = _shrinking(_checked(boards, as_read, deadline), thread_count(threads))
    rated = map_in_order(partial(rate_batch, deadline), batches, threads, deadline, ahead=1000)
    return [each for batch in rated for each in batch]


def _shrinking(boards: Sequence[Board], threads: int) -> Iterator[Sequence[Board]]:
    """Guided self-scheduling: large batches spare the GIL, and small ones end together."""
    done = 0
    while done < len(boards):
        size = min(1 + (len(boards) - done) // (_SHARES * threads), _MOST_TOGETHER)
        yield boards[done : done + size]
        done += size


def rate_batch(deadline: Deadline, boards: Sequence[Board]) -> list[Rating]:
    """Rate boards as they were read. Classic ones cost just one turn at the GIL between them."""
    if not all(board.is_classic for board in boards):
        return [rate(board, as_read=True, time_limit=deadline) for board in boards]
    found = rate_block(b"".join([board.cells for board in boards]), deadline)
    return [
        Rating(board, Outcome.RATED, tenths / 10, _NAMES[technique], None, minutes)
        if technique >= 0
        else rate(board, as_read=True, time_limit=deadline)
        for board, tenths, technique, minutes in zip(boards, *found, strict=True)
    ]


def _checked(boards: Iterable[object], as_read: bool, deadline: Deadline) -> list[Board]:
    """All the boards, read before any is rated, so that a bad one costs no work."""
    checked = []
    for index, given in enumerate(boards):
        try:
            settle(board := as_board(given), as_read, deadline)
            checked.append(board)
        except InputError as error:
            raise error.at(f"boards[{index}]") from None
    return checked
