"""A deduction as users get it: data with places that count from 1, and the words for it."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Self, TypeVar

from gridproof._native.ladder import Deduction
from gridproof.core.records import Record
from gridproof.ladder.catalogue import TECHNIQUES
from gridproof.ladder.outcome import Board
from gridproof.ladder.puzzle import Grid
from gridproof.ladder.techniques.explain import explain
from gridproof.ladder.terms import ALL_DIGITS, Candidate, Lemma, Link, Position, Reason, Scope
from gridproof.ladder.vocabulary import Vocabulary

Numbered = tuple[Any, ...]  # candidates, each as the puzzle numbers it
Fields = dict[str, Any]  # of a step, by name
_SINGLES = {"full-house", "hidden-single", "naked-single"}
_Step = TypeVar("_Step", bound="Step[Any]")

to_json = json.JSONEncoder(check_circular=False).encode  # as `dumps`, but quicker


class NestedChain(NamedTuple):
    """The argument for one line of a chain, which holds only under that chain's supposition."""

    line: int
    text: str
    pattern: Numbered
    links: tuple[Link[Any], ...]
    removals: Numbered
    premises: Numbered  # the outer chain's denials that it rests on

    def members(self) -> Record:
        return {"line": self.line, "text": self.text, **_marks(self)}


class Equation(NamedTuple):
    cells: tuple[tuple[int, ...], ...]  # each cell's place, and then its weight
    total: int


class Line(NamedTuple):
    """A deduction under an assumption. Its members are those of a step."""

    text: str
    pattern: Numbered
    units: tuple[tuple[str, int], ...]
    placements: Numbered
    removals: Numbered
    rules: tuple[int, ...]
    equation: Equation | None
    supposed: Any
    lines: tuple["Line", ...]

    def members(self) -> Record:
        return {
            "text": self.text,
            "pattern": _lists(self.pattern),
            "units": _labels(self.units),
            "placements": _lists(self.placements),
            "removals": _lists(self.removals),
            **_named(self),
        }


@dataclass(frozen=True)
class Step(ABC, Generic[Board]):
    """One deduction. `board` and `candidates` are as they stand before it."""

    technique: str
    name: str  # of the technique; or, if one rule is all it takes, of that rule
    rating: float
    text: str
    details: tuple[str, ...]  # the argument, a line a link or a case
    board: Board
    candidates: tuple[Any, ...]  # the digits of each cell; none for a filled cell
    pattern: Numbered
    units: tuple[tuple[str, int], ...]
    links: tuple[Link[Any], ...]
    placements: Numbered
    removals: Numbered
    premises: Numbered = ()  # it needs these gone, which the digits alone allow
    nested: tuple[NestedChain, ...] = ()
    rules: tuple[int, ...] = ()  # the places of those that it uses, from 1
    equation: Equation | None = None  # of innies, outies or leftovers
    supposed: Any = None  # the candidate of an assumption that fails
    lines: tuple[Line, ...] = ()  # what follows from it, up to the failure

    @abstractmethod
    def pencil_marks(self) -> str:
        """The board before the step, with each cell's digit or its candidates."""

    @abstractmethod
    def _position(self) -> Record:
        """The members `board`, `candidates` and `cells`."""

    @classmethod
    def of(cls, fields: Fields) -> Self:
        """The step that takes over this dict. The `__init__` of a frozen dataclass is slow."""
        step = object.__new__(cls)
        object.__setattr__(step, "__dict__", fields)
        return step

    @classmethod
    def known_singles(cls, words: Vocabulary, grid: Grid) -> list[Self]:
        """Take the next steps in bulk, if the puzzle has a way to, while they are known singles."""
        return []

    def as_json(self) -> str:
        """Its `members`, as `--json` prints them."""
        return to_json(self.members())

    def members(self) -> Record:
        """The step as it stands in a record."""
        return self._members(self._position())

    def _members(self, position: Record) -> Record:
        members = {
            "technique": self.technique,
            "name": self.name,
            "rating": self.rating,
            "text": self.text,
            "details": list(self.details),
            **position,
            "units": _labels(self.units),
            **_marks(self),
            "placements": _lists(self.placements),
            "nested": [chain.members() for chain in self.nested] if self.nested else [],
        }
        return members | _named(self) if self.rules or self.equation or self.lines else members

    def __str__(self) -> str:
        return "\n    ".join([f"{self.name} ({self.rating:.1f}): {self.text}", *self.details])


class Taken(NamedTuple):
    found: Deduction
    position: Position  # before it
    step: Step[Any]


def make_step(kind: type[_Step], words: Vocabulary, position: Position, found: Deduction) -> _Step:
    """Put into words a deduction, given the position before it.

    Nine in ten classic steps are singles, whose words are the same in any position, and are kept.
    """
    if not (words.is_classic and found.technique in _SINGLES):
        fields, scope = _worded(words, position, found)
    elif known := words.singles.get(key := (found.tenths, *found.units, *found.placements[0])):
        fields, scope = known
    else:
        fields, scope = words.singles[key] = _worded(words, position, found)
    premises = _numbered(words, position.removed_in(scope))
    return kind.of({**fields, **words.before(position), "premises": premises})


def _worded(words: Vocabulary, position: Position, found: Deduction) -> tuple[Fields, Scope]:
    """All that a step says but for the position and the premises; and where to look for those."""
    reason, technique, removals = explain(words, position, found), found.technique, found.removals
    name, placements, scope = TECHNIQUES[technique].name, found.placements, reason.scope
    if technique in ("one-rule", "required-digit"):
        name = words.clues[found.clues[0]].title
    if words.clues:  # under these, a player fills in a cell as soon as it has one mark left
        singles = position.left_alone(removals)
        placements += singles
        scope = [*scope, *((1 << cell, ALL_DIGITS) for cell, _ in singles)]
    fields = {
        "technique": technique,
        "name": name,
        "rating": found.tenths / 10,
        "text": reason.text,
        "details": tuple(reason.details),
        "pattern": _numbered(words, reason.pattern),
        "units": _units(words, reason),
        "links": _links(words, reason),
        "placements": _numbered(words, placements),
        "removals": _numbered(words, removals),
    }
    if reason.lemmas:
        fields["nested"] = tuple([_nested_chain(words, lemma) for lemma in reason.lemmas])
    return fields | ({"_form": []} if words.is_classic else _grounds(words, found, reason)), scope


def _grounds(words: Vocabulary, found: Deduction, reason: Reason) -> Fields:
    """What only the steps of a variant have, and their lines."""
    equation = None
    if found.equation:
        terms, total = found.equation
        equation = Equation(tuple((*words.places[c], weight) for c, weight in sorted(terms)), total)
    lines = tuple(
        Line(
            why.text,
            _numbered(words, why.pattern),
            _units(words, why),
            _numbered(words, line.placements),
            _numbered(words, line.removals),
            **_grounds(words, line, why),
        )
        for line, why in reason.lines
    )
    supposed = found.supposed and words.number(found.supposed)
    return {
        "rules": tuple(reason.rules),
        "equation": equation,
        "supposed": supposed,
        "lines": lines,
    }


def _units(words: Vocabulary, reason: Reason) -> tuple[tuple[str, int], ...]:
    return tuple([label for unit in reason.units if (label := words.units[unit].label)])


def _named(part: Step[Any] | Line) -> Record:
    """What a step of a variant names. Members without a value are left out."""
    equation = part.equation
    members = {
        "rules": list(part.rules),
        "equation": equation and {"cells": _lists(equation.cells), "total": equation.total},
        "supposed": part.supposed and list(part.supposed),
        "lines": [line.members() for line in part.lines],
    }
    return {name: value for name, value in members.items() if value}


def _nested_chain(words: Vocabulary, lemma: Lemma) -> NestedChain:
    line, reason, (cell, digit), premises = lemma
    return NestedChain(
        line,
        f"{reason.text}, so {words.cell(cell)} is not {words.digit(digit)}.",
        _numbered(words, reason.pattern),
        _links(words, reason),
        _numbered(words, [lemma.removal]),
        _numbered(words, premises),
    )


def _links(words: Vocabulary, reason: Reason) -> tuple[Link[Any], ...]:
    number = words.number
    return tuple([Link(number(start), number(end), strong) for start, end, strong in reason.links])


def _marks(part: Step[Any] | NestedChain) -> Record:
    """The members that a picture marks on the grid."""
    links = part.links
    return {
        "pattern": _lists(part.pattern),
        "links": [{"from": [*a], "to": [*b], "strong": strong} for a, b, strong in links]
        if links
        else [],
        "removals": _lists(part.removals),
        "premises": _lists(part.premises),
    }


def _labels(units: Iterable[tuple[str, int]]) -> list[Record]:
    return [{"unit": unit, "index": index} for unit, index in units]


def _lists(candidates: Numbered) -> list[list[int]]:
    return [*map(list, candidates)] if candidates else []


def _numbered(words: Vocabulary, candidates: Iterable[Candidate]) -> Numbered:
    return tuple(map(words.number, sorted(set(candidates)))) if candidates else ()
