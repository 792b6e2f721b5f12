"""Deadly patterns: one of some extra candidates is true, lest a puzzle have two solutions.

Unique loops and the BUG both start from that. The cells with the extras are called the roof.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridproof.sudoku.techniques import words
from gridproof.sudoku.techniques.geometry import (
    AREA,
    CELLS_OF,
    Candidate,
    Cells,
    Digit,
    Digits,
    Unit,
    cells_at,
    seeing,
)
from gridproof.sudoku.techniques.grid import Grid
from gridproof.sudoku.techniques.subsets import confined


class Resolution(NamedTuple):
    type: int  # as players number them, 1 to 4
    text: str
    removals: list[Candidate]
    pattern: Sequence[Candidate] = ()
    units: Sequence[Unit] = ()
    surcharge: int = 0  # in tenths, for the size of a subset


def same_digit_resolution(grid: Grid, roof: Cells, digit: Digit) -> Resolution:
    """Type 2: all the extras are one digit."""
    text = f"To prevent that, {words.pinned(digit, roof)}"
    removals = grid.candidates(seeing(roof), 1 << digit)
    return Resolution(2, text, removals, grid.candidates(roof, 1 << digit))


def naked_resolutions(
    grid: Grid, roof: Cells, extras: Digits, unit: Unit, size: int, excused: Digits = 0
) -> Iterator[Resolution]:
    """Type 3: the roof acts as one cell, holding the extras, of a naked subset in `unit`.

    The subset's other cells must have all its digits between them, but for the `excused` ones.
    """
    marks = [0 if roof >> cell & 1 else grid.marks[cell] for cell in CELLS_OF[unit]]
    for choice, digits in confined([m and m | extras for m in marks], size - 1, size):
        cells = cells_at(unit, choice)
        if grid.marks_of(cells) | excused == digits:
            text = (
                f"To prevent that, {words.cells(roof, 'or')} must be {words.digits(extras, 'or')}. "
                f"Together with {words.cells(cells)}, that uses up {words.digits(digits)} in "
                f"{words.unit(unit)}"
            )
            removals = grid.candidates(AREA[unit] & ~roof & ~cells, digits)
            pattern = grid.candidates(roof, extras) + grid.candidates(cells)
            yield Resolution(3, text, removals, pattern, [unit], size - 1)
