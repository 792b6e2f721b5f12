"""The board, and where a piece can lie on it.

A set of cells is a bitboard: one integer, a bit a cell. Each row ends with a guard bit, so a
shift by one moves every cell sideways without wrapping round to the next row.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from gridproof.tiling.geometry import Cell, Cells
from gridproof.tiling.shape import Shape

Bits = int


class Orientation(NamedTuple):
    """A piece, turned or flipped, at the top left of the board."""

    cells: Cells
    rows: int
    columns: int


@dataclass(frozen=True)
class Game:
    x: int
    rows: int
    columns: int

    @property
    def area(self) -> int:
        return self.rows * self.columns

    @cached_property
    def board(self) -> Bits:
        return int(("0" + "1" * self.columns) * self.rows, 2)

    def bits(self, cells: Iterable[Cell]) -> Bits:
        digits = bytearray(b"0" * self.rows * (self.columns + 1))
        for row, column in cells:
            digits[row * (self.columns + 1) + column] = ord("1")
        return int(digits[::-1], 2)

    def cells(self, bits: Bits) -> Cells:
        """In reading order."""
        ones = re.finditer("1", f"{bits:b}"[::-1])
        return tuple([divmod(one.start(), self.columns + 1) for one in ones])

    def around(self, bits: Bits) -> Bits:
        """Every neighbour of these cells, and perhaps some bits that are off the board."""
        down = self.columns + 1
        return bits << 1 | bits >> 1 | bits << down | bits >> down

    def layers(self, start: Bits, room: Bits) -> Iterator[Bits]:
        """Breadth-first search: the cells of `room` one step from `start`, then two, and so on."""
        room &= ~start
        while start := self.around(start) & room:
            room ^= start
            yield start

    def first_region(self, empty: Bits) -> Bits:
        """A flood fill from the first cell. It goes right and down by Kogge–Stone doubling."""
        region, before = first(empty), 0
        while region != before:
            before = region
            for stride in (1, self.columns + 1):
                clear = empty  # the cells that end a run as long as the stride
                while more := region << stride & clear & ~region:
                    region |= more
                    clear &= clear << stride
                    stride *= 2
            region |= self.around(region) & empty
        return region

    def regions(self, empty: Bits) -> list[Bits]:
        """The parts that are joined edge to edge, smallest first."""
        parts = []
        while empty:
            parts.append(self.first_region(empty))
            empty ^= parts[-1]
        return sorted(parts, key=int.bit_count)

    def stranded(self, empty: Bits) -> Bits:
        """The smallest region that X-ominoes cannot fill because of its size, or 0."""
        return next((part for part in self.regions(empty) if part.bit_count() % self.x), 0)

    def fitting(self, piece: Shape) -> list[Orientation]:
        """The ways that a piece can be turned or flipped to lie on the board."""
        ways = _orientations(piece)
        return [way for way in ways if way.rows <= self.rows and way.columns <= self.columns]

    def placements(self, piece: Shape) -> Iterator[Bits]:
        """Everywhere that a piece can lie, starting at the top left."""
        ways = [(self.bits(way.cells), way.rows, way.columns) for way in self.fitting(piece)]
        for top, left in product(range(self.rows), range(self.columns)):
            for bits, height, width in ways:
                if top + height <= self.rows and left + width <= self.columns:
                    yield bits << top * (self.columns + 1) + left

    def mirror_images(self, cells: Iterable[Cell]) -> set[Bits]:
        """Where the board's symmetries take these cells."""
        images = [list(cells)]
        images += [[(self.rows - 1 - r, c) for r, c in image] for image in images]
        images += [[(r, self.columns - 1 - c) for r, c in image] for image in images]
        if self.rows == self.columns:
            images += [[(c, r) for r, c in image] for image in images]
        return set(map(self.bits, images))


@lru_cache(maxsize=64)  # enough for every piece that Gabriel ever has to answer
def _orientations(piece: Shape) -> list[Orientation]:
    return [Orientation(way.cells, *way.size) for way in piece.orientations()]


def first(bits: Bits) -> Bits:
    """The first of these cells in reading order."""
    return bits & -bits
