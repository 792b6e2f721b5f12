"""A puzzle as the words need it: which cells see each other, and what players call things."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from gridproof.constraints.kinds import Allowed, Condition, Distinct, Table
from gridproof.core.errors import listed
from gridproof.ladder.puzzle import Grid
from gridproof.ladder.terms import (
    Candidate,
    Cell,
    Cells,
    Digit,
    Digits,
    Position,
    Unit,
    grouped,
    mask_of,
    members,
    only,
)

_LONGEST_RUN = 3  # of digits that are named one by one
_OPENING = re.compile(r"\. (?!r\d)[a-z]")  # r5c9 keeps its small letter


class NamedUnit(NamedTuple):
    name: str
    cells: Sequence[Cell]
    label: tuple[str, int] | None = None  # its kind and number in records; or else,
    rule: int = 0  # the place of the rule that makes it


class NamedRule:
    """One rule, as steps speak of it."""

    def __init__(
        self, rule: int, title: str, name: str, says: str, conditions: Iterable[Condition]
    ) -> None:
        self.rule = rule  # its place in a record's `rules`, from 1
        self.title = title  # of its kind, as it heads a step
        self.name = name
        self.says = says  # what it demands, as a clause
        self.conditions = tuple(conditions)

    def sight(self, others: str) -> str:
        """How a cell sees `others`, whose digits it may not repeat."""
        return f"shares {self.name} with {others}"

    def limit(self) -> str:
        """What it says of a single cell."""
        return f"must obey {self.name}"

    def part(self, number: int) -> str:
        """The name of one of its groups that hold every digit."""
        return self.name


class Tie(NamedTuple):
    """Why a rule, and no unit, keeps two candidates from both being true."""

    text: str
    rule: int


def clauses(parts: Iterable[str]) -> str:
    """Clauses in one sentence. Empty ones are left out."""
    *rest, last = [part for part in parts if part] or [""]
    return f"{', '.join(rest)}, and {last}" if rest else last


def then(*parts: str) -> str:
    """A sentence for each part that is not empty. The last may go on."""
    return ". ".join(filter(None, parts))


def so(reason: str, result: str) -> str:
    """A result after its reason, or after a reason that is a whole sentence."""
    if not reason.endswith("."):
        return f"{reason}, so {result}"
    return f"{reason} {'' if result.startswith(('keep', 'remove', 'that')) else 'then '}{result}"


class Vocabulary(ABC):
    """Units and clues stand in the kernel's order. `marked` are the rules on single cells."""

    places: Sequence[tuple[int, ...]]  # each cell, as records have it
    names: Sequence[str]  # each cell, as players write it
    symbols: Sequence[str]  # each digit, likewise; the first is not used
    is_classic = False
    values = ""  # how digits count in sums, if their symbols do not show it

    def __init__(
        self,
        units: Sequence[NamedUnit],
        clues: Sequence[NamedRule],
        marked: Sequence[NamedRule] = (),
    ) -> None:
        self.units, self.clues = units, clues
        self.size = len(self.symbols) - 1
        self.all_digits = (2 << self.size) - 2
        self.all_cells = (1 << len(self.names)) - 1
        self.area = [mask_of(unit.cells) for unit in units]
        self.units_of: list[list[Unit]] = [[] for _ in self.names]
        self.unit_peers = [0] * len(self.names)
        for index, unit in enumerate(units):
            for cell in unit.cells:
                self.units_of[cell].append(index)
                self.unit_peers[cell] |= self.area[index] ^ 1 << cell
        self.peers = list(self.unit_peers)
        self.groups_of: list[list[tuple[Cells, NamedRule]]] = [[] for _ in self.names]
        self.limits_of: list[list[tuple[Digits, NamedRule]]] = [[] for _ in self.names]
        self._pairs: dict[Cells, list[tuple[NamedRule, Condition]]] = {}
        for clue in (*clues, *marked):
            self._heed(clue)
        self.singles: dict[tuple[int, ...], Any] = {}  # see `make_step`
        for name in ("number", "cells", "digits"):  # steps ask for the same ones again and again
            setattr(self, name, lru_cache(maxsize=4096)(getattr(self, name)))

    def _heed(self, clue: NamedRule) -> None:
        for each in clue.conditions:
            if isinstance(each, Allowed):
                self.limits_of[each.cell].append((each.mask << 1, clue))
            elif isinstance(each, Distinct):
                group = mask_of(each.cells)
                for cell in each.cells:
                    self.groups_of[cell].append((group, clue))
                    self.peers[cell] |= group ^ 1 << cell
            elif len(cells := each[:2] if isinstance(each, Table) else each.cells) == 2:
                self._pairs.setdefault(mask_of(cells), []).append((clue, each))

    @abstractmethod
    def grid(self, digits: bytes, allowed: Sequence[Digits] | None = None) -> Grid:
        """These digits with the candidates that they leave, of those `allowed` or of the rules'."""

    @abstractmethod
    def board(self, digits: bytes) -> Any:
        """These digits as the puzzle's own board."""

    def spelled(self, board: Any) -> str:
        return str(board)

    @abstractmethod
    def pencilled(self, marks: Sequence[Digits]) -> tuple[Any, ...]:
        """Each cell's candidates, as a result has them."""

    @abstractmethod
    def number(self, candidate: Candidate) -> Any:
        """A candidate as a result has it: the cell's place, and then the digit."""

    def before(self, position: Position) -> dict[str, Any]:
        """The fields of a step that say where it is taken."""
        return {"board": self.board(position.digits), "candidates": self.pencilled(position.marks)}

    def candidate(self, numbered: Sequence[int]) -> Candidate:
        """The inverse of `number`."""
        return self.places.index(tuple(numbered[:-1])), numbered[-1]

    def seeing(self, cells: Cells) -> Cells:
        """The cells that are a peer of each of `cells`."""
        common = self.all_cells
        for cell in members(cells):
            common &= self.peers[cell]
        return common

    def units_around(self, cells: Cells) -> list[Unit]:
        """The units that contain all of `cells`."""
        return [unit for unit in self.units_of[only(cells)] if not cells & ~self.area[unit]]

    def area_of(self, units: Iterable[Unit]) -> Cells:
        return mask_of(cell for unit in units for cell in self.units[unit].cells)

    def clue_between(self, cell: Cell, other: Cell) -> NamedRule | None:
        """The clue by which two cells are peers, if they share no unit."""
        if self.unit_peers[cell] >> other & 1 or cell == other:
            return None
        return next((clue for group, clue in self.groups_of[cell] if group >> other & 1), None)

    def tie(self, one: Candidate, other: Candidate) -> Tie | None:
        """The weak link that a rule makes between two candidates, if it takes a rule."""
        (cell, digit), (partner, its) = sorted([one, other])
        if cell == partner or (digit == its and self.unit_peers[cell] >> partner & 1):
            return None
        if digit == its and (clue := self.clue_between(cell, partner)):
            return Tie(f"{self.cell(one[0])} {clue.sight(self.cell(other[0]))}", clue.rule)
        held = bytearray(len(self.names))
        held[cell], held[partner] = digit, its
        for clue, condition in self._pairs.get(1 << cell | 1 << partner, ()):
            if condition.culprits(bytes(held), self.size) is not None:
                rivals = f"{self.candidates([one])} rules out {self.candidates([other])}"
                return Tie(f"{rivals}: {clue.says}", clue.rule)
        return None

    def position(self, grid: Grid, is_untouched: bool = False) -> Position:
        """If only placed digits have removed marks, it is untouched, and `allowed is marks`."""
        digits, marks = grid.digits, grid.marks
        allowed = marks if is_untouched else self.grid(digits).marks
        return Position(digits, marks, marks if is_untouched or allowed == marks else allowed)

    def cell(self, cell: Cell) -> str:
        return self.names[cell]

    def cells(self, cells: Cells, joint: str = "and") -> str:
        return listed([self.names[cell] for cell in members(cells)], joint)

    def digit(self, digit: Digit) -> str:
        return self.symbols[digit]

    def digits(self, digits: Digits, joint: str = "and") -> str:
        return listed([self.symbols[digit] for digit in members(digits)], joint)

    def span(self, digits: Digits, joint: str = "and") -> str:
        """As `digits`, but with a long run as `2 to 7`."""
        parts = []
        for _, run in groupby(enumerate(members(digits)), lambda each: each[1] - each[0]):
            symbols = [self.symbols[digit] for _, digit in run]
            parts += [f"{symbols[0]} to {symbols[-1]}"] if len(symbols) > _LONGEST_RUN else symbols
        return listed(parts, joint)

    def candidates(self, some: Iterable[Candidate], joint: str = "and") -> str:
        return listed((f"{self.symbols[d]} in {self.names[cell]}" for cell, d in some), joint)

    def unit(self, unit: Unit) -> str:
        return self.units[unit].name

    def kind(self, unit: Unit) -> str:
        return (self.units[unit].label or ("unit",))[0]

    def several(self, units: Sequence[Unit]) -> str:
        """`rows 2 and 7`, or `row 2 and box 1`."""
        labels = [label for unit in units if (label := self.units[unit].label)]
        if not 1 < len(labels) == len(units) or len({kind for kind, _ in labels}) > 1:
            return listed(map(self.unit, units))
        kind = labels[0][0]
        return f"{kind}{'es' if kind == 'box' else 's'} {listed(number for _, number in labels)}"

    def pinned(self, digit: Digit, places: Cells) -> str:
        """The end of many arguments: one of some cells holds a digit."""
        where = self.cells(places, "or")
        return f"{self.digit(digit)} must be in {where}. {self.unseen(1 << digit, places)}"

    def unseen(self, digits: Digits, places: Cells) -> str:
        them = {1: "it", 2: "both"}.get(places.bit_count(), "them all")
        return f"No cell that sees {them} can be {self.digits(digits, 'or')}"

    def conclusion(
        self, position: Position, placed: Sequence[Candidate], removed: Sequence[Candidate]
    ) -> str:
        """A variant's step says what stays of the pencil marks, if that is less than goes."""
        filled = [f"{self.names[c]} is {self.symbols[d]}" for c, d in placed]
        if self.is_classic:  # its steps place digits or remove them, but never both
            return listed(filled) if placed else f"remove {self.removals(removed)}"
        alone = position.left_alone(removed)
        filled += [f"{self.names[c]} can only be {self.symbols[d]}" for c, d in alone]
        removed = [each for each in removed if each[0] not in dict(alone)]
        left = {cell: position.marks[cell] & ~gone for cell, gone in grouped(removed).items()}
        for cell, digit in (*placed, *alone):
            left |= {
                peer: left[peer] & ~(1 << digit) for peer in left if self.peers[cell] >> peer & 1
            }
        struck = f"remove {self.removals(removed)}" if removed else ""
        if 0 < sum(map(int.bit_count, left.values())) < len(removed):
            struck = f"keep only {self._by_cell(left, 'in')}" if all(left.values()) else struck
        return then(listed(filled or [""]), struck)

    def removals(self, removed: Sequence[Candidate]) -> str:
        """`2 and 7 from r1c1 and r1c2, and 8 from r1c5`."""
        places = grouped([(digit, cell) for cell, digit in removed])
        alike = grouped([(places[digit], digit) for digit in sorted(places)])
        if self.is_classic:
            return ", and ".join(
                [f"{self.digits(d)} from {self.cells(c)}" for c, d in alike.items()]
            )
        by_digit = clauses(f"{self.span(d)} from {self.cells(c)}" for c, d in alike.items())
        return min(by_digit, self._by_cell(grouped(removed), "from"), key=len)

    def _by_cell(self, marks: Mapping[Cell, Digits], word: str) -> str:
        alike = grouped((digits, cell) for cell, digits in sorted(marks.items()))
        return clauses(f"{self.span(d)} {word} {self.cells(c)}" for d, c in alike.items())

    @staticmethod
    def sentences(text: str) -> str:
        """The text with its capitals and its last full stop."""
        return _OPENING.sub(lambda opening: opening[0].upper(), f". {text}.")[2:]
