"""Hints and steps for a board."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from json.encoder import encode_basestring_ascii as _string
from typing import Any, NamedTuple, Self, TypeVar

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
from gridproof.sudoku.model.layout import AREA, BOX_SHAPES
from gridproof.sudoku.solving.answers import settle

_BOARD, _CANDIDATES = slice(1, 1 + AREA), slice(AREA + len('"", "candidates": ["'), -len('"]'))


class _Form(NamedTuple):
    """A classic single that has no premises, as it is printed in any position."""

    start: str  # of its JSON
    end: str
    rating: float
    technique: str


_forms = defaultdict[str, dict[tuple[int, ...], _Form]](dict)  # by alphabet, and `Step._single`
_item = cache(step.to_json)  # for the few things that classic steps list, such as candidates


def _array(items: Sequence[tuple[int, ...]]) -> str:
    return f"[{', '.join(map(_item, items))}]" if items else "[]"


class Step(step.Step[Board]):
    """A classic step has its position as text, and makes a board or candidates of it on demand."""

    _text = ""  # see `kernel.as_text`
    _single: tuple[int, ...] = ()  # which one it is; see `make_step`
    _blank: Board  # for the layout and the alphabet

    @classmethod
    def known_singles(cls, words: Vocabulary, grid: Grid) -> list[Self]:
        assert isinstance(words, BoardWords)
        assert isinstance(grid, kernel.Grid)
        taken, blank = grid.take_singles(words.singles), words.blank
        return [cls.of({**said, "_text": text, "_blank": blank}) for (said, _), text in taken]

    @cached_property
    def board(self) -> Board:
        return Board.on(self._blank.layout, from_text(self._text[_BOARD]), self._blank.alphabet)

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        return tuple(self._text[_CANDIDATES].split('", "'))

    @property
    def cells(self) -> tuple[tuple[int, int], ...]:
        """The cells of the pattern."""
        return tuple(sorted({each[:2] for each in self.pattern}))

    def _position(self) -> Record:
        return {
            "board": self._text[_BOARD] or to_text(self.board.cells),
            "candidates": list(self.candidates),
            "cells": list(map(list, self.cells)),
        }

    def as_json(self) -> str:
        if not self._text:
            return super().as_json()
        if self.premises or not self._single:
            return self._text.join(self._around())
        forms = _forms[self._blank.alphabet]
        if not (form := forms.get(self._single)):
            form = forms[self._single] = _Form(*self._around(), self.rating, self.technique)
        return f"{form.start}{self._text}{form.end}"

    def _around(self) -> tuple[str, str]:
        """The JSON of its `members`, before and after the position."""
        units = [f'{{"unit": "{unit}", "index": {index}}}' for unit, index in self.units]
        links = [
            f'{{"from": {_item(start)}, "to": {_item(end)}, "strong": {_item(strong)}}}'
            for start, end, strong in self.links
        ]
        nested = [step.to_json(chain.members()) for chain in self.nested]
        return (
            f'{{"technique": "{self.technique}", "name": {_string(self.name)}, '
            f'"rating": {self.rating}, "text": {_string(self.text)}, '
            f'"details": [{", ".join(map(_string, self.details))}], "board": ',
            f', "cells": {_array(self.cells)}, "units": [{", ".join(units)}], '
            f'"pattern": {_array(self.pattern)}, "links": [{", ".join(links)}], '
            f'"removals": {_array(self.removals)}, "premises": {_array(self.premises)}, '
            f'"placements": {_array(self.placements)}, "nested": [{", ".join(nested)}]}}',
        )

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


class _Run(NamedTuple):
    """Stands for some singles in a row: their JSON, and the first of the hardest."""

    text: str
    rating: float
    technique: str

    def as_json(self) -> str:
        return self.text


class _StepToPrint(Step):
    @classmethod
    def known_singles(cls, words: Vocabulary, grid: Grid) -> list[Any]:
        assert isinstance(words, BoardWords)
        assert isinstance(grid, kernel.Grid)
        text, hardest = grid.print_singles(_forms[words.alphabet])
        return [_Run(text, hardest.rating, hardest.technique)] if hardest else []


class _WalkToPrint(Walkthrough):
    _step = _StepToPrint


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


def steps_for_json(
    board: object, *, candidates: object = None, as_read: bool = False, time_limit: TimeLimit = None
) -> Walkthrough:
    """As `steps`, but quicker, and good only for its `status` and `as_json`."""
    return _solve(_WalkToPrint, board, candidates, as_read, time_limit)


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
