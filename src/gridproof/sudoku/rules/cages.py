"""Rules on a group of cells: cages, with a sum or as in Calcudoku; clones; and quadruples."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from operator import add, eq, mul
from typing import ClassVar

from gridproof.constraints import kinds
from gridproof.constraints.kinds import Condition, Distinct, Moves, explore, fixed_sum, tables
from gridproof.core.errors import require
from gridproof.sudoku.model.layout import Layout
from gridproof.sudoku.rules.definition import OnCells, WithDigits


class Cage(OnCells):
    sum: int | None = None
    name = "cage"
    aliases = ("killer-cage", "killer")
    words = "Digits in a cage do not repeat, and add up to its number."

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.sum is None:
            vars(self)["words"] = "Digits in a cage with no number do not repeat."

    def conditions(self, layout: Layout) -> list[Condition]:
        cells = layout.cells_at(self.cells)
        if self.sum is None:
            return [Distinct(cells)]
        return [Distinct(cells), kinds.Sum(cells, (1,) * len(cells), self.sum)]


class Sum(OnCells):
    sum: int
    name = "sum"
    words = "Digits in a dotted cage, or one with +, add up to its number, and may repeat."
    may_revisit = True

    def conditions(self, layout: Layout) -> Iterable[Condition]:
        return fixed_sum(layout.cells_at(self.cells), self.sum)


class Product(OnCells):
    product: int
    name = "product"
    words = "Digits in a cage with × multiply to its number, and may repeat."
    largest_number = 10**12  # a state is a divisor, and no number up to this has over 6,720

    def conditions(self, layout: Layout) -> Iterator[kinds.Automaton]:
        def step(left: int, digit: int) -> int | None:
            return None if left % digit else left // digit

        machine = explore(self.product, step, lambda left: left == 1, layout.size, len(self.cells))
        yield kinds.Automaton(layout.cells_at(self.cells), *machine)


class Inverse(OnCells):
    """A cage whose greatest digit is its number `joined` with all the other digits.

    KenKen and Keen give such a cage two cells. Calcudoku gives it more, and starts at the greatest.
    """

    joined: ClassVar[Callable[[int, int], int]]
    neutral: ClassVar[int]
    fewest_cells = 2

    def conditions(self, layout: Layout) -> Iterator[kinds.Automaton]:
        def step(state: tuple[int, int], digit: int) -> tuple[int, int] | None:
            lesser, greatest = sorted([state[0], digit])
            wanted = type(self).joined(state[1], lesser)
            return (greatest, wanted) if wanted <= layout.size else None

        start, cells = (self.neutral, self.values[0]), layout.cells_at(self.cells)
        machine = explore(start, step, lambda state: eq(*state), layout.size, len(cells))
        yield kinds.Automaton(cells, *machine)


class Difference(Inverse):
    difference: int
    name = "difference"
    words = "In a cage with −, the greatest digit less the others is its number. Digits may repeat."
    joined, neutral = add, 0


class Quotient(Inverse):
    quotient: int
    name = "quotient"
    words = "In a cage with ÷, the greatest digit over the others is its number. Digits may repeat."
    joined, neutral = mul, 1


class Clone(OnCells):
    """The cells of one shape, and then those of its copy, in the same order."""

    name = "clone"
    words = "Shapes with the same letter hold the same digits in the same places."
    may_revisit = True

    def validate(self, layout: Layout) -> None:
        require(len(self.cells) % 2 == 0, "it needs a shape's cells, then as many of its copy")

    def conditions(self, layout: Layout) -> Iterable[Condition]:
        cells, half = layout.cells_at(self.cells), len(self.cells) // 2
        return tables(zip(cells[:half], cells[half:], strict=True), layout.size, eq)


class Quadruple(WithDigits):
    name = "quadruple"
    aliases = ("quad",)
    words = "Each digit in a circle on a corner stands in one of the four cells around it."

    def validate(self, layout: Layout) -> None:
        super().validate(layout)
        top, left = min(self.cells)
        square = {(top + down, left + right) for down in (0, 1) for right in (0, 1)}
        require(set(self.cells) == square, "it needs the four cells of a square")
        require(1 <= len(self.digits) <= 4, "it needs one to four digits")

    def conditions(self, layout: Layout) -> Iterator[kinds.Automaton]:
        yield kinds.Automaton(layout.cells_at(self.cells), *_quadruple(self.digits, layout.size))


@lru_cache(maxsize=256)
def _quadruple(digits: tuple[int, ...], size: int) -> tuple[Moves, frozenset[int]]:
    """Its state is the digits that are still missing."""

    def step(missing: tuple[int, ...], digit: int) -> tuple[int, ...]:
        if digit not in missing:
            return missing
        at = missing.index(digit)
        return missing[:at] + missing[at + 1 :]

    return explore(digits, step, lambda missing: not missing, size, 4)
