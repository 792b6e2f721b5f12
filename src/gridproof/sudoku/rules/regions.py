"""Rules that say which cells hold different digits: diagonals, regions, and moves of chess."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from numbers import Integral

from gridproof.constraints.kinds import Distinct
from gridproof.core.errors import InputError, quote, require
from gridproof.sudoku.model.cells import SIZES, flatten, to_text
from gridproof.sudoku.model.layout import BOX_SHAPES, Layout, Unit, boxes, grouped
from gridproof.sudoku.rules.definition import Named, OnCells, Registered
from gridproof.sudoku.rules.places import moves

_AREAS = [size * size for size in SIZES]


class NegativeDiagonal(Named):
    name = "negative-diagonal"
    words = "Digits do not repeat on the diagonal from the top left."
    adds_only_units = True

    def units(self, size: int) -> Iterator[Unit]:
        yield Unit("diagonal", 1, tuple(row * size + row for row in range(size)))


class PositiveDiagonal(Named):
    name = "positive-diagonal"
    words = "Digits do not repeat on the diagonal from the bottom left."
    adds_only_units = True

    def units(self, size: int) -> Iterator[Unit]:
        yield Unit("diagonal", 2, tuple((row + 1) * (size - 1) for row in range(size)))


class Diagonal(Named):
    name = "diagonal"
    aliases = ("diagonals", "sudoku-x", "x-sudoku")
    words = "Digits do not repeat on either long diagonal."
    adds_only_units = True

    def units(self, size: int) -> Iterable[Unit]:
        return [*NegativeDiagonal().units(size), *PositiveDiagonal().units(size)]


class NoBoxes(Named):
    name = "no-boxes"
    aliases = ("latin-square",)
    words = "There are no boxes."
    adds_only_units = replaces_boxes = True


class Jigsaw(Registered):
    """`Jigsaw.of` takes any labels."""

    regions: bytes  # each cell's region, from 1
    name = "jigsaw"
    aliases = ("regions", "irregular")
    words = "Digits do not repeat in an outlined region."
    adds_only_units = replaces_boxes = True

    @classmethod
    def of(cls, regions: object, size: int | None = None) -> "Jigsaw":
        """The jigsaw of a label for each cell, as text, nested lists or an array."""
        labels = _labels(regions)
        areas = [size * size] if size else _AREAS
        nearest = min(areas, key=lambda area: abs(area - len(labels)))
        require(len(labels) in areas, f"the regions label {len(labels)} cells, expected {nearest}")
        return cls(_numbered(labels, SIZES[_AREAS.index(nearest)]))

    def validate(self, layout: Layout) -> None:
        require(self == Jigsaw.of(self.regions, layout.size), "regions are numbered from 1")

    def units(self, size: int) -> Iterable[Unit]:
        return grouped("region", self.regions)

    def __str__(self) -> str:
        return f"{self.name} {to_text(self.regions)}"


class ExtraRegion(OnCells):
    name = "extra-region"
    aliases = ("all-different",)
    words = "Digits do not repeat in a shaded region."

    def conditions(self, layout: Layout) -> Iterator[Distinct]:
        yield Distinct(layout.cells_at(self.cells))


class _OnBoxes(Named):
    def validate(self, layout: Layout) -> None:
        require(layout.size in BOX_SHAPES, f"the size {layout.size} has no boxes")


class Windoku(_OnBoxes):
    name = "windoku"
    aliases = ("hyper-sudoku",)
    words = "Digits do not repeat in a shaded window."

    def conditions(self, layout: Layout) -> Iterator[Distinct]:
        size = layout.size
        height, width = BOX_SHAPES[size]
        for top in range(1, size - height, height + 1):
            for left in range(1, size - width, width + 1):
                yield Distinct(tuple(top * size + left + cell for cell in boxes(size)[0].cells))


class DisjointGroups(_OnBoxes):
    name = "disjoint-groups"
    aliases = ("disjoint-sets", "disjoint")
    words = "Cells in the same position of their boxes hold different digits."

    def conditions(self, layout: Layout) -> Iterable[Distinct]:
        return map(Distinct, zip(*(box.cells for box in boxes(layout.size)), strict=True))


class AntiKnight(Named):
    name = "anti-knight"
    words = "Cells a knight's move apart hold different digits."

    def conditions(self, layout: Layout) -> Iterable[Distinct]:
        return _apart(layout.size, (1, -2), (1, 2), (2, -1), (2, 1))


class AntiKing(Named):
    name = "anti-king"
    words = "Cells that touch at a corner hold different digits."

    def conditions(self, layout: Layout) -> Iterable[Distinct]:
        return _apart(layout.size, (1, -1), (1, 1))


@lru_cache
def _apart(size: int, *steps: tuple[int, int]) -> tuple[Distinct, ...]:
    return tuple(map(Distinct, moves(size, *steps)))


def _labels(regions: object) -> list[str] | list[int]:
    if isinstance(regions, str):
        return _labels_in(" ".join(_map_lines(regions)), _AREAS)
    labels = list(regions) if isinstance(regions, bytes) else flatten(regions)
    kinds = set(map(type, labels))
    if all(issubclass(kind, Integral) for kind in kinds):
        return list(map(int, labels))
    if not all(issubclass(kind, str) for kind in kinds):
        raise InputError("the regions' labels must be all whole numbers or all text")
    return labels


def _map_lines(text: str) -> list[str]:
    """The lines of a map, without comments; without titles too, if the rest is a square."""
    lines = [line for line in text.splitlines() if not line.lstrip().startswith("#")]
    widths = [len(_labels_in(line, SIZES)) for line in lines]
    for size in SIZES:
        if widths.count(size) == size and sum(map(bool, widths)) < 2 * size:
            return [line for line, width in zip(lines, widths, strict=True) if width == size]
    return lines


def _labels_in(text: str, counts: Container[int]) -> list[str] | list[int]:
    """A label is a letter or a digit, or a number where the count of numbers fits."""
    words = re.findall(r"[^\W_]+", text)
    if len(words) in counts and all(word.isdecimal() and len(word) <= 2 for word in words):
        return [int(word) for word in words]
    return [label.upper() for label in "".join(words)]


def _numbered(labels: Sequence[str | int], size: int) -> bytes:
    """The regions numbered in the order of their labels, so that labels from 1 keep their value."""
    areas = Counter(labels)
    for label, area in areas.items():
        require(area == size, f"region {quote(label)} covers {area} cells, expected {size}")
    numbers = {label: number for number, label in enumerate(sorted(areas), 1)}
    return bytes(numbers[label] for label in labels)
