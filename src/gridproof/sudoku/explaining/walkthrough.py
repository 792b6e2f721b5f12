"""Hints and steps for a board."""

from functools import cached_property
from typing import Self, TypeVar

from gridproof._native import ladder as kernel
from gridproof.core.deadline import Deadline, TimeLimit
from gridproof.core.errors import InputError, quote
from gridproof.core.records import Record
from gridproof.ladder import step, walk
from gridproof.ladder.puzzle import Grid
from gridproof.ladder.vocabulary import Vocabulary
from gridproof.sudoku.explaining.start import OnBoard, starting_grid
from gridproof.sudoku.explaining.vocabulary import BoardWords, words_for
from gridproof.sudoku.model.board import Board, as_board
from gridproof.sudoku.model.cells import SYMBOLS, cell_name, from_text, to_text
from gridproof.sudoku.model.layout import BOX_SHAPES
from gridproof.sudoku.solving.answers import settle

_GAP = "\0"  # stands for the board, and for the candidates, in a step's JSON
_GAP_IN_JSON = step.to_json(_GAP)


class Step(step.Step[Board]):
    """A classic step has its position as text, and makes a board or candidates of it on demand."""

    _texts: tuple[str, str] | None = None  # see `kernel.as_text`
    _form: list[str]  # its JSON around those two, once known; equal singles share the list
    _blank: Board  # for the layout and the alphabet

    @classmethod
    def known_singles(cls, words: Vocabulary, grid: Grid) -> list[Self]:
        assert isinstance(words, BoardWords)
        assert isinstance(grid, kernel.Grid)
        taken, blank = grid.take_singles(words.singles), words.blank
        return [cls.of({**said, "_texts": texts, "_blank": blank}) for (said, _), texts in taken]

    @cached_property
    def board(self) -> Board:
        assert self._texts
        return Board.on(self._blank.layout, from_text(self._texts[0]), self._blank.alphabet)

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        assert self._texts
        return tuple(self._texts[1][2:-2].split('", "'))

    @property
    def cells(self) -> tuple[tuple[int, int], ...]:
        """The cells of the pattern."""
        return tuple(sorted({(row, column) for row, column, _ in self.pattern}))

    def _position(self) -> Record:
        board = self._texts[0] if self._texts else to_text(self.board.cells)
        return self._position_as(board, list(self.candidates))

    def _position_as(self, board: object, candidates: object) -> Record:
        return {"board": board, "candidates": candidates, "cells": list(map(list, self.cells))}

    def as_json(self) -> str:
        if not self._texts:
            return super().as_json()
        form = [] if self.premises else self._form
        if not form:
            form[:] = step.to_json(self._members(self._position_as(_GAP, _GAP))).split(_GAP_IN_JSON)
        (start, middle, end), (board, candidates) = form, self._texts
        return f'{start}"{board}"{middle}{candidates}{end}'

    def pencil_marks(self) -> str:
        """The grid before the step, as forums print it: each cell's digit, or its candidates."""
        board, size = self.board, self.board.size
        height, width = BOX_SHAPES[size] if board.layout.has_boxes else (size, size)
        entries = [
            to_text(from_text(marks) or bytes([digit]), board.alphabet)
            for marks, digit in zip(self.candidates, board.cells, strict=True)
        ]
        widths = [max(map(len, entries[column::size])) for column in range(size)]
        padded = [entry.ljust(widths[cell % size]) for cell, entry in enumerate(entries)]
        runs = [" ".join(padded[cell : cell + width]) for cell in range(0, size**2, width)]
        across = size // width
        lines = [rule := "+" + "+".join("-" * (len(run) + 2) for run in runs[:across]) + "+"]
        for row in range(size):
            lines.append("| " + " | ".join(runs[row * across : (row + 1) * across]) + " |")
            lines += [rule] * (row % height == height - 1)
        return "\n".join(lines)


class _Walk(OnBoard, walk.Walk[Board]):
    _step = Step

    @staticmethod
    def _words(board: Board, /) -> Vocabulary:
        return words_for(board.layout, board.alphabet)

    def _ends(self) -> tuple[Record, Record]:
        reached = to_text((self.reached or self.board).cells)
        return (
            {"candidates": self.candidates and list(self.candidates)},
            {"reached": reached, "remaining": self.remaining and list(self.remaining)},
        )


class Hint(_Walk, walk.Hint[Board]):
    pass


class Walkthrough(_Walk, walk.Walkthrough[Board]):
    def heading(self) -> str:
        """What a command prints above the steps."""
        return self.board.with_about().spelled(self.board.alphabet)


_Kind = TypeVar("_Kind", Hint, Walkthrough)


def hint(
    board: object,
    *,
    candidates: object = None,
    useful: bool = False,
    as_read: bool = False,
    time_limit: TimeLimit = None,
) -> Hint:
    """The easiest deduction on a board; or, if `useful`, the first that leads to the next digit.

    `candidates` are pencil marks to start from: for each cell, its digits as a list, or as text in
    the symbols of records. An empty cell without any has all those that the placed digits allow.
    """
    return _solve(Hint, board, candidates, as_read, time_limit, useful)


def steps(
    board: object, *, candidates: object = None, as_read: bool = False, time_limit: TimeLimit = None
) -> Walkthrough:
    """Every deduction that solves a board, easiest first. `candidates` are as in `hint`."""
    return _solve(Walkthrough, board, candidates, as_read, time_limit)


def _solve(
    kind: type[_Kind],
    puzzle: object,
    marks: object,
    as_read: bool,
    time_limit: TimeLimit,
    useful: bool = False,
) -> _Kind:
    board, deadline = as_board(puzzle), Deadline.of(time_limit)
    candidates = _read_marks(marks, board.size)
    settle(board, as_read, deadline)
    start = starting_grid(board, deadline, candidates or ())
    return kind.of(board, start, candidates, deadline, useful)


def _read_marks(candidates: object, size: int) -> tuple[str, ...] | None:
    if candidates is None:
        return None
    if not isinstance(candidates, list | tuple) or len(candidates) != size**2:
        wanted = f"a list of {size**2} cells' digits"
        raise InputError(f"candidates must be {wanted}, not {quote(candidates)}")
    return tuple(_read_digits(cell, digits, size) for cell, digits in enumerate(candidates))


def _read_digits(cell: int, digits: object, size: int) -> str:
    symbols = {str(digit): SYMBOLS[digit] for digit in range(1, size + 1)}
    symbols |= {symbol: symbol for symbol in symbols.values()}
    if isinstance(digits, str | list | tuple | set | frozenset):
        given = {str(digit).upper() for digit in digits}
        if given <= symbols.keys():
            return "".join(sorted({symbols[each] for each in given}))
    wanted = f"digits from 1 to {SYMBOLS[size]}"
    raise InputError(
        f"the candidates of {cell_name(cell, size)} must be {wanted}, not {quote(digits)}"
    )
