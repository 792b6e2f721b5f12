"""Unique Rectangles, and the longer Unique Loops.

A loop is a set of cells, two in each unit that it touches, that all have the same two candidates.
If they held only those, the two digits could be swapped, which would make a second solution.
So one of the loop's extra candidates is true. The four types are ways to use that.
"""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from gridproof.sudoku.techniques import words
from gridproof.sudoku.techniques.deadly_patterns import (
    Resolution,
    naked_resolutions,
    same_digit_resolution,
)
from gridproof.sudoku.techniques.deduction import Deduction, Reason
from gridproof.sudoku.techniques.geometry import (
    ALL_DIGITS,
    AREA,
    CELLS_OF,
    DIGITS_IN,
    UNITS_OF,
    Cell,
    Cells,
    Digits,
    Unit,
    cells_at,
    mask_of,
    members,
    only,
    units_around,
)
from gridproof.sudoku.techniques.grid import Grid
from gridproof.sudoku.techniques.subsets import confined, positions_by_digit

_TENTHS = {4: 45, 6: 46, 8: 47}  # by the number of cells
_LONG_TENTHS = 50
_UNIT_SET = [mask_of(units) for units in UNITS_OF]


class _Loop(NamedTuple):
    cells: Cells
    pair: Digits
    roof: Cells  # the cells with extra candidates


def unique_loop(grid: Grid) -> Deduction | None:
    found = [
        (_TENTHS.get(loop.cells.bit_count(), _LONG_TENTHS) + resolution.surcharge, resolution, loop)
        for loop in _loops(grid)
        for resolution in _resolutions(grid, loop)
        if resolution.removals
    ]
    if not found:
        return None
    tenths, resolution, loop = min(found, key=lambda each: (each[0], each[1].type))

    def explain() -> Reason:
        text = (
            f"If {words.cells(loop.cells)} held only {words.digits(loop.pair)}, the two digits "
            f"could be swapped for a second solution. {resolution.text}"
        )
        return Reason(
            text, [*grid.candidates(loop.cells, loop.pair), *resolution.pattern], resolution.units
        )

    technique = "unique-rectangle" if loop.cells.bit_count() == 4 else "unique-loop"
    return Deduction(technique, tenths, explain, removals=resolution.removals)


def _loops(grid: Grid) -> Iterator[_Loop]:
    bivalue = grid.cells_with(2)
    pools: dict[Digits, Cells] = {}
    for start in members(bivalue):
        pair = grid.marks[start]
        if pair not in pools:
            x, y = DIGITS_IN[pair]
            pools[pair] = _partnered(grid.places[x] & grid.places[y])
        if pools[pair] >> start & 1:
            for cells in dict.fromkeys(_loops_from(grid, start, pools[pair])):
                yield _Loop(cells, pair, cells & ~bivalue)
            pools[pair] = _partnered(pools[pair] ^ 1 << start)


def _partnered(pool: Cells) -> Cells:
    """What remains when cells that are alone in one of their units are dropped, again and again."""
    while pool.bit_count() >= 4:
        before = pool
        for area in AREA:
            if (pool & area).bit_count() == 1:
                pool &= ~area
        if pool == before:
            return pool
    return 0


def _loops_from(grid: Grid, start: Cell, pool: Cells) -> Iterator[Cells]:
    """The loops through `start` with at most two cells with extras, or only one extra digit."""
    pair = grid.marks[start]

    def walk(
        cell: Cell, via: Unit, path: Cells, same: int, other: int, roof: Cells
    ) -> Iterator[Cells]:
        # The cells take the two digits by turns. `same` is the set of units in which this cell's
        # digit is used, and `other` that of the other digit.
        if same == other:
            yield path
            return
        for unit in UNITS_OF[cell]:
            if unit == via or other >> unit & 1:
                continue
            for step in members(pool & AREA[unit] & ~path):
                wider = roof if grid.marks[step] == pair else roof | 1 << step
                if other & _UNIT_SET[step]:
                    continue
                if wider.bit_count() <= 2 or grid.marks_of(wider).bit_count() == 3:
                    yield from walk(
                        step, unit, path | 1 << step, other | _UNIT_SET[step], same, wider
                    )

    return walk(start, -1, 1 << start, _UNIT_SET[start], 0, 0)


def _resolutions(grid: Grid, loop: _Loop) -> Iterator[Resolution]:
    extras = grid.marks_of(loop.roof) & ~loop.pair
    if loop.roof.bit_count() == 1:
        text = (
            f"To prevent that, {words.cells(loop.roof)} must take another digit, as the rest cannot"
        )
        yield Resolution(1, text, grid.candidates(loop.roof, loop.pair))
        return
    if extras.bit_count() == 1:
        yield same_digit_resolution(grid, loop.roof, only(extras))
    if loop.roof.bit_count() == 2:
        if extras.bit_count() > 1:
            yield from _subset_resolutions(grid, loop, extras)
        yield from _locked_resolutions(grid, loop)


def _subset_resolutions(grid: Grid, loop: _Loop, extras: Digits) -> Iterator[Resolution]:
    """Type 3: the two cells with extras act as one cell of a naked or a hidden subset."""
    first, second = members(loop.roof)
    shared = extras & grid.marks[first] & grid.marks[second]
    for size in range(2, 5):
        for unit in units_around(loop.roof):
            if 2 * size <= grid.blanks[unit]:
                yield from naked_resolutions(grid, loop.roof, extras, unit, size, shared)
            if 2 * size < grid.blanks[unit]:
                yield from _hidden_resolutions(grid, loop, unit, size)


def _hidden_resolutions(grid: Grid, loop: _Loop, unit: Unit, size: int) -> Iterator[Resolution]:
    roof = mask_of(CELLS_OF[unit].index(cell) for cell in members(loop.roof))
    positions = positions_by_digit(grid.marks_in(unit))
    x, y = DIGITS_IN[loop.pair]
    needed = (positions[x] | positions[y]) & ~roof
    others = [p | needed if p and not p & roof else 0 for p in positions]
    choices = confined(others, size - 2, size - 1, least=1) if size > 2 else [(0, needed)]
    for choice, union in choices:
        if union.bit_count() == size - 1:
            cells, digits = cells_at(unit, union), choice | loop.pair
            text = (
                f"To prevent that, at most one of {words.cells(loop.roof)} is {x} or {y}. In "
                f"{words.unit(unit)}, the digits {words.digits(digits)} then fit only in that cell "
                f"and {words.cells(cells)}, and leave no room there for others"
            )
            removals = grid.candidates(cells, ALL_DIGITS & ~digits)
            yield Resolution(3, text, removals, grid.candidates(cells, digits), [unit], size - 2)


def _locked_resolutions(grid: Grid, loop: _Loop) -> Iterator[Resolution]:
    """Type 4: one of the two cells with extras must take one digit of the pair."""
    for locked, lost in permutations(DIGITS_IN[loop.pair]):
        for unit in units_around(loop.roof):
            if grid.places[locked] & AREA[unit] == loop.roof:
                text = (
                    f"{words.unit(unit).capitalize()} has its {locked} in "
                    f"{words.cells(loop.roof, 'or')}. If the other of the two were {lost}, "
                    "the swap would be possible"
                )
                yield Resolution(4, text, grid.candidates(loop.roof, 1 << lost), [], [unit])
