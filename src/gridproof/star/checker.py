"""Which rules a star breaks as it stands. Whether it can be completed is another question."""

from collections.abc import Iterator
from dataclasses import dataclass

from gridproof.core.records import Record
from gridproof.core.results import Result
from gridproof.star.model import Star, StarLike, star_record
from gridproof.star.notation import symbol


@dataclass(frozen=True)
class Repeat:
    """A value that stands in several cells, which count from 1."""

    value: int
    cells: tuple[int, ...]

    def describe(self, star: Star) -> str:
        *others, last = map(str, self.cells)
        return f"{symbol(self.value, star.points)} repeats in cells {', '.join(others)} and {last}"

    def members(self) -> Record:
        return {"rule": "repeat", "value": self.value, "cells": list(self.cells)}


@dataclass(frozen=True)
class WrongSum:
    """A full line that misses the magic sum, or one that reaches it with a blank still to fill."""

    line: int
    cells: tuple[int, ...]
    sum: int

    def describe(self, star: Star) -> str:
        values = [star.cells[cell - 1] for cell in self.cells]
        terms = " + ".join(symbol(value, star.points) for value in values)
        name = f"line {self.line} ({terms} in cells {', '.join(map(str, self.cells))})"
        if all(values):
            return f"{name} sums to {self.sum}, not {star.magic_sum}"
        return f"{name} is at {self.sum} already, so it must pass {star.magic_sum}"

    def members(self) -> Record:
        return {"rule": "sum", "line": self.line, "cells": list(self.cells), "sum": self.sum}


@dataclass(frozen=True)
class Check(Result):
    """True when the star breaks no rule. Its text names every conflict."""

    star: Star
    conflicts: tuple[Repeat | WrongSum, ...]

    @property
    def valid(self) -> bool:
        return not self.conflicts

    def record(self) -> Record:
        conflicts = [conflict.members() for conflict in self.conflicts]
        return star_record("check", self.star, valid=self.valid, conflicts=conflicts)

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        faults = "; ".join(conflict.describe(self.star) for conflict in self.conflicts)
        return f"invalid: {faults}" if faults else "ok"


def check(star: StarLike) -> Check:
    """Find every repeated value, and every line that misses the magic sum."""
    star = Star(star)
    return Check(star, (*_repeats(star), *_wrong_sums(star)))


def _repeats(star: Star) -> Iterator[Repeat]:
    for value in sorted(set(star.cells) - {0}):
        if star.cells.count(value) > 1:
            cells = (cell for cell, held in enumerate(star.cells, 1) if held == value)
            yield Repeat(value, tuple(cells))


def _wrong_sums(star: Star) -> Iterator[WrongSum]:
    for number, line in enumerate(star.lines, 1):
        values = [star.cells[cell] for cell in line]
        total = sum(values)
        if (total != star.magic_sum) if all(values) else (total >= star.magic_sum):
            yield WrongSum(number, tuple(cell + 1 for cell in line), total)
