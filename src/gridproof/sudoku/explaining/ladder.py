"""A board as the ladder's kernel takes it. No words are made here, so the generator can use it."""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from gridproof._native import ladder as kernel
from gridproof.constraints.kinds import Allowed, Distinct
from gridproof.core.deadline import Deadline
from gridproof.ladder.catalogue import NESTED, TECHNIQUES
from gridproof.ladder.puzzle import Grid, compiled
from gridproof.ladder.rating import SolvePath as SolvePath
from gridproof.ladder.rating import solve_path as solve_path
from gridproof.sudoku.model.layout import CLASSIC, Layout, Rule, Unit
from gridproof.sudoku.solving.answers import solve_block

_MAX_UNITS = 128
_KINDS = {
    "box": kernel.UnitKind.BOX,
    "region": kernel.UnitKind.BOX,
    "row": kernel.UnitKind.ROW,
    "column": kernel.UnitKind.COLUMN,
    "diagonal": kernel.UnitKind.OTHER,
}


class StatedRule(NamedTuple):
    """One rule for the kernel."""

    clue: kernel.Clue | None  # unless it only limits single cells
    units: tuple[tuple[int, ...], ...]  # its groups that hold every digit, such as windows
    allowed: tuple[Allowed, ...]


class Stated(NamedTuple):
    """A layout for the kernel."""

    puzzle: kernel.Puzzle
    allowed: list[int]  # for each cell, with bit d for the digit d


def stated_rule(rule: Rule, layout: Layout) -> StatedRule:
    size, conditions = layout.size, tuple(rule.for_search(layout))
    constraints = tuple([each for each in conditions if not isinstance(each, Allowed)])
    return StatedRule(
        compiled(size, constraints) if constraints else None,
        tuple([c.cells for c in constraints if isinstance(c, Distinct) and len(c.cells) == size]),
        tuple([each for each in conditions if isinstance(each, Allowed)]),
    )


def stated(layout: Layout, rules: Sequence[StatedRule]) -> Stated:
    """The layout's units, with these rules in place of its own."""
    size = layout.size
    units = [(_KINDS[unit.kind], unit.cells) for unit in units_of(layout)]
    units += [(kernel.UnitKind.OTHER, cells) for rule in rules for cells in rule.units]
    allowed = [(2 << size) - 2] * size**2
    for cell, mask in (each for rule in rules for each in rule.allowed):
        allowed[cell] &= mask << 1
    clues = [rule.clue for rule in rules if rule.clue]
    return Stated(kernel.Puzzle(size**2, size, units[:_MAX_UNITS], clues), allowed)


def units_of(layout: Layout) -> list[Unit]:
    """In the kernel's order: boxes or regions, rows, columns, diagonals."""
    return [unit for kind in _KINDS for unit in layout.units if unit.kind == kind]


@lru_cache(maxsize=8)
def stated_layout(layout: Layout) -> Stated:
    return stated(layout, [stated_rule(rule, layout) for rule in layout.rules])


def is_classic(layout: Layout) -> bool:
    """Whether it is classic Sudoku, but perhaps for pencil marks."""
    if layout is CLASSIC:
        return True
    return layout.size == CLASSIC.size and all(rule.name == "candidates" for rule in layout.rules)


def grid_of(layout: Layout, cells: bytes, allowed: Iterable[int] | None = None) -> Grid:
    """The digits with the candidates that they leave, of those `allowed` or else of the rules'."""
    if layout is CLASSIC and allowed is None:
        return kernel.Grid(cells)
    if is_classic(layout):
        return kernel.Grid(cells, list(allowed or (mask << 1 for mask in layout.candidates)))
    puzzle, by_rules = stated_layout(layout)
    return kernel.PuzzleGrid(puzzle, cells, list(allowed or by_rules))


def surely_below(cells: bytes, deadline: Deadline, floor: float) -> bool:
    """A quick way to pass over most puzzles that rate below a high `floor`. False says nothing."""
    return kernel.Grid(cells).surely_below(round(10 * max(0, min(floor, NESTED))), deadline)


class Rated(NamedTuple):
    """What the kernel found for some classic boards."""

    tenths: bytearray  # each rating times ten; 0 for a full board, or one without a single solution
    techniques: "array[int]"  # the index in `TECHNIQUES` of each hardest step; -1 if there is none
    minutes: "array[float]"


def rate_block(cells: bytes, deadline: Deadline) -> Rated:
    """Rate classic boards, given as 81 bytes each, with no Python object for any of them."""
    counts = solve_block(cells, 2, deadline).counts
    size = len(counts)
    rated = Rated(bytearray(size), array("b", [-1]) * size, array("d", [0]) * size)
    kernel.rate(cells, counts, list(TECHNIQUES), *rated, deadline)
    return rated
