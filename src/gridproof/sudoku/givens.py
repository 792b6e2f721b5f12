"""A puzzle as a reader finds it. `Board` reads text, so the readers cannot make one themselves."""

from typing import NamedTuple

from gridproof.core.errors import InputError, quote
from gridproof.sudoku.cells import SYMBOLS, cell_name, first_misfit, from_text
from gridproof.sudoku.layout import Layout
from gridproof.sudoku.settings import Settings


class Givens(NamedTuple):
    """`Board.on(*givens)` is its board."""

    layout: Layout
    cells: bytes


def from_symbols(symbols: str, settings: Settings) -> Givens:
    """The puzzle of a text that has one character for each cell."""
    layout = settings.layout_for(len(symbols))
    cells, size = from_text(symbols), layout.size
    if (cell := first_misfit(cells, size)) is not None:
        raise InputError(misfit_message(symbols[cell], cell, size))
    if size == 16 and "0" in symbols and size not in cells and cells.count(0) > symbols.count("0"):
        raise InputError("0 is a blank, but seems to be a digit here: write 1 to 9, then A to G")
    return Givens(layout, cells)


def misfit_message(found: object, cell: int, size: int) -> str:
    digits = f"1 to {size}" if size <= 9 else f"1 to 9, A to {SYMBOLS[size]}"
    return f"{cell_name(cell, size)} is {quote(found)}, expected {digits} or a blank"
