"""What a rule derives from: `Named` if its name says it all, or `OnCells`."""

import json
from collections.abc import Iterable
from dataclasses import MISSING, dataclass, fields
from functools import lru_cache
from typing import Any, ClassVar, Self, dataclass_transform

from gridproof.core.errors import InputError, require, whole_number
from gridproof.sudoku.model.cells import SIZES
from gridproof.sudoku.model.layout import Layout, Place, Rule
from gridproof.sudoku.rules.places import places_in, written

MAX_NUMBER = 100_000
_DIGITS = frozenset(range(1, SIZES[-1] + 1))

# Each class with a `name`, once its file is loaded. `parsing` loads them all.
REGISTRY: dict[str, type["Registered"]] = {}
BY_SPELLING: dict[str, type["Registered"]] = {}  # by each name and alias, folded


def folded(name: str) -> str:
    return name.lower().replace("-", "").replace("_", "")


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True, eq=False, repr=False)
class Registered(Rule):
    """A subclass with a `name` is registered by it, and is a frozen dataclass if it has fields."""

    aliases: ClassVar[tuple[str, ...]] = ()  # other names that are read

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            REGISTRY[cls.name] = cls
            BY_SPELLING.update({folded(name): cls for name in (cls.name, *cls.aliases)})
            if cls.__annotations__:
                dataclass(frozen=True)(cls)

    @classmethod
    @lru_cache
    def needs(cls) -> dict[str, bool]:
        """For each field, whether it must be given."""
        return {field.name: field.default is MISSING for field in fields(cls)}


class Named(Registered, str):
    """A rule without data. It is equal to its name: `"diagonal" in board.rules`."""

    def __new__(cls, *_pickled: str) -> Self:
        return super().__new__(cls, cls.name)


@dataclass(frozen=True)
class OnCells(Registered):
    """A rule on some cells, given as `(row, column)` pairs from 1, or as `"r1c1 r1c2"`.

    Further fields are whole numbers, or lists of them. They are its record's members.
    """

    cells: tuple[Place, ...]
    fewest_cells: ClassVar[int] = 1
    largest_number: ClassVar[int] = MAX_NUMBER
    may_revisit: ClassVar[bool] = False
    is_line: ClassVar[bool] = False  # so that r1c1-r3c3 is surely a diagonal, and no block

    @classmethod
    @lru_cache
    def parameters(cls) -> list[tuple[str, bool, bool]]:
        """Each further field's name, whether it is a list, and whether it may be None."""
        return [
            (field.name, field.type not in (int, int | None), field.default is None)
            for field in fields(cls)[1:]
        ]

    def __post_init__(self) -> None:
        data = vars(self)  # the class is frozen, so its fields are tidied here
        cells = data["cells"] = places_in(self.cells, self.is_line)
        if len(cells) < self.fewest_cells:
            raise InputError(f"it needs {self.fewest_cells} or more cells, written like r1c2")
        if not self.may_revisit and len(set(cells)) < len(cells):
            raise InputError("a cell stands twice")
        for name, is_list, may_be_none in self.parameters():
            if is_list:
                data[name] = _numbers(name, data[name])
            elif not (may_be_none and data[name] is None):
                data[name] = whole_number(f"its {name}", data[name], 0, self.largest_number)

    @property
    def values(self) -> list[Any]:
        """Its further fields, but for those that are left out."""
        data = vars(self)
        return [data[name] for name, _, _ in self.parameters() if data[name] is not None]

    @property
    def revisits(self) -> bool:
        return len(set(self.cells)) < len(self.cells)

    def member(self) -> dict[str, object]:
        values = {name: getattr(self, name) for name, _, _ in self.parameters()}
        data = {name: _listed(value) for name, value in values.items() if value is not None}
        return {"rule": self.name, "cells": _listed(self.cells), **data}

    def __str__(self) -> str:
        cells = written(self.cells, self.is_line)
        return " ".join([self.name, *map(self._written, self.values), cells])

    def _written(self, value: object) -> str:
        return str(value) if isinstance(value, int) else json.dumps(value, separators=(",", ":"))


@dataclass(frozen=True)
class WithDigits(OnCells):
    digits: tuple[int, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        if not _DIGITS.issuperset(self.digits):
            for digit in self.digits:
                whole_number("a digit", digit, 1)
        vars(self)["digits"] = tuple(sorted(self.digits))

    def validate(self, layout: Layout) -> None:
        if self.digits and self.digits[-1] > layout.size:
            raise InputError(f"digits go up to {layout.size}")

    def _written(self, value: object) -> str:
        return " ".join(map(str, self.digits)) or "[]"


def _numbers(name: str, values: Any, depth: int = 2) -> tuple[Any, ...]:
    """A list of numbers, or of such lists, as tuples."""
    if type(values) is tuple and _are_plain(values):
        return values
    require(isinstance(values, Iterable) and not isinstance(values, str), f"{name} must be a list")
    return tuple(
        _numbers(name, value, depth - 1)
        if depth > 1 and isinstance(value, list | tuple)
        else whole_number(f"each of its {name}", value, -1, MAX_NUMBER)
        for value in values
    )


def _are_plain(values: tuple[object, ...]) -> bool:
    for n in values:  # noqa: SIM110 (quicker than a generator)
        if type(n) is not int or not -1 <= n <= MAX_NUMBER:
            return False
    return True


def _listed(value: object) -> object:
    return [_listed(item) for item in value] if isinstance(value, tuple) else value
