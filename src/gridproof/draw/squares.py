"""The geometry of sets of square cells, for Sudoku and tilings alike."""

from collections.abc import Hashable, Iterable, Iterator, Mapping

from gridproof.draw.figure import Lines, Pen, Point
from gridproof.draw.palette import Colour

Cell = tuple[int, int]  # row and column, from 0


def centre(cell: Cell, side: float) -> Point:
    return (cell[1] + 0.5) * side, (cell[0] + 0.5) * side


def filled(cells: Iterable[Cell], side: float, colour: Colour) -> Lines:
    """The cells painted as one shape, which leaves no seams between them."""
    strips = [
        [(x * side, y * side) for x, y in [(a, r), (b, r), (b, r + 1), (a, r + 1)]]
        for r, a, b in _stretches(cells)
    ]
    return Lines(strips, fill=colour)


def borders(owners: Mapping[Cell, Hashable], side: float, pen: Pen) -> Lines:
    """Lines around the cells, and between any two with different owners."""
    level, upright = set(), set()
    for (r, c), owner in owners.items():
        for step in (0, 1):
            if owners.get((r + 2 * step - 1, c)) != owner:
                level.add((r + step, c))
            if owners.get((r, c + 2 * step - 1)) != owner:
                upright.add((c + step, r))
    runs = [[(a * side, y * side), (b * side, y * side)] for y, a, b in _stretches(level)]
    runs += [[(x * side, a * side), (x * side, b * side)] for x, a, b in _stretches(upright)]
    return Lines(runs, pen)


def outline(cells: Iterable[Cell], side: float, pen: Pen) -> Lines:
    return borders(dict.fromkeys(cells, True), side, pen)


def mesh(cells: Iterable[Cell], side: float, pen: Pen) -> Lines:
    """Lines around every single cell."""
    return borders({cell: cell for cell in cells}, side, pen)


def inset_outline(cells: Iterable[Cell], side: float, inset: float, pen: Pen) -> Lines:
    """Closed lines that run round the cells, a little inside their edge."""
    inside, loops = set(cells), []
    # A walk keeps the edge on its left. A step of it is a cell, and the heading along it.
    headings = (0, 1), (1, 0), (0, -1), (-1, 0)
    steps = {(r, c, y, x) for r, c in inside for y, x in headings if (r - x, c + y) not in inside}
    while steps:
        (r, c, y, x), corners = min(steps), []
        while (r, c, y, x) in steps:
            steps.remove((r, c, y, x))
            middle, near = centre((r, c), side), side / 2 - inset
            if (r + y, c + x) not in inside:
                corners.append((middle[0] + near * (x + y), middle[1] + near * (y - x)))
                y, x = x, -y
            elif (r + y - x, c + x + y) in inside:
                far = side - near
                corners.append((middle[0] + far * x + near * y, middle[1] + far * y - near * x))
                r, c, y, x = r + y - x, c + x + y, -x, y
            else:
                r, c = r + y, c + x
        loops.append([*corners, corners[0]])
    return Lines(loops, pen)


def beside(cell: Cell) -> set[Cell]:
    r, c = cell
    return {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}


def components(cells: Iterable[Cell]) -> list[list[Cell]]:
    """The connected parts, each from its first cell on."""
    unseen, parts = set(cells), []
    for first in sorted(unseen):
        part = [first] * (first in unseen)
        unseen.discard(first)
        for cell in part:
            part += unseen & beside(cell)
            unseen -= beside(cell)
        parts += [part] * bool(part)
    return parts


def _stretches(cells: Iterable[Cell]) -> Iterator[tuple[int, int, int]]:
    """Each unbroken stretch of a row: the row, its first column, and the one after its last."""
    present = set(cells)
    for r, start in sorted(cell for cell in present if (cell[0], cell[1] - 1) not in present):
        end = start + 1
        while (r, end) in present:
            end += 1
        yield r, start, end
