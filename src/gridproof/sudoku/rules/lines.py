"""Rules on a line of cells, given in the order in which it passes them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, groupby, pairwise
from operator import eq

from gridproof.constraints import kinds
from gridproof.constraints.kinds import Allowed, Condition, Distinct, Moves, explore, tables
from gridproof.core.errors import require
from gridproof.sudoku.model.layout import Layout, box_numbers
from gridproof.sudoku.rules.definition import OnCells


class Line(OnCells):
    fewest_cells = 2
    is_line = may_revisit = True


class Thermo(Line):
    """From the bulb."""

    name = "thermo"
    aliases = ("thermometer",)
    words = "Digits on a thermometer rise from its bulb."
    may_revisit = False

    def conditions(self, layout: Layout) -> Iterator[Condition]:
        cells, size = layout.cells_at(self.cells), layout.size
        for gap in range(1, min(len(cells), size + 1)):
            yield from tables(zip(cells, cells[gap:], strict=False), size, _rises, gap)


class SlowThermo(Line):
    name = "slow-thermo"
    aliases = ("slow-thermometer",)
    words = "Digits on a hollow thermometer never fall on the way from its bulb."
    may_revisit = False

    def conditions(self, layout: Layout) -> Iterator[kinds.Automaton]:
        machine = explore(1, lambda last, d: d if d >= last else None, bool, layout.size, 2)
        yield kinds.Automaton(layout.cells_at(self.cells), *machine)


class Arrow(Line):
    """The circle comes first."""

    name = "arrow"
    words = "Digits on an arrow add up to the digit in its circle."

    def conditions(self, layout: Layout) -> Iterable[Condition]:
        cells = layout.cells_at(self.cells)
        return kinds.equal_sums(cells[1:], cells[:1])


class PillArrow(Line):
    """The pill's cells come first, as its number is read."""

    length: int = 2
    name = "pill-arrow"
    aliases = ("pill",)
    words = "Digits on an arrow from a pill add up to the number that the pill's digits spell."

    def validate(self, layout: Layout) -> None:
        require(self.length in (2, 3), "a pill has 2 or 3 cells")
        require(len(self.cells) > self.length, "it needs cells after those of the pill")

    def conditions(self, layout: Layout) -> Iterator[Condition]:
        cells = layout.cells_at(self.cells)
        pill, shaft = cells[: self.length], cells[self.length :]
        number = [(cell, -(10**power)) for power, cell in enumerate(reversed(pill))]
        yield from kinds.weighted_sum([*((cell, 1) for cell in shaft), *number], 0)
        if layout.size > 9:
            yield from (Allowed(cell, kinds.mask_of(range(1, 10))) for cell in pill[1:])


class DoubleArrow(Line):
    name = "double-arrow"
    words = "Digits on a line between two ringed circles add up to the sum of those in the circles."
    fewest_cells = 3

    def conditions(self, layout: Layout) -> Iterable[Condition]:
        first, *middle, last = layout.cells_at(self.cells)
        return kinds.equal_sums(middle, [first, last])


class Between(Line):
    name = "between"
    aliases = ("between-line",)
    words = "Digits on a line between two plain circles lie strictly between those in the circles."
    fewest_cells = 3

    def conditions(self, layout: Layout) -> Iterator[kinds.Automaton]:
        first, *middle, last = layout.cells_at(self.cells)
        yield kinds.Automaton((first, last, *middle), *_ends(layout.size, is_between=True))


class Lockout(Line):
    difference: int = 4
    name = "lockout"
    aliases = ("lockout-line",)
    words = (
        "The diamonds at the ends of a line differ by at least 4, or by the number on it, and "
        "each digit on the line is less than both or greater than both."
    )

    def conditions(self, layout: Layout) -> Iterator[kinds.Automaton]:
        first, *middle, last = layout.cells_at(self.cells)
        yield kinds.Automaton((first, last, *middle), *_ends(layout.size, self.difference))


class Whisper(Line):
    difference: int = 5
    name = "whisper"
    aliases = ("whispers", "german-whisper", "german-whispers")
    words = "Neighbours on a green line differ by at least 5, or by the number on it."

    def conditions(self, layout: Layout) -> Iterable[Condition]:
        pairs = pairwise(layout.cells_at(self.cells))
        return tables(pairs, layout.size, _are_apart, self.difference)


class Renban(Line):
    name = "renban"
    words = "A purple line holds consecutive digits, each once, in any order."

    def conditions(self, layout: Layout) -> Iterator[Condition]:
        cells = tuple(dict.fromkeys(layout.cells_at(self.cells)))
        yield Distinct(cells)
        pairs = combinations(cells, 2)
        yield from tables(pairs, layout.size, _are_near, len(cells))

    def for_search(self, layout: Layout) -> Iterator[Condition]:
        cells = tuple(dict.fromkeys(layout.cells_at(self.cells)))
        yield Distinct(cells)
        if len(cells) < layout.size:
            yield kinds.Automaton(cells, *_renban(len(cells), layout.size))


class Palindrome(Line):
    name = "palindrome"
    words = "A grey line reads the same from either end."

    def conditions(self, layout: Layout) -> Iterable[Condition]:
        return tables(_mirrored(layout.cells_at(self.cells)), layout.size, eq)


class Zipper(Line):
    name = "zipper"
    aliases = ("zipper-line",)
    words = (
        "On a lilac line, any two digits equally far from the middle have the same sum, "
        "which a middle cell holds."
    )

    def conditions(self, layout: Layout) -> Iterator[Condition]:
        cells = layout.cells_at(self.cells)
        middle = [[cells[len(cells) // 2]]] if len(cells) % 2 else []
        return _all_equal([*middle, *_mirrored(cells)])


class RegionSum(Line):
    name = "region-sum"
    aliases = ("region-sum-line",)
    words = "Each stretch of a blue line within one box or region has the same sum."

    def validate(self, layout: Layout) -> None:
        require(layout.has_boxes or layout.regions, "it needs boxes or a jigsaw's regions")

    def conditions(self, layout: Layout) -> Iterator[Condition]:
        areas = layout.regions or box_numbers(layout.size)
        stretches = groupby(layout.cells_at(self.cells), areas.__getitem__)
        return _all_equal([list(stretch) for _, stretch in stretches])


class Entropic(Line):
    name = "entropic"
    aliases = ("entropic-line",)
    words = "Any three cells in a row on a peach line hold a low, a middle and a high digit."

    def conditions(self, layout: Layout) -> Iterator[Condition]:
        size = layout.size
        outer = (size + 1) // 3  # so many digits are low, and as many are high
        classes = [(digit > outer) + (digit > size - outer) for digit in range(size + 1)]
        return _rotating(layout.cells_at(self.cells), 3, classes)


class Modular(Line):
    modulus: int = 3
    name = "modular"
    aliases = ("modular-line",)
    words = (
        "Any three cells in a row on a teal line leave different remainders on division by 3, "
        "or likewise for the number on it."
    )

    def validate(self, layout: Layout) -> None:
        require(2 <= self.modulus <= layout.size, f"the modulus must be from 2 to {layout.size}")

    def conditions(self, layout: Layout) -> Iterator[Condition]:
        classes = [digit % self.modulus for digit in range(layout.size + 1)]
        return _rotating(layout.cells_at(self.cells), self.modulus, classes)


def _rises(a: int, b: int, gap: int) -> bool:
    return b - a >= gap


def _are_apart(a: int, b: int, difference: int) -> bool:
    return abs(a - b) >= difference


def _are_near(a: int, b: int, length: int) -> bool:
    return 0 < abs(a - b) < length


def _are_alike(a: int, b: int, classes: Sequence[int], wanted: bool) -> bool:
    return (classes[a] == classes[b]) == wanted


def _mirrored(cells: Sequence[int]) -> list[tuple[int, int]]:
    return [(cells[n], cells[~n]) for n in range(len(cells) // 2)]


def _all_equal(groups: Sequence[Sequence[int]]) -> Iterator[Condition]:
    """Each group has the sum of the first of the smallest, whose sum is the best known."""
    smallest = min(groups, key=len)
    for group in groups:
        yield from kinds.equal_sums(group, smallest)


def _rotating(cells: Sequence[int], period: int, classes: Sequence[int]) -> Iterator[Condition]:
    """Cells fewer than `period` apart differ in class, so those just that far apart agree."""
    size = len(classes) - 1
    near = [pair for gap in range(1, period) for pair in zip(cells, cells[gap:], strict=False)]
    yield from tables(near, size, _are_alike, tuple(classes), False)
    apart = zip(cells, cells[period:], strict=False)
    yield from tables(apart, size, _are_alike, tuple(classes), True)


@lru_cache
def _ends(size: int, difference: int = 0, is_between: bool = False) -> tuple[Moves, frozenset[int]]:
    """It reads a line's two ends first, and its state is their digits."""

    def step(ends: tuple[int, ...], digit: int) -> tuple[int, ...] | None:
        if len(ends) < 2:
            is_far = all(abs(digit - end) >= difference for end in ends)
            return tuple(sorted([*ends, digit])) if is_far else None
        low, high = ends
        holds = low < digit < high if is_between else digit < low or high < digit
        return ends if holds else None

    start: tuple[int, ...] = ()
    return explore(start, step, lambda ends: len(ends) == 2, size, 3)


@lru_cache
def _renban(length: int, size: int) -> tuple[Moves, frozenset[int]]:
    """Its state is the range in which the least digit of the run can still lie."""

    def step(starts: tuple[int, int], digit: int) -> tuple[int, int] | None:
        first, last = max(starts[0], digit - length + 1), min(starts[1], digit)
        return (first, last) if first <= last else None

    return explore((1, size - length + 1), step, bool, size, length)
