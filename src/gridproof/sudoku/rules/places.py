"""Where a rule lies: moves and rays on the board, and its cells as text such as `r1c1-r4c1`."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import Any

from gridproof.core.errors import InputError, quote, require, whole_number
from gridproof.sudoku.model.layout import Place

MAX_CELLS = 1000  # of one rule; a line may come back to a cell

_CELL = re.compile(r"([-–]?)r(\d\d?)c(\d\d?)", re.IGNORECASE | re.ASCII)
_CELLS = re.compile(rf"(?=r)(?:{_CELL.pattern})+", _CELL.flags)


@lru_cache
def moves(size: int, *steps: tuple[int, int]) -> tuple[tuple[int, int], ...]:
    """Each pair of cells that one of these steps, down and to the right, leads between."""
    return tuple(
        (row * size + column, (row + down) * size + column + right)
        for row in range(size)
        for column in range(size)
        for down, right in steps
        if row + down < size and 0 <= column + right < size
    )


def neighbours(size: int) -> tuple[tuple[int, int], ...]:
    """Each pair of cells that share an edge, the earlier cell first."""
    return moves(size, (0, 1), (1, 0))


@lru_cache(maxsize=1024)
def beside(cell: int, size: int) -> tuple[int, ...]:
    """The cells that share an edge with this one."""
    row, column = divmod(cell, size)
    places = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    return tuple(r * size + c for r, c in places if 0 <= r < size and 0 <= c < size)


def share_an_edge(one: Place, other: Place) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


@lru_cache
def direction(cells: tuple[Place, ...]) -> tuple[int, int] | None:
    """The step from each cell to the next, if it is always the same move of a king."""
    steps = {(r - row, c - column) for (row, column), (r, c) in pairwise(cells)}
    return steps.pop() if len(steps) == 1 and max(map(abs, *steps)) == 1 else None


@lru_cache
def ray(start: Place, step: tuple[int, int], size: int) -> tuple[Place, ...]:
    """The cells from this one, step by step, to the edge of the board."""
    places = ((start[0] + n * step[0], start[1] + n * step[1]) for n in range(size))
    return tuple(takewhile(lambda place: min(place) >= 1 and max(place) <= size, places))


class Places(tuple[Place, ...]):
    """Cells that a reader has made sure of, so that a rule need not look at each again."""

    __slots__ = ()


def places_in(cells: Any, is_line: bool) -> tuple[Place, ...]:
    if type(cells) is Places and len(cells) <= MAX_CELLS:
        return tuple(cells)
    cells = re.findall(r"[^\s,]+", cells) if isinstance(cells, str) else cells
    require(isinstance(cells, Iterable), "its cells must be a list")
    places: list[Place] = []
    for cell in cells:
        places += _run(cell, is_line) if isinstance(cell, str) else [_place(cell)]
        if len(places) > MAX_CELLS:
            raise InputError(f"it is past the limit of {MAX_CELLS:,} cells")
    return tuple(places)


def _place(cell: Any) -> Place:
    try:
        row, column = cell
    except (TypeError, ValueError):
        raise InputError(f"{quote(cell)} is no cell: expected a row and a column") from None
    if type(row) is type(column) is int and row > 0 < column:
        return row, column
    return whole_number("a row", row, 1), whole_number("a column", column, 1)


@lru_cache(maxsize=1024)
def _run(word: str, is_line: bool) -> tuple[Place, ...]:
    """The cells of `r1c1`, of `r1c1r1c2`, or of straight runs such as `r1c1-r9c1-r9c3`."""
    require(_CELLS.fullmatch(word), f"{quote(word)} is no cell: expected one such as r1c2")
    places: list[Place] = []
    for dash, row, column in _CELL.findall(word):
        end = _place((int(row), int(column)))
        start = places[-1] if dash else end
        down, right = end[0] - start[0], end[1] - start[1]
        span = max(abs(down), abs(right), 1)
        require({abs(down), abs(right)} <= {0, span}, f"{quote(word)} is not a straight run")
        fault = f"{quote(word)} may be a block or a diagonal: give each row's cells"
        require(is_line or not (down and right), fault)
        steps = range(1, span + 1)
        places += [(start[0] + n * down // span, start[1] + n * right // span) for n in steps]
    return tuple(places)


@lru_cache(maxsize=1024)
def written(cells: tuple[Place, ...], is_line: bool) -> str:
    """The cells as text, in which a straight run of four or more is one word."""
    return " ".join(_words(cells, is_line))


def _words(cells: tuple[Place, ...], is_line: bool) -> Iterator[str]:
    names, start = [f"r{row}c{column}" for row, column in cells], 0
    while start <= len(cells) - 4:
        end = start + 1
        while end < len(cells) and direction(cells[start : end + 1]):
            end += 1
        is_run = end - start >= 4 and (is_line or 0 in (direction(cells[start:end]) or ()))
        yield f"{names[start]}-{names[end - 1]}" if is_run else names[start]
        start = end if is_run else start + 1
    yield from names[start:]
