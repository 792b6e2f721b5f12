"""Checking a board as it stands."""

from collections.abc import Callable

from gridproof._native import classic as kernel
from gridproof.core.records import Record
from gridproof.core.results import Value
from gridproof.sudoku.model.board import Board, as_board
from gridproof.sudoku.model.cells import to_text
from gridproof.sudoku.model.conflicts import BrokenRule, Conflict, check_record, conflicts_in
from gridproof.sudoku.model.layout import AREA, BOX_SHAPES
from gridproof.sudoku.solving.answers import settle


class Check(Value):
    """What `check` found. It is true when the board is valid."""

    __slots__ = ("board", "conflicts")

    def __init__(self, board: Board, conflicts: tuple[Conflict | BrokenRule, ...]) -> None:
        self.board = board
        self.conflicts = conflicts

    @property
    def valid(self) -> bool:
        return not self.conflicts

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        faults = (conflict.in_words(self.board.alphabet) for conflict in self.conflicts)
        return "ok" if self.valid else "invalid: " + "; ".join(faults)

    def __repr__(self) -> str:
        return f"<Check: {self}>"

    def record(self) -> Record:
        return check_record(self.board.question(), self.conflicts)

    def picture(self, mark: Callable[[str], str] = "[{}]".format) -> str:
        """The board in rows and boxes, with `mark` applied to each cell of a conflict."""
        size = self.board.size
        height, width = BOX_SHAPES[size] if self.board.layout.has_boxes else (size, size)
        symbols = list(to_text(self.board.cells, self.board.alphabet))
        for row, column in {cell for conflict in self.conflicts for cell in conflict.cells}:
            cell = (row - 1) * size + column - 1
            symbols[cell] = mark(symbols[cell])
        runs = [" ".join(symbols[at : at + width]) for at in range(0, len(symbols), width)]
        across = size // width
        rows = ["  " + " | ".join(runs[at : at + across]) for at in range(0, len(runs), across)]
        rule = "\n  " + "-+-".join(["-" * (2 * width - 1)] * across) + "\n"
        return rule.join("\n".join(rows[at : at + height]) for at in range(0, size, height))


def check(board: object, *, as_read: bool = False) -> Check:
    """Every repeated digit of a board, and every rule that it breaks."""
    board = as_board(board)
    settle(board, as_read)
    if board.is_classic and check_block(board.cells)[0]:
        return Check(board, ())
    return Check(board, tuple(conflicts_in(board.layout, board.cells)))


def check_block(cells: bytes) -> bytearray:
    """For each classic board of 81 bytes, 1 if it repeats no digit, and otherwise 0."""
    valid = bytearray(len(cells) // AREA)
    kernel.check(cells, valid)
    return valid
