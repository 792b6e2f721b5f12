"""A layout is everything about a puzzle but its clues: a size, and rules."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from numbers import Integral
from operator import attrgetter
from typing import ClassVar, NamedTuple

from gridproof.constraints.kinds import Condition, Constraint, Distinct, separated
from gridproof.core.errors import InputError, quote
from gridproof.sudoku.model.cells import SIZES, to_text

# Rows and columns. A prime size has no boxes.
BOX_SHAPES = {
    **{size: (2, size // 2) for size in (4, 6, 8, 10, 14)},
    **{size: (3, size // 3) for size in (9, 12, 15)},
    16: (4, 4),
    25: (5, 5),
}

Place = tuple[int, int]  # a cell's row and column, from 1

_adds_only_units, _replaces_boxes = attrgetter("adds_only_units"), attrgetter("replaces_boxes")


class Unit(NamedTuple):
    """Cells that hold each digit once."""

    kind: str  # row, column, box, region or diagonal
    number: int  # from 1; diagonal 1 starts at the top left
    cells: tuple[int, ...]  # from 0, in reading order

    def __str__(self) -> str:
        return f"{self.kind} {self.number}"


class Rule:
    """What a variant adds to Sudoku: an immutable value. The classes are in `sudoku.rules`."""

    name: ClassVar[str]  # in records and in text
    words: ClassVar[str]  # the rule as a player is told it
    adds_only_units: ClassVar[bool] = False
    replaces_boxes: ClassVar[bool] = False

    def validate(self, layout: "Layout") -> None:
        """Raise `InputError` if the rule makes no sense in this layout."""

    def units(self, size: int) -> Iterable[Unit]:
        """Those of a rule that `adds_only_units`."""
        return ()

    def conditions(self, layout: "Layout") -> Iterable[Condition]:
        """What the rule stands for, beside its units. `check` tries them one by one."""
        return ()

    def for_search(self, layout: "Layout") -> Iterable[Condition]:
        """Conditions that propagate further, and allow the same grids once the units hold."""
        return self.conditions(layout)

    def member(self) -> str | dict[str, object]:
        """Its entry in a record's `rules`."""
        return self.name

    def __str__(self) -> str:
        return self.name


class _Parts(NamedTuple):
    size: int
    rules: tuple[Rule, ...] = ()


class Layout(_Parts):
    """`rules.combining` checks the parts."""

    _hash = 0  # kept once it is known, since a layout is the key of several caches

    def __hash__(self) -> int:
        self._hash = self._hash or super().__hash__()
        return self._hash

    def __getstate__(self) -> None:
        """Another process has other hashes."""

    @property
    def regions(self) -> bytes | None:
        """For a jigsaw: each cell's region, from 1."""
        return next((rule.regions for rule in self.rules if hasattr(rule, "regions")), None)

    @property
    def has_boxes(self) -> bool:
        return self.size in BOX_SHAPES and not any(map(_replaces_boxes, self.rules))

    @property
    def has_only_units(self) -> bool:
        """Whether the units say everything, so that the puzzle is an exact cover."""
        return all(map(_adds_only_units, self.rules))

    @property
    @lru_cache(maxsize=32)  # noqa: B019
    def units(self) -> tuple[Unit, ...]:
        """The rows, the columns, the boxes or regions, and any diagonals, in that order."""
        return *_plain_units(self.size, self.has_boxes), *self._added_units()

    def _added_units(self) -> Iterator[Unit]:
        for rule in sorted(filter(_adds_only_units, self.rules), key=_replaces_boxes, reverse=True):
            yield from rule.units(self.size)

    @property
    def constraints(self) -> tuple[Constraint, ...]:
        """What the units and all the rules stand for, but for `candidates`."""
        return _model(self)[0]

    @property
    def candidates(self) -> tuple[int, ...]:
        """For each cell, the mask of the digits that the rules on single cells leave it."""
        return _model(self)[1]

    def cells_at(self, places: Iterable[Place]) -> tuple[int, ...]:
        size, cells = self.size, []
        for row, column in places:  # quicker than a comprehension, for so few
            cells.append((row - 1) * size + column - 1)
        return tuple(cells)

    def places_of(self, cells: Iterable[int]) -> tuple[Place, ...]:
        return tuple([(cell // self.size + 1, cell % self.size + 1) for cell in cells])

    def members(self) -> dict[str, object]:
        """What a record says of the layout: whatever differs from classic Sudoku."""
        members = {
            "size": self.size != CLASSIC.size and self.size,
            "rules": [rule.member() for rule in self.rules if rule.name != "jigsaw"],
            "regions": self.regions and to_text(self.regions),
        }
        return {name: value for name, value in members.items() if value}


CLASSIC = Layout(9)
AREA = CLASSIC.size**2


def checked_size(size: object) -> int:
    if not isinstance(size, Integral) or size not in SIZES:
        raise InputError(f"the size must be from 4 to 16, or 25, not {quote(size)}")
    return int(size)


@lru_cache
def box_numbers(size: int) -> bytes:
    """Each cell's box, from 1."""
    height, width = BOX_SHAPES[size]
    rows = range(size)
    return bytes(r // height * height + c // width + 1 for r in rows for c in rows)


@lru_cache
def boxes(size: int) -> tuple[Unit, ...]:
    return grouped("box", box_numbers(size))


def grouped(kind: str, numbers: Sequence[int]) -> tuple[Unit, ...]:
    """The units of one kind, given each cell's number."""
    groups: dict[int, list[int]] = {}
    for cell, number in enumerate(numbers):
        groups.setdefault(number, []).append(cell)
    return tuple(Unit(kind, number, tuple(groups[number])) for number in sorted(groups))


@lru_cache
def _plain_units(size: int, has_boxes: bool) -> tuple[Unit, ...]:
    numbers = list(range(1, size + 1))
    lines = grouped("row", sorted(numbers * size)) + grouped("column", numbers * size)
    return lines + boxes(size) if has_boxes else lines


@lru_cache
def _plain_houses(size: int, has_boxes: bool) -> tuple[Distinct, ...]:
    return tuple(Distinct(unit.cells) for unit in _plain_units(size, has_boxes))


@lru_cache(maxsize=32)
def _model(layout: Layout) -> tuple[tuple[Constraint, ...], tuple[int, ...]]:
    plain = _plain_houses(layout.size, layout.has_boxes)
    added = [Distinct(unit.cells) for unit in layout._added_units()]
    conditions: list[Condition] = []
    for rule in layout.rules:
        conditions += rule.for_search(layout)
    constraints, candidates = separated(conditions, [(1 << layout.size) - 1] * layout.size**2)
    return (*plain, *added, *constraints), tuple(candidates)
