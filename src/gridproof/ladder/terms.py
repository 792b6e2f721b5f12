"""The terms in which a technique argues: sets of cells and digits, a position, and a reason."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import Generic, NamedTuple, TypeVar

from gridproof._native.ladder import Deduction

Cell = int  # from 0; on a grid, in reading order
Digit = int  # from 1
Unit = int  # its place among the puzzle's units
Cells = int  # a set: bit c stands for cell c
Digits = int  # a set: bit d stands for digit d
Candidate = tuple[Cell, Digit]
Scope = Sequence[tuple[Cells, Digits]]
End = TypeVar("End")

ALL_DIGITS: Digits = (1 << 33) - 2


def mask_of(numbers: Iterable[int]) -> int:
    mask = 0
    for number in numbers:
        mask |= 1 << number
    return mask


@lru_cache(maxsize=4096)
def members(mask: int) -> tuple[int, ...]:
    """The numbers in a set, rising."""
    numbers = []
    while mask:
        lowest = mask & -mask
        numbers.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(numbers)


def grouped(pairs: Iterable[tuple[int, int]]) -> dict[int, int]:
    """For each first number, the set of the second ones: such as each cell's digits."""
    sets: dict[int, int] = {}
    for key, number in pairs:
        sets[key] = sets.get(key, 0) | 1 << number
    return sets


def only(mask: int) -> int:
    """The number in a set of one."""
    return mask.bit_length() - 1


class Position(NamedTuple):
    """A board with pencil marks, as the kernel's grid stood at one moment."""

    digits: bytes  # by cell; 0 for a blank
    marks: Sequence[Digits]  # by cell; a filled cell has none
    allowed: Sequence[Digits]  # the marks that the digits alone would leave

    def options(self, cell: Cell) -> Digits:
        """A cell's candidates, or its digit."""
        return 1 << self.digits[cell] if self.digits[cell] else self.marks[cell]

    def places(self, digit: Digit, cells: Cells) -> Cells:
        """Those of `cells` that may take a digit."""
        return mask_of(cell for cell in members(cells) if self.marks[cell] >> digit & 1)

    def marks_of(self, cells: Cells) -> Digits:
        """The digits that any of `cells` may take."""
        return reduce(or_, (self.marks[cell] for cell in members(cells)), 0)

    def candidates(self, cells: Cells, digits: Digits = ALL_DIGITS) -> list[Candidate]:
        """Those of `digits` that are pencilled in `cells`."""
        return [(cell, d) for cell in members(cells) for d in members(self.marks[cell] & digits)]

    def left_alone(self, removals: Iterable[Candidate]) -> list[Candidate]:
        """The candidates that are the last of their cells after some removals."""
        left = ((cell, self.marks[cell] & ~gone) for cell, gone in grouped(removals).items())
        return [(cell, only(digits)) for cell, digits in left if digits.bit_count() == 1]

    def removed_in(self, scope: Scope) -> set[Candidate]:
        """The candidates in a scope that are gone, although the digits on the board allow them."""
        allowed, marks = self.allowed, self.marks
        if allowed is marks:
            return set()
        return {
            (cell, digit)
            for cells, digits in scope
            for cell in members(cells)
            if (gone := allowed[cell] & ~marks[cell] & digits)
            for digit in members(gone)
        }


class Link(NamedTuple, Generic[End]):
    """Strong: if `start` is false, `end` is true. Weak: if `start` is true, `end` is false."""

    start: End
    end: End
    strong: bool


class Reason(NamedTuple):
    """Why a deduction holds: words, and what to mark on the grid."""

    text: str  # leads up to the conclusion: it will be followed by ", so …"
    pattern: Sequence[Candidate]
    scope: Scope  # where it relies on there being no candidates but those in the position
    units: Sequence[Unit] = ()
    links: Sequence[tuple[Candidate, Candidate, bool]] = ()  # each as a `Link`
    details: Sequence[str] = ()
    lemmas: Sequence["Lemma"] = ()
    rules: Sequence[int] = ()  # the places of those that it names
    lines: Sequence[tuple[Deduction, "Reason"]] = ()  # of an assumption
    told: Cells = 0  # those of which the text already says what follows


class Lemma(NamedTuple):
    """A nested chain: one line of a chain that has an argument of its own."""

    line: int
    reason: Reason
    removal: Candidate
    premises: Sequence[Candidate]  # those that it needs the outer chain to have denied
