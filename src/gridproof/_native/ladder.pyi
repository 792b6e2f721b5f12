from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, TypeAlias, TypeVar

from gridproof.core.deadline import Deadline

_Buffer: TypeAlias = Any  # contiguous; of bytes unless said
_Words = TypeVar("_Words")

class Form(Enum):
    X_CYCLE = 0
    Y_CYCLE = 1
    CYCLE = 2
    X_CHAIN = 3
    CHAIN = 4
    DOUBLE = 5
    CELL = 6
    UNIT = 7
    CONTRADICTION = 8

class Cause(Enum):
    SUPPOSED = 0
    CELL = 1
    UNIT = 2
    INTERSECTION = 3
    HIDDEN_PAIR = 4
    NAKED_PAIR = 5
    X_WING = 6
    NESTED = 7
    CLUE = 8

class Fact:
    candidate: tuple[int, int]
    holds: bool  # or else it is denied
    cause: Cause
    unit: int
    detail: int
    scope: tuple[int, int]  # the cells and digits that it needs to have no other candidates
    parents: list[int]
    nested: Argument | None

class Argument:
    form: Form
    conclusions: list[tuple[int, int]]
    branches: list[list[Fact]]
    unit: int

class Deduction:
    technique: str
    tenths: int
    placements: list[tuple[int, int]]
    removals: list[tuple[int, int]]
    # The pattern. The file of each family in native/ladder says what these hold.
    cells: list[int]
    digits: list[int]
    units: list[int]
    variant: str
    argument: Argument | None
    clues: list[int]  # all that it rests on, also those that only make cells peers
    equation: tuple[list[tuple[int, int]], int] | None  # cells with their weights, and the total
    supposed: tuple[int, int] | None  # by an assumption that fails
    lines: list[Deduction]  # what follows from it, up to the failure

def revised(
    deduction: Deduction, placements: Sequence[tuple[int, int]], removals: Sequence[tuple[int, int]]
) -> Deduction:
    """The same reasoning with other conclusions, for which the caller vouches."""

class SolvePath:
    tenths: int
    technique: str
    used: set[str]
    minutes: float  # that a person would take over these steps, to a tenth
    solved: bool
    proves_unique: bool  # the steps end in a solution, and rule out others; never from a `Grid`

class Grid:
    """A board with one solution, and each cell's candidates as the bits 1 to 9."""

    digits: bytes
    marks: list[int]

    def __init__(self, cells: _Buffer, allowed: Sequence[int] | None = None) -> None: ...
    def apply(self, deduction: Deduction, /) -> None: ...
    def next_step(self, deadline: Deadline, /) -> Deduction | None:
        """The deduction of the easiest technique that applies. See `Leads` for the exception."""

    def take_singles(
        self, known: Mapping[tuple[int, ...], _Words], /
    ) -> list[tuple[_Words, tuple[str, str]]]:
        """Take the next steps, as long as they are `known` hidden singles that need no removal.

        The dict's keys are the tenths, the unit, the cell and the digit. Each value comes back with
        the position before its step, `as_text`.
        """

    def each_rung(self, deadline: Deadline, /) -> list[Deduction]:
        """A deduction of every technique that applies, but for nested chains; for tests."""

    def solve_path(self, ceiling: int, nested: bool, deadline: Deadline, /) -> SolvePath:
        """The steps from here, up to the first that is rated above `ceiling` tenths."""

    def surely_below(self, floor: int, deadline: Deadline, /) -> bool:
        """A quick test that the rating is below `floor` tenths. False says nothing."""

def as_text(digits: bytes, marks: Sequence[int], /) -> tuple[str, str]:
    """A classic board as a record has it, and its candidates likewise, but in JSON."""

class UnitKind(Enum):
    BOX = 0
    ROW = 1
    COLUMN = 2
    OTHER = 3

class Clue:
    """What one rule says. It takes a list of each kind of tuple in `constraints/kinds.py`."""

    def __init__(
        self,
        digit_count: int,
        distincts: Sequence[object],
        sums: Sequence[object],
        tables: Sequence[object],
        automata: Sequence[object],
    ) -> None: ...

class Puzzle:
    """Up to 640 cells, 32 digits and 128 units. The units are in order of kind."""

    def __init__(
        self,
        cell_count: int,
        digit_count: int,
        units: Sequence[tuple[UnitKind, Sequence[int]]],
        clues: Sequence[Clue],
    ) -> None: ...

class PuzzleGrid:
    """What `Grid` is to classic 9×9, for any puzzle."""

    digits: bytes
    marks: list[int]

    def __init__(
        self, puzzle: Puzzle, cells: _Buffer, allowed: Sequence[int] | None = None
    ) -> None: ...
    def copy(self) -> PuzzleGrid: ...
    def place(self, cell: int, digit: int, /) -> None: ...
    def remove(self, cell: int, digit: int, /) -> None: ...
    def apply(self, deduction: Deduction, /) -> None: ...
    def next_step(self, deadline: Deadline, /) -> Deduction | None: ...
    def each_rung(self, deadline: Deadline, /) -> list[Deduction]: ...
    def solve_path(self, ceiling: int, nested: bool, deadline: Deadline, /) -> SolvePath: ...
    def advance(self, ceiling: int, deadline: Deadline, /) -> bool:
        """Take steps up to `ceiling` tenths until there is none, and say if the grid is full.

        No step assumes that there is just one solution, so a full grid is the only one.
        """

def rate(
    boards: _Buffer,
    solutions: _Buffer,
    names: Sequence[str],
    tenths: _Buffer,
    techniques: _Buffer,
    minutes: _Buffer,
    deadline: Deadline,
) -> None:
    """Write each board's rating (uint8), hardest technique (int8) and minutes (double).

    Boards are passed over unless their number of `solutions` (int64) is 1. A technique is written
    as its index in `names`, but not for a full board, or for one that the techniques do not solve.
    """
