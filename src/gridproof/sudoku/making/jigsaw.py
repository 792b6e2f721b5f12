"""Random jigsaws: a random walk from the boxes, in which two regions exchange a cell each."""

from collections.abc import Iterator

from gridproof.core.deadline import Deadline
from gridproof.core.random import Random
from gridproof.sudoku.board import Board, empty_board
from gridproof.sudoku.layout import BOX_SHAPES, Layout, boxes
from gridproof.sudoku.making.grids import first_budget, full_grid, lucky_grid
from gridproof.sudoku.rules.base import neighbours
from gridproof.sudoku.rules.regions import Jigsaw
from gridproof.sudoku.settings import checked_layout
from gridproof.sudoku.solver import find

_EXCHANGES = 5  # for each region; after so many, nothing is left of the boxes
_TRIES = 30


def jigsaw_grid(layout: Layout, random: Random, deadline: Deadline) -> Board:
    """A full grid, on the layout with new connected regions.

    Many jigsaws have no grid, or none that is easily found. The walk then goes back, and takes
    shorter strides.
    """
    size = layout.size
    regions = [cell // size + 1 for cell in range(size * size)]
    for box in boxes(size) if size in BOX_SHAPES else ():
        for cell in box.cells:
            regions[cell] = box.number
    grid, left = None, _EXCHANGES * size
    stride = left
    for _ in range(_TRIES):
        further = _walked(regions, size, stride, random)
        jigsaw = _with(layout, further)
        if jigsaw.has_only_units:
            found = lucky_grid(jigsaw, random, 20 * first_budget(jigsaw), deadline)
        else:
            found = next(iter(find(empty_board(jigsaw), 1, deadline)), None)
        if found is None:
            stride = (stride + 1) // 2
            continue
        grid, regions, left = found, further, left - stride
        if left <= 0:
            break
    if grid is None or not grid.layout.has_only_units:
        return full_grid(_with(layout, regions), random, deadline)
    return grid


def _with(layout: Layout, regions: list[int]) -> Layout:
    return checked_layout(layout.size, (*layout.rules, Jigsaw(bytes(regions))))


def _walked(regions: list[int], size: int, exchanges: int, random: Random) -> list[int]:
    regions, edges = [*regions], [way for pair in neighbours(size) for way in (pair, pair[::-1])]
    while exchanges:
        cell, beside = random.choice(edges)
        one, other = regions[cell], regions[beside]
        if one == other:
            continue
        back = random.choice([a for a, b in edges if regions[a] == other and regions[b] == one])
        regions[cell], regions[back] = other, one
        if _is_connected(regions, one, size) and _is_connected(regions, other, size):
            exchanges -= 1
        else:
            regions[cell], regions[back] = one, other
    return regions


def _is_connected(regions: list[int], region: int, size: int) -> bool:
    reached = [regions.index(region)]
    for cell in reached:
        reached += [c for c in _beside(cell, size) if regions[c] == region and c not in reached]
    return len(reached) == size


def _beside(cell: int, size: int) -> Iterator[int]:
    row, column = divmod(cell, size)
    places = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    return (r * size + c for r, c in places if 0 <= r < size and 0 <= c < size)
