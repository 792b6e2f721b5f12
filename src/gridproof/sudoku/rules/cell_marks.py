"""Rules that a setter marks on single cells. One rule may mark many."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import gt, lt

from gridproof.constraints import kinds
from gridproof.constraints.kinds import Allowed, Condition, mask_of, tables
from gridproof.sudoku.model.layout import Layout, Place
from gridproof.sudoku.rules.definition import OnCells, WithDigits


class Candidates(WithDigits):
    name = "candidates"
    aliases = ("pencil-marks",)
    words = "A cell with small digits holds one of them."

    def conditions(self, layout: Layout) -> Iterable[Allowed]:
        return _only(self.digits, layout.cells_at(self.cells))


class Odd(OnCells):
    name = "odd"
    words = "A grey circle holds an odd digit."

    def conditions(self, layout: Layout) -> Iterable[Allowed]:
        return _only(range(1, layout.size + 1, 2), layout.cells_at(self.cells))


class Even(OnCells):
    name = "even"
    words = "A grey square holds an even digit."

    def conditions(self, layout: Layout) -> Iterable[Allowed]:
        return _only(range(2, layout.size + 1, 2), layout.cells_at(self.cells))


class Extreme(OnCells):
    """Neighbours that bear the same mark, by this rule or another, are not compared."""

    def conditions(self, layout: Layout) -> Iterable[Condition]:
        kind, size = type(self), layout.size
        marked = set[Place]().union(*[r.cells for r in layout.rules if isinstance(r, kind)])
        pairs = []
        for row, column in self.cells:
            for other in (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column):
                if min(other) >= 1 and max(other) <= size and other not in marked:
                    cell, neighbour = layout.cells_at([(row, column), other])
                    pairs.append((cell, neighbour))
        return tables(pairs, size, lt if kind is Minimum else gt)


class Minimum(Extreme):
    name = "minimum"
    aliases = ("min",)
    words = "A cell with arrowheads that point in is less than each neighbour without them."


class Maximum(Extreme):
    name = "maximum"
    aliases = ("max", "fortress")
    words = "A cell with arrowheads that point out is greater than each neighbour without them."


class Indexing(OnCells):
    """A cell at position k of its line holds n just when the line's nth cell holds k."""

    def conditions(self, layout: Layout) -> Iterator[kinds.Table]:
        size, units = layout.size, layout.units  # the rows, and then the columns
        for row, column in self.cells:
            own, line = (column, row) if type(self) is ColumnIndexing else (row, size + column)
            yield from _indexer(units[line - 1].cells, own)


@lru_cache(maxsize=256)
def _indexer(line: tuple[int, ...], own: int) -> list[kinds.Table]:
    size, target = len(line), mask_of([own])
    others = ((1 << size) - 1 - target,) * size
    return [
        kinds.Table(line[own - 1], cell, (*others[: n - 1], target, *others[n:]))
        for n, cell in enumerate(line, 1)
        if n != own
    ]


class ColumnIndexing(Indexing):
    name = "column-indexing"
    aliases = ("column-indexer",)
    words = "A red cell names the column in which its row has the number of the cell's own column."


class RowIndexing(Indexing):
    name = "row-indexing"
    aliases = ("row-indexer",)
    words = "A green cell names the row in which its column has the number of the cell's own row."


_mask_of = lru_cache(maxsize=1024)(mask_of)  # a puzzle may have pencil marks in every cell


def _only(digits: tuple[int, ...] | range, cells: Iterable[int]) -> list[Allowed]:
    mask = _mask_of(digits)
    return [Allowed(cell, mask) for cell in cells]
