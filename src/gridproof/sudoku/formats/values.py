"""The board of whatever `Board(...)` is given: text, another board, bytes, lists or an array."""

import io
import re
from collections.abc import Callable, Sized
from contextlib import suppress
from functools import cache
from itertools import islice
from numbers import Real

from gridproof.core.errors import InputError, require
from gridproof.sudoku.formats.settings import Settings, make_settings
from gridproof.sudoku.formats.symbols import MAX_LENGTH, board_of
from gridproof.sudoku.model.board import Board, Origin, Posed
from gridproof.sudoku.model.cells import (
    NOT_A_CELL,
    SIZES,
    SYMBOLS,
    first_misfit,
    flatten,
    from_text,
    misfit,
)

_NO_SETTINGS = Settings()
# A string of ISS with nothing beside it, which need not be read as a file.
_ISS_STRING = re.compile(r"\.[A-Za-z.]*~[0-9A-Za-z_~.-]*[0-9A-Za-z_~-]")


def board_from(value: object, *keywords: object) -> Board:
    """The keywords are those of `make_settings`. The value `...` gives a board without clues."""
    settings = make_settings(*keywords) if keywords else _NO_SETTINGS  # type: ignore[arg-type]
    if isinstance(value, str):
        return _from_text(value, settings)
    if value is ...:
        return settings.empty_board()
    if isinstance(value, Posed):
        value = value.board
    if isinstance(value, Board):
        return settings.applied_to(value)
    if isinstance(value, bytes):
        is_text = max(value, default=0) >= len(SYMBOLS)
        require(not is_text, "bytes hold the values of cells; decode them if they are text")
        return Board.on(settings.layout_for(len(value)), value)
    return _from_items(value, settings)


def _from_text(text: str, settings: Settings) -> Board:
    """The puzzle of a text that should hold just one."""
    is_iss = len(text) <= MAX_LENGTH and _ISS_STRING.fullmatch(text) and ".." not in text
    if settings.format is None and is_iss:
        try:
            return settings.applied_to(_iss_reader()(text, Origin(1, text)))
        except InputError:
            pass  # the reader of files words the error
    if settings.format is None and not (text.endswith(".0") and re.fullmatch(r"\d+\.0", text)):
        try:
            return board_of(text.strip(), settings)
        except InputError:
            pass  # it is more than its cells
    from gridproof.sudoku.formats.reader import boards_in  # slow to load

    first, *others = islice(boards_in(io.StringIO(text, newline=None), settings), 2)
    if isinstance(first, InputError):
        raise InputError(first.cause, line=first.line if "\n" in text.strip() else None)
    assert first.origin
    for other in others:
        if isinstance(other, InputError):
            raise other
        assert other.origin
        raise InputError("found a second puzzle, but expected just one", line=other.origin.line)
    return first


@cache
def _iss_reader() -> Callable[[str, Origin], Board]:
    from gridproof.sudoku.formats.iss import read  # slow to load

    return read


def _from_items(grid: object, settings: Settings) -> Board:
    items = flatten(grid)
    rows = len(grid) if isinstance(grid, Sized) else 0
    if rows in SIZES and rows * rows == len(items):  # a square shows its size
        settings = settings._replace(size=settings.size or rows)
    layout = settings.layout_for(len(items))
    require(not isinstance(items[0], bool), "found true and false, expected digits")
    with suppress(TypeError, ValueError):
        return Board.on(layout, bytes(items))
    cells = bytes(map(_value, items))
    if (cell := first_misfit(cells, layout.size)) is not None:
        raise misfit(items[cell], cell, layout.size)
    return Board.on(layout, cells)


def _value(item: object) -> int:
    """The cell for an item of a list: a whole number, a symbol, or None or NaN for a blank."""
    if isinstance(item, str) and len(item) <= 1:
        return from_text(item.strip() or ".")[0]
    if isinstance(item, str) and len(item) == 2 and item.isdecimal():
        return int(item)
    if item is None or (isinstance(item, Real) and item != item):
        return 0
    if isinstance(item, Real) and item in range(len(SYMBOLS)):
        return int(float(item))
    return NOT_A_CELL
