"""A board's cells: a byte each, row by row, 0 for a blank. As text they are `.`, `1`–`9`, `A`…"""

import re
from functools import cache
from itertools import chain
from typing import Any

from gridproof.core.errors import InputError, quote

SIZES = (*range(4, 17), 25)
USUAL_SIZES = (4, 6, 9, 12, 16, 25)  # those that a bare count of cells is taken for
SIZE_OF = {size * size: size for size in USUAL_SIZES}  # by the number of cells

# An alphabet is the blank, and then the symbol of each digit. Records use the first.
SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"
FROM_ZERO = ".0123456789ABCDEFGHIJKLMNO"
FROM_A = ".ABCDEFGHIJKLMNOPQRSTUVWXY"
ALPHABETS = (SYMBOLS, FROM_ZERO, FROM_A)
BLANKS = ".0_Xx*-"
NOT_A_CELL = 0xFF

_VALUES_FOR = {size: bytes(range(size + 1)) for size in SIZES}
_PLAIN = {ord("."): 0} | {ord(str(digit)): digit for digit in range(10)}
_PLAIN_VALUES = bytes(_PLAIN.get(code, NOT_A_CELL) for code in range(256))


def to_text(cells: bytes, alphabet: str = SYMBOLS) -> str:
    return cells.translate(_symbols(alphabet)).decode()


@cache
def _symbols(alphabet: str) -> bytes:
    return alphabet.encode().ljust(256, b"?")


def from_text(symbols: str, alphabet: str = SYMBOLS) -> bytes:
    """A value for each character; `NOT_A_CELL` where it has none."""
    return symbols.encode("ascii", "replace").translate(_values(alphabet))


@cache
def _values(alphabet: str) -> bytes:
    values = dict.fromkeys(BLANKS, 0)
    for value, symbol in enumerate(alphabet):
        values[symbol] = values[symbol.lower()] = value
    return bytes(values.get(chr(code), NOT_A_CELL) for code in range(256))


def from_plain_line(line: object) -> bytes | None:
    """The values of a text of 81 digits and dots, if its alphabet is beyond doubt."""
    if not (isinstance(line, str) and len(line) == 81 and line.isascii()):
        return None
    if "0" in line and ("." in line or "9" not in line):
        return None
    cells = line.encode().translate(_PLAIN_VALUES)
    return None if NOT_A_CELL in cells else cells


def alphabet_named(name: object) -> str:
    """The alphabet of a name such as `0-F`. Its first symbol is enough."""
    for alphabet in ALPHABETS:
        if re.fullmatch(rf"{alphabet[1]}([-–]\w+)?", str(name), re.IGNORECASE):
            return alphabet
    raise InputError(f"unknown alphabet {quote(name)}: expected one such as 1-9, 0-F or A-P")


def shows_alphabet(cells: bytes, size: int, alphabet: str) -> bool:
    """Whether the text of these cells could be in no other alphabet."""
    if alphabet == SYMBOLS:
        return size <= 9 or not min(filter(None, cells), default=0) > 9
    return {0, 1, 2, size} <= set(cells)


def first_misfit(cells: bytes, size: int) -> int | None:
    """The first cell whose value a board of this size cannot hold."""
    misfits = cells.translate(None, _VALUES_FOR[size])
    return cells.index(misfits[0]) if misfits else None


def misfit(found: object, cell: int, size: int, alphabet: str = SYMBOLS) -> InputError:
    digits = f"{alphabet[1]} to {alphabet[size]}"
    if alphabet[size].isalpha() and alphabet[1].isdecimal():
        digits = digits.replace("to", "to 9, A to")
    return InputError(f"{cell_name(cell, size)} is {quote(found)}, expected {digits} or a blank")


def cell_name(cell: int, size: int) -> str:
    """A cell's place as players write it: `r5c9`."""
    return f"r{cell // size + 1}c{cell % size + 1}"


def flatten(grid: Any) -> list[Any]:
    """The items of a flat sequence, a square of nested ones, or an array."""
    items = grid.to_numpy() if hasattr(grid, "to_numpy") else grid  # a data frame
    items = items.tolist() if hasattr(items, "tolist") else items
    if not isinstance(items, list | tuple):
        raise InputError(f"expected text, lists or an array, not {quote(grid)}")
    if not items or not _is_row(items[0]):
        return list(items)
    width = len(items[0])
    for number, row in enumerate(items, 1):
        if not _is_row(row):
            raise InputError(f"row {number} is {quote(row)}, expected {width} cells")
        if len(row) != width:
            raise InputError(f"row {number} has {len(row)} cells, expected {width}")
    if len(items) != width:
        raise InputError(f"found {len(items)} rows of {width} cells, expected a square")
    return list(chain.from_iterable(items))


def _is_row(item: Any) -> bool:
    if isinstance(item, str):
        return len(item) >= SIZES[0]
    return isinstance(item, list | tuple) or getattr(item, "ndim", 0) == 1
