"""The Bivalue Universal Grave.

In a grave, every empty cell has two candidates, and every candidate has two places in each of its
units. Giving each cell its other candidate turns one solution into another. So where only a few
extra candidates keep a grid from being a grave, one of them is true.
"""

from collections.abc import Iterator

from gridproof.sudoku.techniques import words
from gridproof.sudoku.techniques.deadly_patterns import (
    Resolution,
    naked_resolutions,
    same_digit_resolution,
)
from gridproof.sudoku.techniques.deduction import Deduction, Reason
from gridproof.sudoku.techniques.geometry import (
    AREA,
    DIGITS,
    Candidate,
    Cells,
    Digits,
    mask_of,
    members,
    only,
    units_around,
)
from gridproof.sudoku.techniques.grid import Grid


def bug(grid: Grid) -> Deduction | None:
    extras = _extras(grid)
    resolution = (
        next((e for e in _resolutions(grid, extras) if e.removals), None) if extras else None
    )
    if resolution is None:
        return None

    def explain() -> Reason:
        without = words.listed(f"{digit} in {words.cell(cell)}" for cell, digit in extras)
        text = (
            f"Without {without}, every empty cell would have two candidates, each with two places "
            "in its row, column and box. Giving every cell its other candidate would then make a "
            f"second solution. {resolution.text}"
        )
        return Reason(text, sorted({*extras, *resolution.pattern}), resolution.units)

    tenths = 56 if resolution.type == 1 else 57 + resolution.surcharge
    return Deduction("bug", tenths, explain, removals=resolution.removals)


def _extras(grid: Grid) -> list[Candidate]:
    """The candidates without which the grid is a grave; none if they are not plain to see."""
    bivalue = grid.cells_with(2)
    suspects: list[tuple[Cells, int]] = []  # wherever a digit has too many places in a unit
    for digit in DIGITS:
        for area in AREA:
            places = grid.places[digit] & area
            if places.bit_count() > 2:
                if not places & ~bivalue:
                    return []
                suspects.append((places & ~bivalue, digit))
    if len({digit for _, digit in suspects}) > 1:
        suspects = [(cells, digit) for cells, digit in suspects if cells.bit_count() == 1]
    extras = sorted({(cell, digit) for cells, digit in suspects for cell in members(cells)})
    return extras if _is_grave(grid, extras) else []


def _is_grave(grid: Grid, extras: list[Candidate]) -> bool:
    marks, places = grid.marks.copy(), grid.places.copy()
    for cell, digit in extras:
        marks[cell] ^= 1 << digit
        places[digit] ^= 1 << cell
    return all(
        left.bit_count() == 2 for left, had in zip(marks, grid.marks, strict=True) if had
    ) and all((cells & area).bit_count() in (0, 2) for cells in places for area in AREA)


def _resolutions(grid: Grid, extras: list[Candidate]) -> Iterator[Resolution]:
    roof = mask_of(cell for cell, _ in extras)
    digits = mask_of(digit for _, digit in extras)
    if roof.bit_count() == 1:
        text = f"To prevent that, {words.cells(roof)} must be {words.digits(digits, 'or')}"
        yield Resolution(1, text, grid.candidates(roof, ~digits))
        return
    if digits.bit_count() == 1:
        yield same_digit_resolution(grid, roof, only(digits))
    if roof.bit_count() == 2:
        yield from _locked_resolutions(grid, roof, digits, extras)
    if digits.bit_count() > 1:
        for size in range(2, 7):
            for unit in units_around(roof):
                yield from naked_resolutions(grid, roof, digits, unit, size)


def _locked_resolutions(
    grid: Grid, roof: Cells, digits: Digits, extras: list[Candidate]
) -> Iterator[Resolution]:
    """Type 4: one cell of the roof takes a digit that both share, and the other takes an extra."""
    first, second = members(roof)
    shared = grid.marks[first] & grid.marks[second] & ~digits
    if shared.bit_count() == 1:
        for unit in units_around(roof):
            text = (
                f"{words.unit(unit).capitalize()} has its {only(shared)} in "
                f"{words.cells(roof, 'or')}. To prevent a second solution, the other of the two "
                f"must be {words.digits(digits, 'or')}"
            )
            removals = [each for each in grid.candidates(roof, ~shared) if each not in extras]
            yield Resolution(4, text, removals, grid.candidates(roof, shared), [unit])
