"""Sets of cells in two or three dimensions, and the ways that they can be turned."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import combinations, permutations, product
from math import prod
from operator import add, sub

from .verdict import Record, list_of, member, require, unproved

MAX_CELLS = 250_000  # in a picture

Cell = tuple[int, ...]
Shape = tuple[Cell, ...]  # sorted, and slid up against the axes


def drawn_cells(record: Record, name: str, dimensions: int) -> tuple[list[Cell], Cell]:
    """The `#` cells of a picture such as `##./.##`, with `//` between layers, and its size."""
    text = member(record, name, str)
    if len(text) - text.count("/") > MAX_CELLS:
        unproved(f"{name} is past the limit of {MAX_CELLS:,} cells")
    layers = [layer.split("/") for layer in text.split("//")]
    size = (len(layers), len(layers[0]), len(layers[0][0]))
    require(
        re.fullmatch("[#./]+", text)
        and (dimensions == 3 or len(layers) == 1)
        and all(len(rows) == size[1] and {*map(len, rows)} == {size[2]} for rows in layers),
        f"{name} must be a full box of # and . in {dimensions} dimensions, with / between rows",
    )
    size_here = size[-dimensions:]
    marks = zip(box(size_here), text.replace("/", ""), strict=True)
    return [cell for cell, mark in marks if mark == "#"], size_here


def drawn_piece(record: Record, name: str, dimensions: int = 2) -> Shape:
    cells, _ = drawn_cells(record, name, dimensions)
    require(len(list(regions(cells))) == 1, f"{name} must be one connected piece")
    return normalised(cells)


def listed_cells(value: object, dimensions: int, name: str) -> set[Cell]:
    """Cells that a record lists, counting from 1."""
    listed = [list_of(cell, int, "a cell") for cell in list_of(value, list, name)]
    cells = {tuple(coordinate - 1 for coordinate in cell) for cell in listed}
    well_formed = len(cells) == len(listed) and set(map(len, cells)) == {dimensions}
    require(well_formed, f"{name} must list different cells, of {dimensions} coordinates each")
    return cells


def box(size: Iterable[int]) -> Iterator[Cell]:
    return product(*map(range, size))


def neighbours(cell: Cell) -> Iterator[Cell]:
    for axis, coordinate in enumerate(cell):
        yield (*cell[:axis], coordinate - 1, *cell[axis + 1 :])
        yield (*cell[:axis], coordinate + 1, *cell[axis + 1 :])


def regions(cells: Iterable[Cell]) -> Iterator[list[Cell]]:
    """The parts that are joined edge to edge."""
    unseen = set(cells)
    while unseen:
        region = [unseen.pop()]
        for cell in region:
            found = unseen.intersection(neighbours(cell))
            unseen -= found
            region += found
        yield region


def slid(cells: Iterable[Cell], offset: Cell) -> list[Cell]:
    return [tuple(map(add, cell, offset)) for cell in cells]


def normalised(cells: Collection[Cell]) -> Shape:
    corner = [min(coordinates) for coordinates in zip(*cells, strict=True)]
    return tuple(sorted(tuple(map(sub, cell, corner)) for cell in cells))


def extent(shape: Shape) -> Cell:
    return tuple(max(coordinates) + 1 for coordinates in zip(*shape, strict=True))


def orientations(shape: Shape, moves: str = "all") -> set[Shape]:
    """A move reorders the axes and reverses some. It is a rotation if its determinant is 1."""
    if moves == "none":
        return {shape}
    along = [  # each axis's coordinates, as they are and reversed
        {1: values, -1: [side - 1 - value for value in values]}
        for values, side in zip(zip(*shape, strict=True), extent(shape), strict=True)
    ]
    return {
        tuple(sorted(zip(*(along[axis][signs[axis]] for axis in axes), strict=True)))
        for axes in permutations(range(len(along)))
        for signs in product((1, -1), repeat=len(along))
        if moves == "all" or prod(signs) == (-1) ** sum(a > b for a, b in combinations(axes, 2))
    }
